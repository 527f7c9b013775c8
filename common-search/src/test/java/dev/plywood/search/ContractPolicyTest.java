package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.search.tournament.RootMove;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;

/** The mistakes in a policy that Contract names. */
class ContractPolicyTest {
  @Test
  void passesAPolicyThatKnowsTheGame() {
    Policy<Matches> sound =
        new Passing() {
          @Override
          public boolean vouchesFor(Matches pile, int move) {
            return move >= 1 && move <= Math.min(2, pile.matches);
          }

          @Override
          public int verdict(Matches pile, Node node) {
            return pile.matches == 3 ? Score.lossAt(node.ply() + 4) : Score.UNKNOWN;
          }
        };

    Contract.of(Matches::new, Matches::score).policy(() -> sound).check();
  }

  @Test
  void catchesAnIllegalOrRepeatedMove() {
    assertBroken(
            new Policy<>() {
              @Override
              public void generate(Matches pile, Node node, int stage, MoveList moves) {
                moves.add(1, 0);
                moves.add(2, 0);
              }
            })
        .hasMessageStartingWith(
            "the policy's generate() gives move number 2 in a search, after the moves [");
    assertBroken(
            new Policy<>() {
              @Override
              public void generateForcing(Matches pile, Node node, MoveList moves) {
                moves.add(1, 0);
                moves.add(1, 0);
              }
            })
        .hasMessageStartingWith("the policy's generateForcing() gives move number 1");
  }

  @Test
  void catchesAMoveThatIsVouchedForUnseen() {
    assertBroken(
            new Policy<>() {
              @Override
              public boolean vouchesFor(Matches pile, int move) {
                return true;
              }
            })
        .hasMessageStartingWith("the policy's vouchesFor() accepts the illegal move number 2");
  }

  @Test
  void catchesAColumnThatIsLeftOut() {
    Policy<Position> sixColumns =
        new Policy<>() {
          @Override
          public void generate(Position game, Node node, int stage, MoveList moves) {
            for (int column : RootMove.legalMoves(game)) {
              if (column < 6) {
                moves.add(column, 0);
              }
            }
          }
        };

    assertThatThrownBy(
            Contract.of(CONNECT_FOUR::start, CONNECT_FOUR).games(2).policy(() -> sixColumns)::check)
        .hasMessageContaining("generate() leaves out a move that matters");
  }

  @Test
  void catchesAWrongVerdict() {
    assertBroken(
            new Policy<>() {
              @Override
              public int verdict(Matches pile, Node node) {
                return 0;
              }
            })
        .hasMessageMatching(
            "with the policy TournamentSearch proves a score of 0, but AlphaBeta proves a (win|loss) by \\d, .*");
  }

  @Test
  void catchesAPolicyThatLeavesAMoveMade() {
    assertBroken(
            new Policy<>() {
              @Override
              public boolean isThreatened(Matches pile) {
                pile.make(1);
                return false;
              }
            })
        .hasMessageStartingWith(
            "the policy's isThreatened() changes the position, after the moves []");
  }

  @Test
  void catchesAPassThatIsNotMadeOrNotTakenBack() {
    assertBroken(
            new Passing() {
              @Override
              public void pass(Matches pile) {}
            })
        .hasMessageStartingWith("the policy's pass() does not change the side");
    assertBroken(
            new Passing() {
              @Override
              public void unpass(Matches pile) {}
            })
        .hasMessageStartingWith("the policy's unpass() does not restore");
  }

  @Test
  void aWholeGameBringsItsPolicy() {
    Kalah game =
        new Kalah() {
          @Override
          public Policy<StatePosition<Board, Integer>> policy() {
            return new Policy<>() {
              @Override
              public int stages() {
                throw new IllegalStateException("no stages");
              }
            };
          }
        };

    assertThatThrownBy(Contract.of(game).games(1)::check).hasRootCauseMessage("no stages");
  }

  private static AbstractThrowableAssert<?, ?> assertBroken(Policy<Matches> policy) {
    return assertThatThrownBy(Contract.of(Matches::new, Matches::score).policy(() -> policy)::check)
        .isInstanceOf(AssertionError.class);
  }

  /** A policy that tries null moves. */
  private static class Passing implements Policy<Matches> {
    @Override
    public boolean isSelective() {
      return true;
    }

    @Override
    public int passReduction(Matches pile, Node node) {
      return 1;
    }

    @Override
    public void pass(Matches pile) {
      pile.side ^= 1;
    }

    @Override
    public void unpass(Matches pile) {
      pile.side ^= 1;
    }
  }
}
