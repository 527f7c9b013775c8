package dev.plywood.schmess.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.schmess.rules.Board;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UciTest {
  @Test
  void offersItsOptions() {
    assertThat(talk("uci"))
        .contains("option name Threads type spin default 1 min 1 max 256")
        .anyMatch(line -> line.startsWith("option name Hash type spin"))
        .anyMatch(line -> line.startsWith("option name MultiPV type spin default 1"))
        .endsWith("option name Ponder type check default false", "uciok");
  }

  @Test
  void anyRunOfSpacesOrTabsSeparatesWords() {
    List<String> commands =
        List.of(
            "setoption name MultiPV value 2",
            "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e4 e8e7",
            "go perft 1",
            "go depth 1 searchmoves e4e5 e1d1");
    String[] spread =
        commands.stream().map(line -> "\t" + line.replace(" ", " \t  ")).toArray(String[]::new);

    assertThat(talk(spread))
        .contains("Nodes searched: 6")
        .anyMatch(line -> line.contains("multipv 2"))
        .noneMatch(line -> line.startsWith("info string"));
  }

  @Test
  void perftEndsWithItsTotalEvenIfQuitFollowsAtOnce() {
    assertThat(talk("position startpos moves", "go perft 3", "quit"))
        .contains("e2e4: 600")
        .endsWith("Nodes searched: 8902");
  }

  @Test
  void castlingAndEnPassantFieldsAreAcceptedAndUnused() {
    assertThat(talk("position fen 4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 9", "go perft 1"))
        .endsWith("Nodes searched: 15");
  }

  @Test
  void readsAPromotionWithoutItsLetterAndWritesItWith() {
    assertThat(talk("position fen 8/P7/8/7k/8/8/6p1/K7 w - - 0 1 moves a7a8 h5h4", "go perft 1"))
        .contains("a8g2: 1");
    assertThat(talk("position fen 8/P7/8/7k/8/8/8/K7 w", "go depth 1")).endsWith("bestmove a7a8q");
  }

  @ParameterizedTest
  @CsvSource({
    "8/8/8/8/8/8/8/K7 b,           Dark has no king",
    "8/8/8/8/8/8/8/K7 w,           Dark has no king",
    "6bk/5prp/5PpP/6P1/8/8/8/K7 b, Dark cannot move"
  })
  void aFinishedGameGetsTheNullMove(String fen, String cause) {
    assertThat(talk("position fen " + fen, "go depth 3"))
        .containsExactly("info string the game is over: " + cause, "bestmove 0000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"go depth 9", "go movetime 0", "go wtime 99999999999999999999999"})
  void capturesAKingThatIsLeftAttacked(String go) {
    assertThat(talk("position startpos moves e2e4 f7f6 d1h5 a7a6", go)).endsWith("bestmove h5e8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go movetime 0",
        "go movetime -5",
        "go wtime 0 btime 0",
        "go wtime -100 btime -100 winc -1 binc -1",
        "go wtime 200 btime 200 movestogo 0",
        "go wtime 200 btime 200 movestogo -3",
        "go btime 100000",
        "go depth 0",
        "go nodes 0",
        "go mate 1",
        "go depth",
        "go movetime soon",
        "GO Depth 2",
        "go infinite\nstop",
        "go infinite\nquit",
        "go ponder wtime 100 btime 100",
        "go ponder wtime 9999999 btime 9999999\nstop",
        "go ponder\nponderhit",
        "go depth 2 searchmoves",
        "go depth 2 searchmoves e2e5 0000",
        "joho go depth 2",
        "go",
        "setoption name threads value 2\nsetoption name Hash value 1\nucinewgame\ngo depth 6"
      })
  void anyLimitsGiveOneLegalMove(String commands) {
    List<String> moves = talk(commands).stream().filter(line -> line.startsWith("best")).toList();
    assertThat(moves).hasSize(1);
    assertThat(Board.start().parseMove(moves.get(0).replace("bestmove ", ""))).isNotNegative();
  }

  @ParameterizedTest
  @CsvSource({
    "setoption name Hash value -1,        Hash must be from 1",
    "setoption name Threads value many,   needs a whole number",
    "setoption name MultiPV value 0,      MultiPV must be from 1",
    "setoption name Ponder value maybe,   must be true or false",
    "setoption name Style value risky,    there is no option",
    "go perft -1,                         perft must be from 0",
    "xyzzy,                               unknown command"
  })
  void aFaultyCommandIsExplainedAndChangesNothing(String command, String fault) {
    List<String> lines = talk("position fen k7/8/8/8/8/8/8/K7 w", command, "go perft 1");
    assertThat(lines.get(0)).startsWith("info string ").contains(fault);
    assertThat(lines).endsWith("Nodes searched: 3");
  }

  @ParameterizedTest
  @CsvSource({
    "position fen nonsense,               side to move",
    "position fen,                        side to move",
    "position,                            startpos or fen",
    "position startpos e2e4,              may follow startpos",
    "position startpos moves e2e4 e7e4,   cannot move to e4",
    "position fen 8/8/8/8/8/8/8/K7 w moves 0000, the game is over"
  })
  void afterARefusedPositionThereIsNoMoveUntilAGoodOne(String command, String fault) {
    List<String> lines = talk(command, "go depth 1", "ucinewgame", "go perft 1", "go depth 1");
    assertThat(lines.get(0)).startsWith("info string ").contains(fault);
    assertThat(lines)
        .filteredOn(line -> !line.startsWith("info string "))
        .containsExactly("bestmove 0000", "bestmove 0000");
    assertThat(talk(command, "position fen 8/P7/8/7k/8/8/8/K7 w", "go depth 1"))
        .endsWith("bestmove a7a8q");
  }

  @Test
  void theNullMoveHandsOverTheTurn() {
    assertThat(talk("position startpos moves e2e4 f7f6 d1h5 0000", "go depth 3"))
        .endsWith("bestmove h5e8");
  }

  @Test
  void unknownWordsBeforeACommandAreSkipped() {
    assertThat(talk("joho and position startpos moves 0000", "joho go perft 1", "joho quit", "uci"))
        .contains("e7e5: 1")
        .endsWith("Nodes searched: 20");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go searchmoves a2a3 h2h3 depth 4",
        "go depth 4 searchmoves a2a3 h2h3 a2a3",
        "go searchmoves a2a3 e1g1 H2H3 movetime 0",
        "go infinite searchmoves a2a3 h2h3\nstop"
      })
  void searchmovesLeavesOutEvenAKingCapture(String go) {
    List<String> lines = talk("position startpos moves e2e4 f7f6 d1h5 a7a6", go);
    assertThat(lines).last().asString().matches("bestmove (a2a3|h2h3)");
  }

  @Test
  void multiPvGivesThatManyLinesBestFirstOrAsManyAsThereAre() {
    String position = "position fen k7/8/8/8/8/8/1q6/K7 w";
    List<String> two = talk("setoption name MultiPV value 2", position, "go depth 3");
    assertThat(two.subList(two.size() - 3, two.size()))
        .satisfiesExactly(
            first -> assertThat(first).matches("info depth 3 multipv 1 score cp .* pv a1b2.*"),
            second -> assertThat(second).matches("info depth 3 multipv 2 score mate -1 .* pv a1.*"),
            best -> assertThat(best).isEqualTo("bestmove a1b2"));
    assertThat(talk("setoption name MultiPV value 9", position, "go depth 1"))
        .anyMatch(line -> line.contains("multipv 3"))
        .noneMatch(line -> line.contains("multipv 4"));
  }

  @Test
  void ponderhitStartsTheRealSearchRatherThanEndingIt() {
    List<String> lines = talk("setoption name Ponder value true", "go ponder depth 6", "ponderhit");
    assertThat(lines.get(lines.size() - 2)).startsWith("info depth 6 ");
    assertThat(lines).last().asString().matches("bestmove \\w{4} ponder \\w{4}");
  }

  @Test
  void ponderhitLeavesASearchThatIsNotPonderingAlone() {
    assertThat(talk("go depth 6", "ponderhit")).anyMatch(line -> line.startsWith("info depth 6 "));
  }

  @Test
  void answersIsreadyWhileItSearches() {
    assertThat(talk("go infinite", "isready", "stop").stream().map(line -> line.split(" ")[0]))
        .containsSubsequence("readyok", "bestmove");
  }

  @Test
  void stopEndsAnEndlessPerftButNotTheNextCommand() {
    assertThat(talk("go perft 40", "stop", "go perft 2"))
        .startsWith("info string perft was stopped")
        .endsWith("Nodes searched: 400");
  }

  private static List<String> talk(String... commands) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] input = String.join("\n", commands).getBytes(UTF_8);
    new Uci(new ByteArrayInputStream(input), new PrintStream(bytes, true, UTF_8)).run();
    return bytes.toString(UTF_8).lines().toList();
  }
}
