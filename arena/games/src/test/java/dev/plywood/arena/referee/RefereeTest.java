package dev.plywood.arena.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.Scripts;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.gobang.CoursePlayer;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.games.schmess.SchmessGame;
import dev.plywood.arena.players.Programs;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.results.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
  private static final String COLUMN_A = Scripts.playing("a1 a2 a3 a4 a5");
  private static final String COLUMN_B = Scripts.playing("b1 b2 b3 b4 b5");

  @TempDir Path folder;

  @Test
  void givesTheCoursesArgumentsAndSendsTheLoserTheLastMove() throws IOException {
    String notes = "cd '" + folder + "'; echo \"$*\" >> arguments$3\n";
    Path dark = Scripts.write(folder.resolve("dark"), notes + COLUMN_A);
    Path light =
        Scripts.write(
            folder.resolve("the light"),
            notes + Scripts.playing("b1 b2 b3 b4") + "echo $theirs > last");
    Invocation game = Invocation.of("referee", 7, light, dark);
    assertThat(game.out()).contains("Light player's move: b4").endsWith("Dark player wins!\n");
    assertThat(folder.resolve("arguments-l")).hasContent("-n 7 -l");
    assertThat(folder.resolve("arguments")).hasContent("-n 7");
    assertThat(folder.resolve("last")).hasContent("a5");
  }

  @Test
  void aFullBoardIsATie() {
    assertThat(Invocation.of("referee", 5, "baseline", "baseline", "--seed=1").out())
        .endsWith("It's a tie!\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          echo boom; exit 3 | crash | exited with status 3 after printing "boom"
          printf 'caf\\351\\n'; sleep 600 | encoding | not UTF-8
          cat /dev/zero | flood | over 1 MB
          say a1; say z9; sleep 600 | illegal | z9 is off the board
          say a1; say b1; say b1; read m; read m; say $m; sleep 600 | illegal | was doubled
          say a1; echo 'Move played:b1'; sleep 600 | protocol | no space after the colon
          say a1; say 'b1 ' | crash | this line has a trailing space
          """)
  void misconductLosesWithItsCause(String script, String ending, String cause) {
    Verdict verdict = play(COLUMN_A, script, TimeControl.COURSE).verdict();
    assertThat(verdict.outcome()).isEqualTo(Outcome.FIRST);
    assertThat(verdict.ending().label()).isEqualTo(ending);
    assertThat(verdict.reason()).startsWith("Light ").contains(cause);
  }

  @ParameterizedTest
  @CsvSource({
    ":, may not be flushed",
    "say b1, is missing before its own move",
    "say a1; printf 'Move played: b1', has no newline"
  })
  void aHangIsExplainedByWhatWasPrinted(String script, String cause) {
    TimeControl quick = TimeControl.of(Duration.ofMillis(700), Duration.ofHours(1), Duration.ZERO);
    // The clock starts only once the program has printed all that it ever will.
    Spectator patient =
        new Spectator() {
          @Override
          public void asking(GameState state) {
            while (state.side() == 1 && Files.notExists(folder.resolve("printed"))) {
              Thread.yield();
            }
          }
        };
    Launch hanging =
        Launch.of(
                "sh",
                "-c",
                "say() { echo \"Move played: $1\"; }; " + script + "; touch printed; sleep 600")
            .in(folder);
    List<Seat> seats =
        List.of(
            Seat.untimed(turn -> Reply.of("a1")), new Seat("", new CoursePlayer(hanging), quick));
    Verdict verdict =
        new Referee(new GameState(GobangGame.USUAL), seats).watchedBy(patient).play("").verdict();
    assertThat(verdict.ending()).isEqualTo(Termination.TIMEOUT);
    assertThat(verdict.reason()).contains("within 0.7 s", cause);
  }

  @Test
  void movesAddUpAgainstTheGamesLimit() {
    TimeControl quick = TimeControl.of(Duration.ofHours(1), Duration.ofMillis(250), Duration.ZERO);
    String slow = "for row in 1 2 3 4; do read m; sleep 0.1; say $m; say b$row; done";
    assertThat(play(COLUMN_A, slow, quick).verdict().reason()).contains("used up its 0.25 s");
  }

  @Test
  void chatterAndNearMissesBesideGoodLinesAreHarmless() {
    String chatty = "echo 'DEBUG Move played: k1'; echo thinking >&2\n" + COLUMN_A;
    assertThat(play(chatty, COLUMN_B, TimeControl.COURSE).verdict())
        .isEqualTo(Verdict.byRules(Outcome.FIRST, "Dark has five in a line"));
  }

  @Test
  void aWinnerThatLeavesAProcessBehindLoses() throws IOException {
    String careless = "(sleep 600 & echo $! > pid)\n" + COLUMN_A;
    Verdict verdict = play(careless, COLUMN_B, TimeControl.COURSE).verdict();
    assertThat(verdict.outcome()).isEqualTo(Outcome.SECOND);
    assertThat(verdict.ending()).isEqualTo(Termination.STRAYS);
    assertThat(Scripts.isRunning(folder.resolve("pid"))).isFalse();
  }

  @Test
  void aWrapperThatWaitsForItsChildLeavesNothingBehind() throws IOException {
    Files.writeString(folder.resolve("inner"), COLUMN_A + "sleep 600");
    assertThat(play("sh inner \"$@\"; true", COLUMN_B, TimeControl.COURSE).verdict().isForfeit())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "6bk/5prp/5PpP/6P1/8/8/8/K7 b, FIRST, Dark has no move",
    "7k/8/8/8/8/8/8/K6R w, FIRST, Dark left its king to be captured",
    "7k/5Q2/8/8/8/8/8/K7 b, FIRST, Dark cannot save its king",
    "7k/8/8/8/8/8/8/K7 w - - 200 1, TIE, 200 plies"
  })
  void schmessEndsBeforeAnEngineWithAnOrdinaryKingIsStuck(String fen, Outcome end, String why) {
    Verdict verdict =
        new GameState(SchmessGame.USUAL.withSetup(fen)).refereesVerdict().orElseThrow();
    assertThat(verdict.outcome()).isEqualTo(end);
    assertThat(verdict.reason()).startsWith(why);
  }

  @Test
  void quotesGroupTheWordsOfACommand() {
    assertThat(Programs.parse(" sh  'a b' --c=\"d e\" $f").command())
        .isEqualTo(List.of("sh", "a b", "--c=d e", "$f"));
    assertThat(Programs.parse("sh '' \"it's\"").command()).isEqualTo(List.of("sh", "", "it's"));
    assertThatThrownBy(() -> Programs.parse("sh it's")).hasMessageContaining("unclosed quote");
  }

  private GameRecord play(String darkScript, String lightScript, TimeControl lightClock) {
    try (Player dark = entry(darkScript);
        Player light = entry(lightScript)) {
      return Referee.play(
          "1",
          GobangGame.USUAL,
          0,
          new Seat("dark", dark, TimeControl.COURSE),
          new Seat("light", light, lightClock));
    }
  }

  private Player entry(String script) {
    String say = "say() { echo \"Move played: $1\"; }\n";
    return new CoursePlayer(Launch.of("sh", "-c", say + script, "entry").in(folder));
  }
}
