package dev.plywood.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.process.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A folder of a student's files, as a test makes it up. */
public record HandIn(Path folder) {
  /** A gobang program that fills these columns row by row. With five in a row it soon wins. */
  public static String filling(String columns) {
    return """
        hear() { read -r move || exit 0; echo "Move played: $move"; taken="$taken $move "; }
        [ "$3" = -l ] || hear
        for row in $(seq "$2"); do for column in %s; do
          case $taken in *" $column$row "*) continue ;; esac
          echo "Move played: $column$row"; hear
        done; done
        """
        .formatted(columns);
  }

  public HandIn file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.write(folder.resolve(name), text.getBytes(UTF_8));
    return this;
  }

  public HandIn script(String name, String body) throws IOException {
    Scripts.write(folder.resolve(name), body);
    return this;
  }

  /** A gobang hand-in that beats a random mover. */
  public HandIn gobang() throws IOException {
    return script("mp2/gobang", filling("a b c d e"));
  }

  /** Packs the files as Windows does, without their modes. */
  public Path zip(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Path path : Folders.tree(folder).filter(Files::isRegularFile).toList()) {
        zip.putNextEntry(new ZipEntry(folder.relativize(path).toString()));
        Files.copy(path, zip);
      }
    }
    return file;
  }

  /** The lines of {@code arena check}, which must end with this status. */
  public List<String> check(int status, Object... options) {
    Invocation run = Invocation.of("check", folder, List.of(options));
    assertThat(run.status()).as("%s%s", run.out(), run.err()).isEqualTo(status);
    return run.out().lines().toList();
  }
}
