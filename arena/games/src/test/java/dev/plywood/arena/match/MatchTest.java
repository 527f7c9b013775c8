package dev.plywood.arena.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.Scripts;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchTest {
  private static final List<String> BUILT_IN = List.of("match", "gobang", "baseline", "random");

  /** Plays down one column, chatters, and keeps what it hears. */
  private static final String BRAIN =
      """
      echo 'A banner, 1,2'; echo started >> "$0.log"
      while read -r line; do
        echo "$line" >> "$0.log"
        case $line in
          START*) row=0; echo OK ;;
          RESTART) row=0; echo %s ;;
          BEGIN|TURN*|DONE) echo 'MESSAGE 9,9'; printf '%d,%%s\\r\\n' $row; row=$((row + 1)) ;;
        esac
      done
      """;

  /** Plays the fool's mate from either side. */
  private static final String UCI =
      """
      while read -r line; do
        echo "$line" >> "$0.log"
        case $line in
          uci) echo 'option name Threads type spin'; echo 'option name Own Book type check'
               echo uciok ;;
          isready) echo readyok ;;
          *startpos) move=f2f3 ;; *f2f3) move=e7e5 ;; *e7e5) move=g2g4 ;; *g2g4) move=d8h4 ;;
          go*) echo 'info depth 1'; echo "bestmove $move ponder a2a3" ;;
        esac
      done
      """;

  @TempDir Path folder;

  @Test
  void eachOpeningIsPlayedWithBothColours() throws IOException {
    Path openings =
        Files.writeString(folder.resolve("o"), "\uFEFF# mine\r\n\r\nF6 g7\r\na1b2c3\r\n");
    Path saved = folder.resolve("games.sgf");
    Invocation match = Invocation.of(BUILT_IN, "--openings", openings, "--save", saved, "-j", 2);
    assertThat(match.out()).contains("Score: +4 =0 -0, 100.0% (15.8 to 100.0)", "Elo:   +inf");
    assertThat(gamesIn(saved))
        .extracting(game -> game.name(0) + " " + game.moves().get(1))
        .containsExactly("baseline g7", "random g7", "baseline b2", "random b2");
  }

  @Test
  void mergedShardsAreTheSameGamesAsOneRun() throws IOException {
    List<Object> match = List.of("match", "gobang", "random", "random", "--size=6", "--games=10");
    Path one = folder.resolve("1.jsonl");
    Path two = folder.resolve("2.jsonl");
    assertThat(Invocation.of(match, "--shard=1/2", "--results", one).out()).contains("6 of 10");
    assertThat(Invocation.of(match, "--merge", one).out()).contains("6 of 10");
    Invocation.of(match, "--shard=2/2", "--results", two);
    Invocation.of(match, "--save", folder.resolve("merged"), "--merge", two, one, two);
    Invocation.of(match, "--save", folder.resolve("whole"));
    assertThat(folder.resolve("merged")).hasSameTextualContentAs(folder.resolve("whole"));
    assertThat(gamesIn(folder.resolve("whole")))
        .extracting(GameRecord::moves)
        .hasSize(10)
        .doesNotHaveDuplicates();
  }

  @Test
  void theSequentialTestStopsTheMatchAndStaysStopped() throws IOException {
    Path results = folder.resolve("results.jsonl");
    List<Object> options = List.of("--sprt=0,100", "--results", results);
    assertThat(Invocation.of(BUILT_IN, options).out()).contains("H1 accepted after 24 games");
    assertThat(Invocation.of(BUILT_IN, options).out()).contains("H1 accepted after 24 games");
    assertThat(Files.readAllLines(results)).hasSize(1 + 24);
  }

  @Test
  void gomocupEnginesGetTheirOwnSettingsAndAreReusedIfTheyCanRestart() throws IOException {
    Path a = Scripts.write(folder.resolve("pbrain-a"), BRAIN.formatted("OK", 0));
    Path b = Scripts.write(folder.resolve("b"), BRAIN.formatted("UNKNOWN", 1));
    Path openings = Files.writeString(folder.resolve("o"), "h8i9k1");
    Invocation match =
        Invocation.of(
            List.of("match", "gobang", a, "gomocup:" + b, "--openings", openings),
            List.of("--move-time=50,200", "--grace=60000", "--threads=2,1"));
    assertThat(match.out()).contains("Score: +1 =0 -1").doesNotContain("Forfeits:");
    assertThat(Files.readString(folder.resolve("pbrain-a.log")))
        .containsOnlyOnce("started")
        .contains("START 11\n", "timeout_turn 50\n", "thread_num 2\n", "TURN 1,1\n")
        .contains("BOARD\n7,7,1\n8,8,2\n10,0,1\n1,0,2\nDONE\n");
    assertThat(Files.readAllLines(folder.resolve("b.log")))
        .contains("INFO timeout_turn 200", "INFO thread_num 1")
        .filteredOn("started"::equals)
        .hasSize(2);
  }

  @Test
  void anEngineThatRefusesOrDiesForfeitsAndTheMatchGoesOn() throws IOException {
    Path a =
        Scripts.write(
            folder.resolve("pbrain-a"),
            "[ -f \"$0.ran\" ] && exit 9; : > \"$0.ran\"; echo ERROR no");
    assertThat(Invocation.of("match", "gobang", a, "random", "--games=3").out())
        .contains("3 of 3 games", "protocol x1: Dark answered \"ERROR no\"")
        .contains("crash x2: Light exited with status 9");
  }

  @Test
  void uciEnginesGetTheirOptionsAndClocks() throws IOException {
    Path a = Scripts.write(folder.resolve("a"), UCI);
    Path b = Scripts.write(folder.resolve("b"), UCI);
    Path saved = folder.resolve("games.pgn");
    List<Object> match = List.of("match", "schmess", a, b, "--games=2", "--game-time=60000,90000");
    assertThat(Invocation.of(match, "--option-a=Own Book=true", "--save", saved).out())
        .contains("Score: +1 =0 -1");
    assertThat(Files.readAllLines(folder.resolve("a.log")))
        .containsOnlyOnce(
            "uci", "setoption name Own Book value true", "go wtime 60000 btime 90000");
    assertThat(saved).content().contains("1. f3 e5 2. g4 Qh4 0-1");

    Invocation misspelt = Invocation.of(match, "--option-b=Thraeds=2");
    assertThat(misspelt.status()).isEqualTo(2);
    assertThat(misspelt.err()).contains("has no option 'Thraeds'");
  }

  @Test
  void aGomocupEngineMaySuggestEndLinesWithCarriageReturnsAndTalkInAnotherCharset()
      throws IOException {
    String brain =
        """
        while read -r line; do
          echo "$line" >> heard
          case $line in
            START*) row=0; printf 'MESSAGE caf\\351\\rOK\\r' ;;
            BEGIN|TURN*|DONE) printf 'SUGGEST 0,%s\\r' $row; row=$((row + 1)) ;;
            PLAY*) printf '%s\\r' "${line#PLAY }" ;;
          esac
        done
        """;
    Path home = Files.createDirectory(folder.resolve("its home"));
    Path a = Scripts.write(folder.resolve("pbrain-a"), brain);
    Path relative = Path.of("").toAbsolutePath().relativize(a);
    assertThat(
            Invocation.of(
                    "match",
                    "gobang",
                    relative,
                    "random",
                    "--games=1",
                    "--grace=60000",
                    "--dir-a",
                    home)
                .out())
        .contains("Score: +1 =0 -0");
    assertThat(home.resolve("heard")).content().contains("BEGIN\nPLAY 0,0\n").endsWith("END\n");
  }

  @Test
  void aChessEngineSeesNoRightThatSchmessLacksAndOnlyMovesThatBothAllow() throws IOException {
    Path engine =
        Scripts.write(
            folder.resolve("fish"),
            UCI.replace("uci) ", "uci) echo 'id name Fish'; ").replace("$move", "0000"));
    Path book = Files.writeString(folder.resolve("book"), "e2e4 a7a6 e4e5 f7f5 d1h5");
    Invocation.of(
        "match", "schmess", "random", engine, "--games=1", "--openings", book, "--grace=60000");
    assertThat(folder.resolve("fish.log"))
        .content()
        .endsWith(
            """
            position fen rnbqkbnr/1pppp1pp/p7/4Pp2/8/8/PPPP1PPP/RNBQKBNR w - - 0 3 moves d1h5
            go movetime 1000 searchmoves g7g6
            quit
            """);
  }

  @Test
  void aChessEngineIsToldOfTwentyQuietPliesAtMost() throws IOException {
    Path engine =
        Scripts.write(
            folder.resolve("fish"),
            UCI.replace("uci) ", "uci) echo 'id name Fish'; ").replace("$move", "0000"));
    String shuffle = " g1f3 g8f6 f3g1 f6g8";
    Path book = Files.writeString(folder.resolve("book"), shuffle.repeat(8));
    Invocation.of(
        "match", "schmess", engine, "random", "--games=1", "--openings", book, "--grace=60000");
    assertThat(folder.resolve("fish.log"))
        .content()
        .contains(" w - - 0 7 moves" + shuffle.repeat(5) + "\n");
  }

  private static List<GameRecord> gamesIn(Path file) throws IOException {
    return GameFiles.read(Files.readString(file), new Games().builtIn()).games();
  }
}
