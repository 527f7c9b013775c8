package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;

/** Contract's settings, and the mistakes in a game's rules that it names. */
class ContractTest {
  @Test
  void passesSoundGames() {
    Contract.of(Matches::new, Matches::score).depth(4).check();
    Contract.of(new Kalah()).games(3).check();
    Contract.of(new Pig()).games(3).check();
  }

  @Test
  void passesRandomGraphsWithExtraTurnsRewardsAndChance() {
    for (int i = 0; i < 10; i++) {
      long seed = i;
      Contract.of(() -> new RandomGame(seed), RandomGame::score).games(1).check();
      Contract.of(() -> new RandomDiceGame(seed), RandomDiceGame::score).games(1).check();
    }
  }

  @Test
  void refusesSettingsThatWouldTestNothing() {
    Contract<Matches> contract = Contract.of(Matches::new, Matches::score);

    assertThatIllegalArgumentException().isThrownBy(() -> contract.games(0));
    assertThatIllegalArgumentException().isThrownBy(() -> contract.plies(0));
    assertThatIllegalArgumentException().isThrownBy(() -> contract.depth(0));
  }

  @Test
  void theSeedChoosesTheGames() {
    assertThat(pilesSeen(1)).isEqualTo(pilesSeen(1)).isNotEqualTo(pilesSeen(2));
  }

  @Test
  void catchesAnUndoThatForgetsTheTurn() {
    assertBroken(
        "unmake() does not restore the position after 1, after the moves []. Likely cause: unmake",
        () ->
            new Matches() {
              @Override
              public void unmake(int move) {
                matches += move;
              }
            });
  }

  @Test
  void catchesANextStateThatChangesTheOldOne() {
    Kalah careless =
        new Kalah() {
          @Override
          public Board next(Board board, Integer move) {
            Board next = super.next(board, move);
            System.arraycopy(next.seeds(), 0, board.seeds(), 0, next.seeds().length);
            return next;
          }
        };

    assertThatThrownBy(Contract.of(careless)::check).hasMessageContaining("next() changes the old");
  }

  @Test
  void catchesAmbiguousNotation() {
    assertBroken(
        "parseMove() does not read back take",
        () ->
            new Matches() {
              @Override
              public String notation(int move) {
                return "take";
              }
            });
    assertBroken(
        "parseMove() does not read back 1",
        () ->
            new Matches() {
              @Override
              public int parseMove(String text) {
                return super.parseMove("x");
              }
            });
  }

  @Test
  void catchesAnEndThatIsNotAnnounced() {
    assertBroken(
            "isOver() disagrees with moves()",
            () ->
                new Matches() {
                  @Override
                  public boolean isOver() {
                    return matches <= 1;
                  }
                })
        .hasMessageContaining("goes on offering moves");
    assertBroken(
            "isOver() disagrees with moves()",
            () ->
                new Matches() {
                  @Override
                  public boolean isOver() {
                    return false;
                  }
                })
        .hasMessageContaining("must be given a pass");
  }

  @Test
  void catchesSidesNumberedFromOne() {
    assertBroken(
        "side() is neither 0 nor 1, after the moves [",
        () ->
            new Matches() {
              @Override
              public int side() {
                return side + 1;
              }
            });
  }

  @Test
  void catchesNegativeAndRepeatedMoves() {
    assertBroken("a move is negative", () -> offering(0, -1));
    assertBroken("a move is listed twice", () -> offering(0, 0));
  }

  @Test
  void catchesAKeyThatChangesByItself() {
    assertBroken(
        "asking for the key, the moves or the score twice gives two answers",
        () ->
            new Matches() {
              private long calls;

              @Override
              public long key() {
                return calls++;
              }
            });
  }

  @Test
  void catchesAMirrorThatIsNotUndone() {
    assertBroken(
        "fromCanonical() does not undo toCanonical() for 1",
        () ->
            new Matches() {
              @Override
              public int toCanonical(int move) {
                return 3 - move;
              }
            });
  }

