package dev.plywood.arena.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.gobang.GobangGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsTest {
  private static final Map<String, String> SETTINGS = Map.of("size", "11");
  private static final String WHOLE =
      String.join(
          "\n",
          ResultsFormat.header(SETTINGS),
          ResultsFormat.line(game("1")),
          ResultsFormat.line(game("2")),
          "");

  @TempDir Path folder;

  @Test
  void versionOneStaysReadable() throws IOException {
    String text =
        """
        {"format":"plywood-results","version":1,"settings":{"size":"11"}}
        {"id":"1","game":"gobang","size":11,"sides":[{"name":"Zoë","turns":0,"millis":0,\
        "longestMillis":0,"points":0},{"name":"b","turns":0,"millis":0,"longestMillis":0,\
        "points":0}],"verdict":{"outcome":"tie","ending":"rules","reason":"why"},"opening":0,\
        "moves":["f6"]}
        """;
    try (Results results = open(Files.writeString(folder.resolve("old"), text))) {
      GameRecord read = results.withMoves(results.find("1").orElseThrow());
      assertThat(read).usingRecursiveComparison().ignoringFields("setup").isEqualTo(game("1"));
      assertThat(read.setUp(new GobangGame(5))).isEqualTo(GobangGame.USUAL);
    }
  }

  @Test
  void aFileCutAnywhereResumesToTheSameFile() throws IOException {
    byte[] bytes = WHOLE.getBytes(StandardCharsets.UTF_8);
    Path file = folder.resolve("results.jsonl");
    for (int length = 0; length <= bytes.length; length += length < 80 ? 1 : 3) {
      Files.write(file, Arrays.copyOf(bytes, length));
      try (Results results = open(file)) {
        results.add(game("1"));
        results.add(game("2"));
      }
      assertThat(Files.readString(file)).as("cut at %d", length).isEqualTo(WHOLE);
    }
  }

  @Test
  void filesJoinedEndToEndCountEachGameOnce() throws IOException {
    try (Results results =
        new Results(
            Optional.empty(), new Conditions(SETTINGS, Map.of(), false, header -> header))) {
      results.merge(
          Files.writeString(folder.resolve("all"), (WHOLE + WHOLE).replace("\n", "\r\n")));
      assertThat(results.size()).isEqualTo(2);
      assertThat(results.find("2").orElseThrow().moves()).as("moves in memory").isEmpty();
      assertThat(results.withMoves(results.find("2").orElseThrow())).isEqualTo(game("2"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'\"size\":\"11\"', '\"size\":\"15\"', whose size is",
    "'\"version\":1', '\"version\":2', version 2",
    "'\"id\":\"1\"', '\"id\"', line 2 is damaged",
    "'\"tie\"', '\"maybe\"', line 2 is damaged",
    "format, notes, not a results file"
  })
  void aFileThatIsNotThisRunsIsRefusedAndLeftAlone(String from, String to, String cause)
      throws IOException {
    String text = WHOLE.replace(from, to).strip();
    Path file = Files.writeString(folder.resolve("results.jsonl"), text);
    assertThatThrownBy(() -> open(file)).hasMessageContaining(cause);
    assertThat(Files.readString(file)).isEqualTo(text);
  }

  @Test
  void twoRunsCannotShareAFile() throws IOException {
    Path file = folder.resolve("results.jsonl");
    try (Results first = open(file)) {
      first.add(game("1"));
      assertThatThrownBy(() -> open(file)).hasMessageContaining("another run");
    }
  }

  private static Results open(Path file) throws IOException {
    return new Results(
        Optional.of(file), new Conditions(SETTINGS, Map.of(), false, header -> header));
  }

  private static GameRecord game(String id) {
    Verdict tie = Verdict.byRules(Outcome.TIE, "why");
    return GameRecord.untimed(id, GobangGame.USUAL, List.of("Zoë", "b"), tie, List.of("f6"));
  }
}
