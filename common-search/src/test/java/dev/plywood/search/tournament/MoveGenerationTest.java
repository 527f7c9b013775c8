package dev.plywood.search.tournament;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveGenerationTest {
  private final Tree tree = new Tree(4);
  private final List<Integer> stagesAsked = new ArrayList<>();

  @Test
  void movesComeStageByStageAndByPriorityWithinOne() {
    Spy spy = new Staged(false);

    spy.searchFor(10, 1);

    assertThat(spy.paths()).containsExactly("", "1", "0", "3", "2");
  }

  @Test
  void aCutoffSavesGeneratingTheLaterStages() {
    tree.worth("0", 10);

    new Staged(false).searchFor(10, 1);

    assertThat(stagesAsked).containsExactly(0);
  }

  @Test
  void aTableMoveGoesFirstInItsStageOrBeforeAllIfThePolicyVouchesForIt() {
    Spy wary = new Staged(false).knowing(2, 0, 0, Entry.LOWER);
    Spy trusting = new Staged(true).knowing(2, 0, 0, Entry.LOWER);

    wary.searchFor(10, 1);
    trusting.searchFor(10, 1);

    assertThat(wary.paths()).containsExactly("", "1", "0", "2", "3");
    assertThat(trusting.paths()).containsExactly("", "2", "1", "0", "3");
  }

  @Test
  void aCutoffByAVouchedMoveSavesAllGeneration() {
    tree.worth("2", 10);

    new Staged(true).knowing(2, 0, 0, Entry.LOWER).searchFor(10, 1);

    assertThat(stagesAsked).isEmpty();
  }

  @Test
  void byDefaultAnIllegalTableMoveIsNeverPlayed() {
    Spy spy = new Spy(tree, false).knowing(9, 0, 0, Entry.LOWER);

    spy.searchFor(10, 1);

    assertThat(spy.paths()).containsExactly("", "0", "1", "2", "3");
  }

  @Test
  void aMoveThatCausedACutoffRisesAndThoseTriedBeforeItSink() {
    assertThat(orderAfterACutoffByTwo(new Spy(tree, false))).containsExactly("2", "3", "0", "1");
  }

  @Test
  void movesWithOneHistoryKeyRiseTogetherAndANegativeKeyHasNoHistory() {
    assertThat(orderAfterACutoffByTwo(keyedBy(move -> move == 3 ? 2 : move == 1 ? -1 : move)))
        .containsExactly("2", "3", "1", "0");
    assertThat(orderAfterACutoffByTwo(keyedBy(move -> -1))).containsExactly("0", "1", "2", "3");
  }

  @Test
  void byDefaultEachMoveOfEachSideHasItsOwnHistory() {
    Policy<Tree> policy = new Policy<>() {};
    List<Integer> keys = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      List.of(0, 1, 2).forEach(move -> keys.add(policy.historyKey(tree, move)));
      tree.make(0);
    }

    assertThat(keys).doesNotHaveDuplicates().allMatch(key -> key >= 0);
  }

  @Test
  void onlyAQuietMoveBecomesTheKillerAndOnlyThenAreQuietMovesBlamed() {
    assertThat(orderAfterACutoffByTwo(withCaptures(List.of()))).containsExactly("2", "0", "1", "3");
    assertThat(orderAfterACutoffByTwo(withCaptures(List.of(2))))
        .containsExactly("0", "1", "2", "3");
  }

  @Test
  void withoutKillersThePrioritiesKeepTheirOrder() {
    Spy spy =
        new Spy(tree, false) {
          @Override
          public void generate(Tree position, Node node, int stage, MoveList moves) {
            List.of(0, 1, 2, 3).forEach(move -> moves.add(move, -1000 * move));
          }

          @Override
          public boolean usesKillers() {
            return false;
          }
        };

    assertThat(orderAfterACutoffByTwo(spy)).containsExactly("0", "1", "2", "3");
  }

  @Test
  void aCutoffByACaptureBlamesOnlyOtherCaptures() {
    Spy spy = withCaptures(List.of(0, 2));

    orderAfterACutoffByTwo(spy);

    assertThat(List.of(0, 1, 2, 3))
        .map(move -> spy.worker.history.of(spy.historyKey(tree, move), false, 0, 0))
        .containsExactly(-History.bonus(1, false), 0, History.bonus(1, false), 0);
  }

  @ParameterizedTest
  @CsvSource({"false, 1, 0", "true, 1, 3", "false, 0, 3"})
  void inASolveHistoryOnlyBreaksTiesUnlessThePolicyAsksForMore(
      boolean withHistory, int firstMovesLead, int expected) {
    List<String> paths = new ArrayList<>();
    Policy<Tree> policy =
        new Policy<>() {
          @Override
          public void generate(Tree position, Node node, int stage, MoveList moves) {
            List.of(0, 1, 2, 3).forEach(move -> moves.add(move, move == 0 ? firstMovesLead : 0));
          }

          @Override
          public int verdict(Tree position, Node node) {
            paths.add(position.path());
            return Score.UNKNOWN;
          }

          @Override
          public boolean solvesWithHistory() {
            return withHistory || Policy.super.solvesWithHistory();
          }
        };

    // Only move 3 refutes the first move, and the question is what is tried against the second.
    solve(tree.lasting(3).worth("03", -5), policy);

    assertThat(paths.get(paths.indexOf("1") + 1)).isEqualTo("1" + expected);
  }

  @Test
  void lookingUpALargeNodesMovesInTheTableSavesNodes() {
    Position game = CONNECT_FOUR.start();
    "33333324065122244221".chars().forEach(column -> game.make(column - '0'));
    Policy<Position> neverLarge =
        new Policy<>() {
          @Override
          public boolean isLarge(Position position, Node node) {
            return false;
          }
        };
    TournamentSearch.Builder<Position> builder = TournamentSearch.builder(CONNECT_FOUR);
    Limits limits = Limits.builder().toEnd().depth(1).build();

    Result looking = builder.build().search(game, limits);
    Result blind = builder.policy(() -> neverLarge).build().search(game, limits);

    assertThat(looking.score()).isEqualTo(blind.score());
    assertThat(looking.nodes()).isLessThan(blind.nodes());
  }

  @Test
  void aMoveThatIsLeftToAnotherThreadComesOnceMoreAfterAllTheOthers() {
    Worker<Tree> worker = new Staged(false).worker;
    Frame node = worker.node(1);
    MovePicker<Tree> picker = worker.startMoves(node);
    List<Integer> order = new ArrayList<>();
    List<Integer> firstsOfStages = new ArrayList<>();

    while (picker.next()) {
      order.add(node.move);
      if (picker.isFirstOfStage()) {
        firstsOfStages.add(node.move);
      }
      if (node.move % 2 == 0 && picker.canDefer()) {
        picker.defer();
      }
    }

    assertThat(order).containsExactly(1, 0, 3, 2, 0, 2);
    assertThat(firstsOfStages).containsExactly(1, 3);
  }

  @Test
  void aNodeTellsThePolicyAboutItsCurrentMove() {
    List<String> seen = new ArrayList<>();
    Spy spy =
        new Spy(tree.worth("0", 10), false) {
          @Override
          public void generate(Tree position, Node node, int stage, MoveList moves) {
            moves.add(0, -9000);
            moves.add(1, 9000);
          }

          @Override
          public boolean isQuiet(Tree position, int move) {
            return move == 0;
          }

          @Override
          public int extension(Tree position, Node node, int move) {
            seen.add(node.movePriority() + " " + node.isQuietMove() + " " + node.moveHistory());
            return 0;
          }
        };
    spy.searchFor(10, 1);
    spy.worker.table.clear();

    spy.searchFor(10, 1);

    assertThat(seen)
        .containsExactly("9000 false 0", "-9000 true 0", "9000 false -100", "-9000 true 300");
  }

  @Test
  void aGameBringsItsOwnPolicy() {
    Game<Tree> game =
        new Game<>() {
          @Override
          public Tree start() {
            return tree;
          }

          @Override
          public int score(Tree position, int ply) {
            return 0;
          }

          @Override
          public Policy<Tree> policy() {
            return new Staged(false);
          }
        };

    assertThat(TournamentSearch.builder(game).build().search(tree, 1).move()).isEqualTo(1);
  }

  private static void solve(Tree tree, Policy<Tree> policy) {
    TournamentSearch.builder(Tree::score)
        .policy(() -> policy)
        .tableMegabytes(1)
        .build()
        .search(tree, Limits.builder().toEnd().depth(1).build());
  }

  private List<String> orderAfterACutoffByTwo(Spy spy) {
    tree.worth("2", 10);
    spy.searchFor(10, 1);
    spy.worker.table.clear();
    spy.searchFor(20, 1);
    return spy.paths().subList(1, 5);
  }

  private Spy keyedBy(IntUnaryOperator key) {
    return new Spy(tree, false) {
      @Override
      public int historyKey(Tree position, int move) {
        return key.applyAsInt(move);
      }
    };
  }

  /** Priorities far enough apart for a killer to cross, but not for one cut-off's history. */
  private Spy withCaptures(List<Integer> captures) {
    return new Spy(tree, false) {
      @Override
      public void generate(Tree position, Node node, int stage, MoveList moves) {
        List.of(0, 1, 2, 3).forEach(move -> moves.add(move, -1000 * move));
      }

      @Override
      public boolean isQuiet(Tree position, int move) {
        return !captures.contains(move);
      }
    };
  }

  /** Moves 1 and 0, and then in a second stage 3 and 2. */
  private final class Staged extends Spy {
    private final boolean vouches;

    Staged(boolean vouches) {
      super(tree, false);
      this.vouches = vouches;
    }

    @Override
    public int stages() {
      return 2;
    }

    @Override
    public void generate(Tree position, Node node, int stage, MoveList moves) {
      stagesAsked.add(stage);
      moves.add(2 * stage, 0);
      moves.add(2 * stage + 1, 1);
    }

    @Override
    public boolean vouchesFor(Tree position, int move) {
      return vouches;
    }
  }
}
