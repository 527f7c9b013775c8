package dev.plywood.arena.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.process.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackerTest {
  @TempDir Path temp;
  private Path archive;
  private Path folder;

  @BeforeEach
  void makeRoom() throws IOException {
    archive = temp.resolve("archive");
    folder = Files.createDirectory(temp.resolve("folder"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz"})
  void aTarballKeepsItsExecutableBitsAndInnerLinks(String format) throws Exception {
    tar(format, "./mp2/run", "mp2/gobang -> run");
    unpack();
    assertThat(folder.resolve("mp2/gobang")).isSymbolicLink().isExecutable().hasContent("text");
  }

  @Test
  void zipsFromWindowsAndMacOsUnpackClean() throws Exception {
    zip("mp2/src\\", "mp2/src\\a.txt", "__MACOSX/mp2/._a.txt", "mp2/.DS_Store");
    unpack();
    assertThat(Folders.tree(folder).filter(Files::isRegularFile))
        .containsExactly(folder.resolve("mp2/src/a.txt"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"../escaped", "a/../../escaped", "..\\escaped", "TEMP/escaped"})
  void anEntryThatLeavesTheFolderIsRefused(String name) throws IOException {
    zip(name.replace("TEMP", temp.toString()));
    assertRefused("outside its folder");
  }

  @Test
  void aLinkThatLeavesTheFolderIsRefused() throws IOException {
    tar("gz", "out -> ..", "out/escaped");
    assertRefused("outside its folder");
  }

  @Test
  void linksThatLeaveOnlyTogetherAreRefused() throws IOException {
    tar("gz", "here -> .", "out -> here/..");
    assertRefused("outside its folder");
  }

  @Test
  void nothingIsWrittenThroughALink() throws IOException {
    tar("gz", "here -> .", "out -> here/..", "out/escaped");
    assertRefused("two entries are named out");
  }

  @Test
  void aZipThatExpandsPastTheLimitIsRefused() throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry("zeros"));
      byte[] megabyte = new byte[1_000_000];
      for (int i = 0; i < 257; i++) {
        zip.write(megabyte);
      }
    }
    assertRefused("256 MB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "just some text"})
  void aFileThatIsNoArchiveIsRefused(String text) throws IOException {
    Files.writeString(archive, text);
    assertRefused("not a zip, a tarball or a folder");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anUploadThatWasCutShortIsRefused(boolean isZip) throws IOException {
    if (isZip) {
      zip("a", "b");
    } else {
      tar("gz", "a", "b");
    }
    byte[] whole = Files.readAllBytes(archive);
    Files.write(archive, Arrays.copyOf(whole, whole.length / 2));
    assertRefused("cut short");
  }

  @Test
  void a7zIsUnpacked() throws IOException {
    try (SevenZOutputFile out = new SevenZOutputFile(archive.toFile())) {
      out.putArchiveEntry(out.createArchiveEntry(archive, "mp2/gobang"));
      out.write("text".getBytes(UTF_8));
      out.closeArchiveEntry();
    }
    unpack();
    assertThat(folder.resolve("mp2/gobang")).hasContent("text");
  }

  @Test
  void aRarIsRefusedByName() throws IOException {
    Files.writeString(archive, "Rar!\032\007");
    assertRefused("RAR archive");
  }

  @Test
  void anArchiveInAFolderCannotWriteThroughThatFoldersLinks() throws IOException {
    zip("out/escaped");
    Path clone = Files.createDirectory(temp.resolve("clone"));
    Files.move(archive, clone.resolve("inner.zip"));
    Files.createSymbolicLink(clone.resolve("out"), temp);

    assertThat(Upload.ofPackage(clone).unpack(folder, name -> false))
        .containsExactly("out is left out, as it is a link that leads outside");
    assertThat(temp.resolve("escaped")).doesNotExist();
  }

  @Test
  void namesThatAreNotUtf8StayApart() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(archive), Charset.forName("GBK"))) {
      zip.putNextEntry(new ZipEntry("\u62a5\u544a.txt"));
      zip.putNextEntry(new ZipEntry("\u4ee3\u7801.txt"));
    }
    unpack();
    assertThat(Folders.children(folder)).hasSize(2);
  }

  private void unpack() throws IOException {
    Upload.ofPackage(archive).unpack(folder, name -> false);
  }

  private void assertRefused(String reason) {
    assertThatThrownBy(() -> unpack()).isInstanceOf(IOException.class).hasMessageContaining(reason);
    assertThat(temp.resolve("escaped")).doesNotExist();
  }

  private void zip(String... names) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
      }
    }
  }

  /** Each entry is an executable file's name, or {@code link -> target}. */
  private void tar(String format, String... entries) throws IOException {
    try (OutputStream file = Files.newOutputStream(archive);
        TarArchiveOutputStream tar =
            new TarArchiveOutputStream(
                new CompressorStreamFactory().createCompressorOutputStream(format, file))) {
      for (String description : entries) {
        String[] parts = description.split(" -> ");
        boolean link = parts.length > 1;
        TarArchiveEntry entry =
            new TarArchiveEntry(parts[0], link ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL);
        byte[] content = (link ? "" : "text").getBytes(UTF_8);
        entry.setLinkName(link ? parts[1] : "");
        entry.setMode(0755);
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
  }
}
