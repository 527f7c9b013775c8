package dev.plywood.arena.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.Scripts;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.gobang.rules.Board;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentTest {
  private static final String FIRST_FREE_EDGE =
      """
      EDGES = [(d, d + 1) for d in range(16) if d % 4 < 3] + [(d, d + 4) for d in range(12)]
      class RobotPlayer:
          def __init__(self, mark):
              self.mark = mark
          def turn(self, board):
              edges, boxes = board
              print("thinking", end="")
              for edge in [e for e in EDGES if e not in edges]:
                  edges.append(edge)
                  closed = [b for b in range(9) for d in [b + b // 3]
                            if b not in [box for _, box in boxes] and set(edges) >=
                            {(d, d + 1), (d, d + 4), (d + 1, d + 5), (d + 4, d + 5)}]
                  boxes += [(self.mark, b) for b in closed]
                  if not closed:
                      break
              return edges, boxes
      """;

  @TempDir Path folder;
  private Path entries;
  private Path csv;
  private Path results;

  @BeforeEach
  void namePaths() throws IOException {
    entries = Files.createDirectory(folder.resolve("class of 2026"));
    csv = folder.resolve("standings.csv");
    results = folder.resolve("results.jsonl");
  }

  @Test
  void eachEntrantIsLightOnItsOwnSize() throws IOException {
    gobangEntry("a", "a1 a2 a3 a4 a5", "\uFEFF7 \r\n");
    gobangEntry("b", "b1 b2 b3 b4 b5", "9");
    Scripts.write(entries.resolve("b/mp2/old attempt/Makefile"), "not the entry's build");
    run("gobang", "--seed=3");
    List<GameRecord> games =
        GameFiles.read(Files.readString(results), new Games().builtIn()).games();
    assertThat(games.get(0).size()).isEqualTo(11);
    assertThat(games.get(0).name(Board.DARK)).as("dark wins, so this forces game 3").isEqualTo("a");
    assertThat(games.subList(1, 3))
        .extracting(game -> game.name(Board.LIGHT) + game.size())
        .containsExactly("a7", "b9");
    assertThat(Files.readAllLines(csv).get(1)).startsWith("1,a,1,0,0,2,1,0,");
  }

  @Test
  void brokenEntriesForfeitWithTheirCausesAndNamesStayText() throws IOException {
    zip(
        "=SUM(1,2).zip",
        Map.of(
            "mp2/Makefile",
            "gobang:\n\tcp source gobang && chmod +x gobang\n",
            "mp2/source",
            "#!/bin/sh\n" + Scripts.playing("a1 a2 a3 a4 a5")));
    zip("escapes.zip", Map.of("../gobang", ""));
    zip("unbuilt.zip", Map.of("Makefile", "all:\n\t@echo 'x.c: error: oops'; false\n"));
    gobangEntry("slow", "b1 b3 b5 c1 c3", "thirty");
    Files.writeString(entries.resolve("notes.txt"), "");
    Invocation run = run("gobang", "--jobs=2");
    assertThat(run.err()).contains("notes.txt is skipped", "slow: TOURNAMENT", "holds \"thirty\"");
    assertThat(run.out()).contains("6 of 6 matches", "outside its folder", "x.c: error: oops");
    assertThat(Files.readAllLines(csv).get(1)).startsWith("1,\"'=SUM(1,2)\",3,0,0,6,0,0,");
    assertThat(Files.readAllLines(csv).get(2)).startsWith("2,slow,2,0,1,4,2,0,");
  }

  @Test
  void shardsShareTheMatchesAndMergeIntoOneTable() throws IOException {
    gobangEntry("a", "a1 a2 a3 a4 a5", "11");
    gobangEntry("b", "b1 b3 b2 b7 b4 b5", "11");
    gobangEntry("c", "c1 c3 c5 c7 c9 d1", "11");
    assertThat(run("gobang", "--shard=1/2").out()).startsWith("2 of 3 matches");
    Path first = results;
    results = folder.resolve("second.jsonl");
    assertThat(run("gobang", "--shard=2/2").out()).startsWith("1 of 3 matches");
    assertThat(run("gobang", "--merge=" + first).out()).startsWith("3 of 3 matches, 6 games");
    assertThat(Files.readAllLines(csv).subList(1, 4))
        .extracting(line -> line.substring(0, 9))
        .containsExactly("1,a,2,0,0", "2,b,1,0,1", "3,c,0,0,2");
    assertThat(run("gobang", "--champion=b").out())
        .contains("2 of 2 matches", "a beats the champion 2-0", "c loses to the champion 0-2");
  }

  @Test
  void anEntryThatCannotPlayWinsNothingEvenAgainstAnother() throws IOException {
    gobangEntry("plays", "a1 a2 a3 a4 a5", "11");
    Scripts.write(entries.resolve("crashes/gobang"), "exit 3");
    Scripts.write(entries.resolve("mumbles/gobang"), "echo 'Move played: z99'");
    zip("unbuilt.zip", Map.of("Makefile", "all:\n\tfalse\n"));
    zip("empty.zip", Map.of("notes.txt", ""));
    assertThat(run("gobang").out())
        .contains("10 of 10 matches", "crashes, crash x2: ", "both sides x6: ");
    assertThat(Files.readAllLines(csv).subList(2, 6))
        .allMatch(line -> line.matches("2,\\w+,0,0,4,0,5,5,.*"));
    // Neither does a bye count for it.
    assertThat(run("gobang", "--swiss").out()).startsWith("6 of 6 matches");
    assertThat(Files.readAllLines(csv).subList(2, 6))
        .allMatch(line -> line.matches("\\d,\\w+,0,0,.*"));
  }

  @Test
  void onlyTheGamesOfAChangedEntryOrOfOneThatWeCouldNotRunArePlayedAgain() throws IOException {
    gobangEntry("a", "a1 a2 a3 a4 a5", "11");
    gobangEntry("b", "b1 b3 b5 b7 b9", "11");
    gobangEntry("c", "c1 c3 c5 c7 c9", "11");
    Scripts.write(
        entries.resolve("d/gobang"), "echo \"ImportError: No module named 'numpy'\"; exit 1");
    assertThat(run("gobang").err()).contains("numpy", "until you mend that");
    List<String> before = Files.readAllLines(results);
    gobangEntry("c", "c1 c2 c3 c4 c5", "11");

    assertThat(run("gobang").err()).contains("The code of player c has changed");
    assertThat(Files.readAllLines(results).stream().skip(before.size()))
        .anyMatch(line -> line.contains("a/c/"))
        .anyMatch(line -> line.contains("a/d/"))
        .noneMatch(line -> line.contains("a/b/"));
  }

  @Test
  void theResultsPageLinksEachScoreToItsGamesAndKeepsNamesAsText() throws IOException {
    gobangEntry("<b>a", "a1 a2 a3 a4 a5", "11");
    gobangEntry("b", "b1 b3 b5 b7 b9", "11");
    run("gobang", "--html=" + folder.resolve("the end.html"));
    assertThat(folder.resolve("the end.html"))
        .content()
        .contains("&lt;b&gt;a", "href=\"./the%20end-games/1.html#1\"", ">2-0<", ">0-2<")
        .doesNotContain("<b>a");
    assertThat(folder.resolve("the end-games/1.html")).content().contains("\"a5\"");
  }

  @Test
  void aGraderMayLinkToAProgramThatNeedsItsOwnFolder() throws IOException {
    Scripts.write(folder.resolve("ours/engine"), Scripts.playing("a1 a2 a3 a4 a5"));
    Path launcher =
        Scripts.write(
            folder.resolve("ours/run"), "exec \"$(dirname \"$(realpath \"$0\")\")/engine\" \"$@\"");
    Files.createSymbolicLink(entries.resolve("ours"), launcher);
    Scripts.write(entries.resolve("single"), Scripts.playing("b1 b3 b5 b7 b9"));
    assertThat(run("gobang").out()).doesNotContain("Forfeits:");
  }

  @Test
  void importedRobotsPlayBothSidesAndEqualBoxesDraw() throws IOException {
    Files.writeString(entries.resolve("one.py"), FIRST_FREE_EDGE);
    zip("two.zip", Map.of("Hw2/game.py", FIRST_FREE_EDGE));
    assertThat(run("dots-and-boxes").out()).doesNotContain("Forfeits:");
    assertThat(Files.readAllLines(csv).subList(1, 3))
        .allMatch(line -> line.matches("1,(one|two),0,1,0,1,1,0,[0-9.]+,9"));
  }

  @Test
  void aRobotThatRaisesOrCheatsIsToldWhy() throws IOException {
    String robot = "class RobotPlayer:\n  def __init__(self, m): pass\n  def turn(self, b): ";
    Files.writeString(entries.resolve("greedy.py"), robot + "return [(0, 1), (2, 3)], []");
    Files.writeString(entries.resolve("raises.py"), robot + "return 1 / 0");
    assertThat(run("dots-and-boxes").out())
        .contains("both sides x1: greedy returned an illegal turn")
        .contains("ZeroDivisionError: division by zero (game.py, line 3)");
  }

  private Invocation run(String game, String... options) {
    return Invocation.of(
        "tournament", game, entries, "--csv", csv, "--results", results, List.of(options));
  }

  private void gobangEntry(String name, String moves, String size) throws IOException {
    Scripts.write(entries.resolve(name + "/mp2/gobang"), Scripts.playing(moves));
    Files.writeString(entries.resolve(name + "/mp2/TOURNAMENT"), size);
  }

  private void zip(String name, Map<String, String> files) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(entries.resolve(name)))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
  }
}
