package dev.plywood.arena.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a student or a group handed in.
 *
 * @param key tells it from the class's other uploads
 * @param parts its folders, archives and loose files, the newest first
 */
public record Upload(String key, List<Part> parts) {
  private static final Pattern ARCHIVE =
      Pattern.compile("(?i)\\.(zip|7z|rar|tgz|tar(-\\d+)?(\\.(gz|bz2|xz))?)$");
  private static final int MAX_NESTING = 3;

  /**
   * A file or folder, with the name that the student gave it.
   *
   * @param isEarlier whether a later upload of the same file replaces it
   */
  public record Part(Path source, String name, boolean isEarlier) {
    Part(Path source, String name) {
      this(source, name, false);
    }
  }

  /** A single folder, archive or file. */
  public static Upload of(String key, Path source) {
    return new Upload(key, List.of(new Part(source, Folders.name(source))));
  }

  /** A folder, or else an archive whatever its name. */
  public static Upload ofPackage(Path source) throws IOException {
    String name = Folders.name(source.toRealPath());
    boolean named = Files.isDirectory(source) || isArchive(name);
    return new Upload(name, List.of(new Part(source, named ? name : name + ".zip")));
  }

  /** Whether it is a single file, and no archive. */
  public boolean isOneLooseFile() {
    return parts.size() == 1 && !isPackage(parts.get(0));
  }

  /** That single file under another name. */
  public Upload renamed(String name) {
    return new Upload(key, List.of(new Part(parts.get(0).source(), name)));
  }

  /** What is to be marked. */
  public Upload withoutEarlierFiles() {
    return new Upload(key, parts.stream().filter(part -> !part.isEarlier()).toList());
  }

  /** Whether a file's name is an archive's. */
  public static boolean isArchive(String name) {
    return ARCHIVE.matcher(name).find();
  }

  static String withoutArchiveExtension(String name) {
    return ARCHIVE.matcher(name).replaceFirst("");
  }

  /**
   * Unpacks everything into an empty folder, and returns notes on what a grader may want to see.
   *
   * @param isWork knows the names of a hand-in's files. Until one turns up, archives within
   *     archives are unpacked too.
   * @throws IOException saying why the upload is refused
   */
  public List<String> unpack(Path folder, Predicate<String> isWork) throws IOException {
    return Unpacker.fill(
        folder,
        unpacker -> {
          List<Part> packages =
              withoutEarlierFiles().parts().stream().filter(Upload::isPackage).toList();
          for (Part part : packages) {
            boolean hadWork = holdsWork(folder, isWork);
            String place =
                part.equals(packages.get(0))
                    ? ""
                    : withoutArchiveExtension(part.name()) + ".unpacked/";
            unpackPackage(part, unpacker, folder, place, isWork);
            if (hadWork && holdsWork(folder.resolve(place), isWork)) {
              // Two versions of a program would not build together.
              unpacker.note(part.name() + " is not marked, as a later upload also holds the work");
              new Scratch(folder.resolve(place)).close();
            }
          }
          for (Part part : parts) {
            if (part.isEarlier() || !isPackage(part)) {
              unpacker.copy(
                  part.source(), (part.isEarlier() ? "earlier uploads/" : "") + part.name());
            }
          }
        });
  }

  /** For a reader: the same, with every archive but the newest also as it came. */
  public Upload withEveryArchive() {
    Stream<Part> older =
        parts.stream()
            .filter(part -> isArchive(part.name()) && !part.isEarlier())
            .skip(1)
            .map(part -> new Part(part.source(), part.name(), true));
    return new Upload(key, Stream.concat(parts.stream(), older).toList());
  }

  /** A fingerprint of the contents, which changes when the student hands in something new. */
  public String digest() {
    Hasher hasher = Hashing.sha256().newHasher();
    for (Part part : parts) {
      hasher.putString(part.name() + "\0", UTF_8);
      try {
        Path top = part.source().toRealPath();
        for (Path file : Stream.concat(Stream.of(top), Folders.tree(top)).toList()) {
          String name = top.relativize(file).toString();
          if (Files.isRegularFile(file, NOFOLLOW_LINKS) && !Unpacker.isLitter(name)) {
            hasher.putString(name + "\0", UTF_8).putBoolean(Files.isExecutable(file));
            hasher.putBytes(MoreFiles.asByteSource(file).hash(Hashing.sha256()).asBytes());
          }
        }
      } catch (IOException unreadable) {
        // The file cannot be read. Unpacking it will report that.
        hasher.putString(unreadable.toString(), UTF_8);
      }
    }
    return hasher.hash().toString();
  }

  private static boolean isPackage(Part part) {
    return Files.isDirectory(part.source()) || isArchive(part.name());
  }

  private static void unpackPackage(
      Part part, Unpacker unpacker, Path root, String prefix, Predicate<String> isWork)
      throws IOException {
    Path folder = root.resolve(prefix);
    if (Files.isDirectory(part.source())) {
      // A folder keeps its name, which a course may prescribe, unless that could upset a Makefile.
      unpacker.folder(part.source(), part.name().matches("\\w[\\w.-]*") ? part.name() : "hand-in");
    } else {
      unpacker.archive(part.source(), prefix);
    }
    for (int depth = 0; depth < MAX_NESTING && !holdsWork(folder, isWork); depth++) {
      for (Path inner : files(folder).filter(file -> isArchive(Folders.name(file))).toList()) {
        String place = root.relativize(Folders.parent(inner)).toString();
        // It is moved out of the way, since what it holds often has the same name.
        Path moved = Files.move(inner, inner.resolveSibling(".unpacking"));
        unpacker.archive(moved, place.isEmpty() ? "" : place + "/");
        Files.delete(moved);
      }
    }
  }

  private static boolean holdsWork(Path folder, Predicate<String> isWork) {
    return files(folder).map(Folders::name).anyMatch(isWork);
  }

  private static Stream<Path> files(Path folder) {
    return Folders.tree(folder).filter(path -> Files.isRegularFile(path, NOFOLLOW_LINKS));
  }
}
