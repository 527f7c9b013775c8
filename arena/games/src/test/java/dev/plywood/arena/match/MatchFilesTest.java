package dev.plywood.arena.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A match never writes over its inputs, or over games that it cannot write again. */
class MatchFilesTest {
  private static final List<String> MATCH =
      List.of("match", "gobang", "random", "random", "--games=2");

  @TempDir Path folder;

  @Test
  void theBookIsNotSavedOverByAnyName() throws IOException {
    Path book = Files.writeString(folder.resolve("book.sgf"), "(;GM[4]SZ[11];B[ff])");
    Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), book);

    assertThat(Invocation.of(MATCH, "--openings", book, "--save", link).err())
        .contains("--save would write over", "--openings");
    assertThat(book).hasContent("(;GM[4]SZ[11];B[ff])");
  }

  @Test
  void anotherRunsResultsAreNotWrittenOver() {
    Path results = folder.resolve("results");
    Invocation.of(MATCH, "--results", results);

    assertThat(Invocation.of("mice", "--csv", results).err()).contains("would destroy the results");
    assertThat(results).content().hasLineCount(3);
  }

  @Test
  void savedGamesAreReplacedOnlyByARunThatHoldsThem() throws IOException {
    Path saved = folder.resolve("games.sgf");
    List<Object> files = List.of("--results", folder.resolve("results"), "--save", saved);
    Invocation.of(MATCH, files);
    Files.setPosixFilePermissions(saved, PosixFilePermissions.fromString("rw-------"));

    assertThat(Invocation.of(MATCH, "--seed=2", "--save", saved).err())
        .contains("holds more than this run's games");
    assertThat(Invocation.of(MATCH.subList(0, 4), "--games=4", files).status()).isZero();
    assertThat(saved).content().contains("GN[4]");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)))
        .isEqualTo("rw-------");
  }

  @Test
  void aMatchIsNotResumedAfterAProgramHasChanged() throws IOException {
    Path program = Files.writeString(folder.resolve("player.sh"), "exit 1");
    List<Object> match =
        List.of(
            "match",
            "gobang",
            "sh " + program,
            "random",
            "--games=1",
            "--results",
            folder.resolve("results"));
    Invocation.of(match);
    assertThat(Invocation.of(match).status()).isZero();
    Files.writeString(program, "exit 2");

    assertThat(Invocation.of(match).err()).contains("the code of player sh has changed");
  }
}