  @Test
  void catchesAWrongBoundOnTheLength() {
    assertBroken(
        "maxPliesLeft() does not fall after 1",
        () ->
            new Matches() {
              @Override
              public int maxPliesLeft() {
                return 9;
              }
            });
    assertBroken(
        "maxPliesLeft() ran out early",
        () ->
            new Matches() {
              @Override
              public int maxPliesLeft() {
                return matches - 8;
              }
            });
  }

  @Test
  void catchesProbabilitiesThatAreNone() {
    assertThatThrownBy(Contract.of(pigWithOdds(0, 0, 0))::check)
        .hasMessageContaining("the probabilities sum to 0.0, after the moves [")
        .hasMessageContaining("roll]");
    assertThatThrownBy(Contract.of(pigWithOdds(1, 1, -1))::check)
        .hasMessageStartingWith("a probability is negative");
  }

  @Test
  void catchesAStartThatIsNotNew() {
    Matches only = new Matches();

    assertBroken("start() gives the same position twice", () -> only);
  }

  @Test
  void catchesAGameThatCannotBeReplayed() {
    Pig shifty =
        new Pig() {
          private int starts;

          @Override
          public Table initialState() {
            return new Table(starts++ % 8, 0, 0, 0, false);
          }
        };

    assertThatThrownBy(Contract.of(shifty)::check)
        .hasMessageStartingWith("the same moves from a new start() reach a different position");
  }

  @Test
  void catchesMovesThatAreNamedByTheirAddress() {
    Game<Matches> nameless =
        new Matches.Rules() {
          @Override
          public Matches start() {
            return new Matches() {
              @Override
              public String notation(int move) {
                return move + "@" + System.identityHashCode(this);
              }
            };
          }
        };

    assertThatThrownBy(Contract.of(nameless)::check).hasMessageContaining("no toString()");
  }

  @Test
  void catchesACopyThatIsWrongOrShared() {
    assertThatThrownBy(Contract.of(copiedBy(pile -> new Matches()))::check)
        .hasMessageStartingWith("a copy differs from its original");
    assertThatThrownBy(Contract.of(copiedBy(pile -> pile))::check)
        .hasMessageStartingWith("a move on a copy changes the original");
  }

  @Test
  void anExceptionComesWithTheMovesThatRaisedIt() {
    ArithmeticException thrown = new ArithmeticException("oops");

    assertBroken(
            "the game threw java.lang.ArithmeticException: oops, at or after the moves [2]",
            () ->
                new Matches() {
                  @Override
                  public void make(int move) {
                    if (move == 2) {
                      throw thrown;
                    }
                    super.make(move);
                  }
                })
        .hasCause(thrown);
    assertBroken(
        "the game threw java.lang.ArithmeticException: oops, while",
        () -> {
          throw thrown;
        });
  }

  private static AbstractThrowableAssert<?, ?> assertBroken(String fault, Supplier<Matches> game) {
    return assertThatThrownBy(Contract.of(game, Matches::score)::check)
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith(fault);
  }

  private static List<Integer> pilesSeen(long seed) {
    List<Integer> piles = new ArrayList<>();
    Utility<Matches> spy =
        (pile, ply) -> {
          piles.add(pile.matches);
          return pile.score(ply);
        };
    Contract.of(Matches::new, spy).games(1).plies(1).seed(seed).check();
    return piles;
  }

  private static Matches offering(int... moves) {
    return new Matches() {
      @Override
      public int moves(int[] buffer) {
        System.arraycopy(moves, 0, buffer, 0, moves.length);
        return moves.length;
      }
    };
  }

  private static Pig pigWithOdds(double... odds) {
    return new Pig() {
      @Override
      public double probability(Table table, String face) {
        return odds[Integer.parseInt(face) - 1];
      }
    };
  }

  private static Game<Matches> copiedBy(UnaryOperator<Matches> copy) {
    return new Matches.Rules() {

      @Override
      public Optional<UnaryOperator<Matches>> copier() {
        return Optional.of(copy);
      }
    };
  }
}
