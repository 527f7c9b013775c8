package dev.plywood.arena.roster;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.MachineFault;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/**
 * Copies archives, folders and files into one folder, keeping dates and executable bits. It writes
 * nowhere else, and counts the bytes that it writes and not the sizes that headers claim. What it
 * refuses is an {@link IOException} that says why, and a full disk is a {@link MachineFault}.
 */
final class Unpacker {
  private static final long MAX_BYTES = 256_000_000;
  private static final int MAX_ENTRIES = 20_000;
  private static final int MAX_STUDENTS = 1000;

  private static final int MAX_DICTIONARY_KILOBYTES =
      (int) Math.min(1 << 20, Runtime.getRuntime().maxMemory() >> 11);
  private static final int MAX_LINK_BYTES = 4096;
  private static final int TAR_BLOCK = 512;
  private static final int OWNER_EXECUTES = 0100;
  private static final String NO_ARCHIVE = "it is not a zip, a tarball or a folder";

  /** What version control, Python and macOS add, which is no part of anyone's work. */
  private static final Pattern LITTER =
      Pattern.compile("(^|/)(__MACOSX|__pycache__|\\.DS_Store|\\.git|\\._[^/]*)(/|$)");

  private final Path root;
  private final boolean isClass;
  private final Map<Path, Path> links = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();
  private long bytesLeft;
  private long entriesLeft;

  /** Something that writes files. */
  interface Step {
    void run(Unpacker unpacker) throws IOException;
  }

  private Unpacker(Path root, boolean isClass) {
    this.root = root;
    this.isClass = isClass;
    bytesLeft = MAX_BYTES * (isClass ? MAX_STUDENTS : 1);
    entriesLeft = MAX_ENTRIES * (isClass ? MAX_STUDENTS : 1L);
  }

  /** Fills an empty folder with one student's work, and returns the notes on it. */
  static List<String> fill(Path emptyFolder, Step step) throws IOException {
    Unpacker unpacker = new Unpacker(emptyFolder.toRealPath(), false);
    unpacker.perform(step);
    return unpacker.notes;
  }

  /** Tells the grader of something that was left out or renamed. */
  void note(String text) {
    notes.add(text);
  }

  /** Unpacks a whole class's download, in which one student's odd link must not stop the rest. */
  static void unpackClass(Path archive, Path emptyFolder) throws IOException {
    new Unpacker(emptyFolder.toRealPath(), true).perform(all -> all.archive(archive, ""));
  }

  static boolean isLitter(String name) {
    return LITTER.matcher(name).find();
  }

  private void perform(Step step) throws IOException {
    try {
      step.run(this);
      makeLinks();
    } catch (InvalidPathException e) {
      throw new IOException("'" + e.getInput() + "' cannot be a file's name in this locale", e);
    } catch (FileAlreadyExistsException e) {
      throw new IOException("two entries are named " + root.relativize(Path.of(e.getFile())), e);
    } catch (MemoryLimitException e) {
      throw new IOException(
          "unpacking it takes "
              + e.getMemoryNeededInKb() / 1024
              + " MB of memory, as 7-Zip's Ultra setting does; pack it again as a zip",
          e);
    } catch (PasswordRequiredException e) {
      throw new IOException("the archive needs a password", e);
    } catch (EOFException | ZipException | IllegalArgumentException e) {
      throw new IOException("the archive is damaged or cut short", e);
    } catch (IOException e) {
      MachineFault.checkDisk(root, String.valueOf(e.getMessage()));
      throw e;
    }
  }

  /** Unpacks an archive of any kind, whatever its name says, under a prefix such as "work/". */
  void archive(Path file, String prefix) throws IOException {
    require(Files.isRegularFile(file), NO_ARCHIVE);
    try (InputStream raw = new BufferedInputStream(Files.newInputStream(file));
        InputStream in = new BufferedInputStream(decompressed(raw))) {
      in.mark(TAR_BLOCK);
      byte[] head = in.readNBytes(TAR_BLOCK);
      in.reset();
      if (ZipArchiveInputStream.matches(head, head.length)) {
        zip(file, prefix);
      } else if (SevenZFile.matches(head, head.length)) {
        sevenZip(file, prefix);
      } else {
        require(
            !new String(head, US_ASCII).startsWith("Rar!"),
            "it is a RAR archive, which the arena cannot read; make a zip of it");
        require(TarArchiveInputStream.matches(head, head.length), NO_ARCHIVE);
        // The limit here is on headers, which the reader holds in memory.
        tar(new TarArchiveInputStream(ByteStreams.limit(in, 2 * bytesLeft), "UTF-8"), prefix);
      }
    }
  }

  /** Copies a folder under a name. A link that leads outside it is left out. */
  void folder(Path source, String name) throws IOException {
    Path folder = source.toRealPath();
    require(!root.startsWith(folder), "it would be copied into itself, at " + root);
    require(Files.isReadable(folder), "permission denied");
    directory(name);
    for (Path path : (Iterable<Path>) Folders.tree(folder)::iterator) {
      String inner = name + "/" + folder.relativize(path);
      if (isLitter(inner)) {
        continue;
      }
      if (Files.isSymbolicLink(path)) {
        if (Files.exists(path) && path.toRealPath().startsWith(folder)) {
          Files.createSymbolicLink(
              place(inner), Folders.parent(path).relativize(path.toRealPath()));
        } else {
          note(folder.relativize(path) + " is left out, as it is a link that leads outside");
        }
      } else if (Files.isDirectory(path)) {
        directory(inner);
      } else if (Files.isRegularFile(path)) {
        copy(path, inner);
      }
    }
  }

