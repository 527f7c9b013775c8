package dev.plywood.dots.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.dots.engine.Progress.Kind;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.DotsPosition;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.dots.rules.Turns;
import dev.plywood.search.Contract;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
  private static final String THREE_ROWS =
      "(0,1),(1,2),(2,3),(4,5),(5,6),(6,7),(8,9),(9,10),(10,11),(12,13),(13,14),(14,15)";

  private final Engine engine = Engine.builder().tableMegabytes(4).build();

  @Test
  void thePlainRulesKeepTheContract() {
    Board empty = Board.empty(Grid.COURSE);
    Contract.of(() -> new DotsPosition(empty, Mark.X), new BoxCount()).depth(3).check();
  }

  @Test
  void theGraphOfChainsKeepsTheContract() {
    Contract.of(() -> position(Board.empty(new Grid(3, 4))), new ControlHeuristic()).check();
  }

  @Test
  void robotDeclinesTheLastTwoBoxesOfALongChain() {
    Board board = Board.parse(Grid.COURSE, "([" + THREE_ROWS + ",(0,4)], [])");
    assertThat(turn(board)).isEqualTo("(1,5) (3,7)");
  }

  @Test
  void robotTakesEverythingWhenControlIsWorthNothing() {
    Board board = Board.parse(new Grid(1, 3), "([(0,1),(1,2),(2,3),(4,5),(5,6),(6,7),(0,4)],[])");
    assertThat(turn(board)).isEqualTo("(1,5) (2,6) (3,7)");
  }

  @Test
  void robotOpensAChainOfTwoInTheMiddle() {
    String rows = "(0,1),(1,2),(3,4),(4,5),(6,7),(7,8)";
    assertThat(turn(Board.parse(new Grid(2, 2), "([" + rows + "],[])"))).isIn("(1,4)", "(4,7)");
  }

  @Test
  void aChainHasOneKeyHoweverItWinds() {
    Board straight =
        Board.parse(new Grid(1, 4), "([(0,1),(1,2),(2,3),(3,4),(5,6),(6,7),(7,8),(8,9)],[])");
    Board bent = Board.parse(new Grid(2, 2), "([(0,1),(1,2),(2,5),(5,8),(7,8),(6,7),(3,4)],[])");
    assertThat(position(bent).key()).isEqualTo(position(straight).key());
  }

  @Test
  void theHeuristicKnowsThatOpeningLongChainsLoses() {
    Board board = Board.parse(Grid.COURSE, "([" + THREE_ROWS + "], [])");
    assertThat(new ControlHeuristic().score(position(board), 0)).isEqualTo(-ChainPosition.BOX);
  }

  @Test
  void theHeuristicCountsWhoRunsOutOfShortChains() {
    // A chain of one and a chain of three: the mover gives away the one and gets the three.
    String edges = "(1,5),(4,5),(5,6),(6,7),(8,9),(9,10),(10,11),(1,2),(2,3),(2,6),(3,7)";
    Board board = Board.parse(new Grid(2, 3), "([" + edges + "], [(x,1),(o,2)])");
    assertThat(new ControlHeuristic().score(position(board), 0)).isEqualTo(2 * ChainPosition.BOX);
  }

  @Test
  void trapsLeaveTheOpponentMoreSafeLookingErrors() {
    Engine plain = Engine.builder().tableMegabytes(4).traps(false).build();
    Random random = new Random(3);
    double withTraps = 0;
    double without = 0;
    for (int i = 0; i < 40; i++) {
      Board board = BruteForce.quietBoard(Grid.COURSE, 17, random);
      withTraps +=
          shareOfErrors(
              board.draw(engine.plan(board, Mark.X, TurnBudget.UNLIMITED).edges(), Mark.X));
      without +=
          shareOfErrors(
              board.draw(plain.plan(board, Mark.X, TurnBudget.UNLIMITED).edges(), Mark.X));
    }
    assertThat(withTraps).isGreaterThan(1.1 * without);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1x10", "5x5", "10x10"})
  void everyTurnIsWholeAndLegalHoweverSmallTheBudget(String size) {
    List<TurnBudget> budgets =
        List.of(
            TurnBudget.of(Duration.ZERO),
            TurnBudget.ofNodes(300),
            TurnBudget.UNLIMITED.stopWhen(() -> true));
    Board board = Board.empty(Grid.parse(size));
    for (int turn = 0; !board.isFull(); turn++) {
      Mark mover = Mark.values()[turn % 2];
      List<Integer> edges = engine.plan(board, mover, budgets.get(turn % 3)).edges();
      Board next = board.draw(edges, mover);
      assertThat(Turns.between(board, next, mover)).hasSameElementsAs(edges);
      assertThat(Turns.isComplete(board, edges, mover)).isTrue();
      board = next;
    }
  }

  @Test
  void aLosingMoveIsRefutedWhicheverThreadGetsThereFirst() {
    ChainPosition position = position(Board.empty(Grid.COURSE));
    int move = position.graph().chains[0];
    for (int i = 0; i < 20; i++) {
      Searcher searcher = new Searcher(4, 1);
      searcher.startTurn(TurnBudget.UNLIMITED);
      // The second time, the table has the answer and any thread may be first to give it.
      assertThat(searcher.reaches(position, move, ChainPosition.BOX)).contains(false);
      assertThat(searcher.reaches(position, move, ChainPosition.BOX)).contains(false);
    }
  }

  @Test
  void progressClosesInOnTheValueFromBothSides() {
    List<Progress> steps = new ArrayList<>();
    Engine.builder().onProgress(steps::add).build().value(Board.empty(Grid.COURSE));
    assertThat(steps)
        .anyMatch(step -> step.kind() == Kind.LOWER_BOUND && step.value() == -3)
        .anyMatch(step -> step.kind() == Kind.UPPER_BOUND && step.value() == -3)
        .allMatch(
            step -> step.kind() == Kind.UPPER_BOUND ? step.value() >= -3 : step.value() <= -3);
  }

  private double shareOfErrors(Board board) {
    int value = engine.value(board);
    return board.openEdges().stream()
        .filter(board::isSafe)
        .mapToInt(edge -> -engine.value(board.draw(edge, Mark.O)) < value ? 1 : 0)
        .average()
        .orElse(0);
  }

  private String turn(Board board) {
    return Turns.names(board.grid(), engine.plan(board, Mark.X, TurnBudget.UNLIMITED).edges());
  }

  private static ChainPosition position(Board board) {
    return ChainPosition.of(board, Captures.on(board));
  }
}