  /** Copies a file under a name. */
  void copy(Path file, String name) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      file(
          name, in, Files.isExecutable(file) ? OWNER_EXECUTES : 0, Files.getLastModifiedTime(file));
    }
  }

  private static InputStream decompressed(InputStream in) throws IOException {
    String format;
    try {
      format = CompressorStreamFactory.detect(in);
    } catch (CompressorException notCompressed) {
      return in;
    }
    return new CompressorStreamFactory(true, MAX_DICTIONARY_KILOBYTES)
        .createCompressorInputStream(format, in);
  }

  private void zip(Path file, String prefix) throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        boolean isUnicode = entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
        String name =
            prefix
                + (isUnicode ? entry.getName() : TextFile.decode(entry.getRawName()))
                    .replace('\\', '/');
        require(zip.canReadEntryData(entry), name + " is encrypted or oddly packed");
        try (InputStream in = zip.getInputStream(entry)) {
          if (name.endsWith("/")) {
            directory(name);
          } else if (entry.isUnixSymlink()) {
            link(name, new String(in.readNBytes(MAX_LINK_BYTES), UTF_8));
          } else {
            file(name, in, entry.getUnixMode(), FileTime.fromMillis(entry.getTime()));
          }
        }
      }
    }
  }

  private void sevenZip(Path file, String prefix) throws IOException {
    try (SevenZFile zip =
        SevenZFile.builder().setPath(file).setMaxMemoryLimitKiB(MAX_DICTIONARY_KILOBYTES).get()) {
      for (SevenZArchiveEntry entry : zip.getEntries()) {
        String name = prefix + String.valueOf(entry.getName()).replace('\\', '/');
        if (entry.isDirectory()) {
          directory(name);
        } else {
          // On Unix, 7-Zip keeps the mode in the upper half of the Windows attributes.
          int mode = entry.getWindowsAttributes() >>> 16;
          boolean dated = entry.getHasLastModifiedDate();
          FileTime date = dated ? entry.getLastModifiedTime() : FileTime.from(Instant.now());
          file(name, zip.getInputStream(entry), mode, date);
        }
      }
    }
  }

  private void tar(TarArchiveInputStream tar, String prefix) throws IOException {
    for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      String name = prefix + entry.getName();
      if (entry.isDirectory()) {
        directory(name);
      } else if (entry.isSymbolicLink()) {
        link(name, entry.getLinkName());
      } else if (entry.isLink() && !isLitter(entry.getLinkName())) {
        copy(place(prefix + entry.getLinkName()), name);
      } else {
        file(name, tar, entry.getMode(), entry.getLastModifiedTime());
      }
    }
  }

  private void directory(String name) throws IOException {
    if (!isLitter(name)) {
      Files.createDirectories(place(name));
    }
  }

  private void file(String name, InputStream in, int mode, FileTime date) throws IOException {
    if (isLitter(name)) {
      return;
    }
    Path path = place(name);
    Files.createDirectories(path.getParent());
    keepEarlier(path);
    try (OutputStream out = Files.newOutputStream(path)) {
      bytesLeft -= ByteStreams.limit(in, bytesLeft + 1).transferTo(out);
    }
    require(bytesLeft >= 0, "it expands past the limit of 256 MB for a student");
    path.toFile().setExecutable((mode & OWNER_EXECUTES) != 0, false);
    Files.setLastModifiedTime(path, date);
  }

  private void keepEarlier(Path file) throws IOException {
    if (Files.isRegularFile(file)) {
      Path kept = file.resolveSibling(Folders.name(file) + ".earlier" + (notes.size() + 1));
      Files.move(file, kept);
      note(
          "two files are named "
              + root.relativize(file)
              + ", and the first is kept as "
              + Folders.name(kept));
    }
  }

  private void link(String name, String target) throws IOException {
    if (!isLitter(name)) {
      Path path = place(name);
      require(
          isClass
              || (!path.equals(root) && path.resolveSibling(target).normalize().startsWith(root)),
          name + " is a link to " + target + ", outside its folder");
      Files.createDirectories(path.getParent());
      links.put(path, Path.of(target));
    }
  }

  /** An archive's links come last, so that nothing is ever written through one. */
  private void makeLinks() throws IOException {
    for (Map.Entry<Path, Path> link : links.entrySet()) {
      Files.createSymbolicLink(link.getKey(), link.getValue());
    }
    // Links that each look harmless can lead outside through one another.
    for (Path link : links.keySet()) {
      if (Files.exists(link) && !link.toRealPath().startsWith(root)) {
        require(isClass, root.relativize(link) + " is a link that leads outside its folder");
        Files.delete(link);
      }
    }
  }

  private Path place(String name) throws IOException {
    require(--entriesLeft >= 0, "it holds more than the limit of 20,000 files for a student");
    Path path = root.resolve(name).normalize();
    require(path.startsWith(root), name + " would land outside its folder");
    // An archive in a copied folder could otherwise be unpacked through that folder's links.
    for (Path part = path; !part.equals(root); part = Folders.parent(part)) {
      require(!Files.isSymbolicLink(part), name + " would be written through a link");
    }
    return path;
  }

  private static void require(boolean holds, String refusal) throws IOException {
    if (!holds) {
      throw new IOException(refusal);
    }
  }
}
