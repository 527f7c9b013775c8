package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.search.support.DeepHash;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Where Contract looks for rare faults, and patterns that look like faults but are none. */
class ContractEvidenceTest {
  @Test
  void faultsThatFewGamesReachAreFoundInTheQuickGames() {
    assertBroken(
        "the utility gave 5000000",
        new Digits() {
          @Override
          public int utility(String digits, int ply) {
            return isRare(digits) ? 5_000_000 : 0;
          }
        });
    assertBroken(
        "side() is neither",
        new Digits() {
          @Override
          public int side(String digits) {
            return isRare(digits) ? 2 : super.side(digits);
          }
        });
  }

  @Test
  void aTranspositionInTheOpeningIsFound() {
    assertBroken(
        "different positions share a key()",
        new Digits() {
          @Override
          public long key(String digits) {
            return super.key(digits.equals("2100") ? "0120" : digits);
          }

          @Override
          public boolean isOver(String digits) {
            return super.isOver(digits) || digits.equals("2100");
          }
        });
  }

  @Test
  void aTranspositionInTheLastTwoMovesIsFound() {
    assertBroken(
        "different positions share a key()",
        new Digits() {
          @Override
          public long key(String digits) {
            return super.key(digits.replaceFirst("(?<=^.{5})98", "89"));
          }

          @Override
          public int utility(String digits, int ply) {
            return isOver(digits) && digits.endsWith("9") ? 1 : 0;
          }
        });
  }

  @Test
  void aKeyThatTwoDifferentGamesShareIsFound() {
    assertBroken(
        "different positions share a key()",
        new Digits() {
          @Override
          public long key(String digits) {
            return isRare(digits) ? 0 : super.key(digits);
          }

          @Override
          public int utility(String digits, int ply) {
            return isRare(digits) ? digits.charAt(1) : 0;
          }
        });
  }

  @Test
  void oneSideMayWinEveryGameIfItAlwaysMovesLast() {
    assertSound(
        new Digits() {
          @Override
          public int utility(String digits, int ply) {
            return isOver(digits) ? Score.lossAt(ply) : 0;
          }
        });
  }

  @Test
  void oneSideMayWinEveryGameByVariousMargins() {
    assertSound(
        new Digits() {
          @Override
          public boolean isOver(String digits) {
            return super.isOver(digits) || digits.endsWith("9");
          }

          @Override
          public int utility(String digits, int ply) {
            return isOver(digits) ? forSideZero(digits, digits.length()) : 0;
          }
        });
  }

  @Test
  void oneSideMayWinEveryGameOfAChase() {
    // The game goes round in circles until someone plays a 9.
    assertSound(
        new Digits() {
          @Override
          public String next(String digits, Integer move) {
            return (side(digits) == 0 ? "" : "0") + (move == 9 ? 9 : 0);
          }

          @Override
          public boolean isOver(String digits) {
            return digits.endsWith("9");
          }

          @Override
          public List<Integer> moves(String digits) {
            return List.of(0, 1, 9);
          }

          @Override
          public int utility(String digits, int ply) {
            return isOver(digits) ? forSideZero(digits, 1) : 0;
          }
        });
  }

  @Test
  void estimatesMayDriftTogetherAsTheGameGoesOn() {
    assertSound(
        new Digits() {
          @Override
          public int utility(String digits, int ply) {
            return isOver(digits) ? 0 : 100 * (digits.length() - 3) + Math.floorMod(key(digits), 5);
          }
        });
  }

  @Test
  void anEstimateMayBeTooHopefulForASideThatAlwaysLoses() {
    assertSound(
        new Digits() {
          @Override
          public int utility(String digits, int ply) {
            // The more that side 0 expects before its last move, the more it loses by.
            boolean bold = digits.length() >= 6 && digits.charAt(5) >= '5';
            return isOver(digits) ? (bold ? 99 : 1) : digits.length() == 6 ? (bold ? 99 : 1) : -1;
          }
        });
  }

  private static void assertBroken(String fault, Digits game) {
    assertThatThrownBy(() -> assertSound(game)).hasMessageStartingWith(fault);
  }

  private static void assertSound(Digits game) {
    Contract.of(game::start, game).games(1).check();
  }

  /** The sides take turns to write seven digits, and it is a draw. */
  private static class Digits implements StateGame<String, Integer> {
    private static final List<Integer> MOVES = IntStream.range(0, 10).boxed().toList();

    /** One game in twenty ends like this. */
    boolean isRare(String digits) {
      return digits.length() == 7 && digits.charAt(0) == '7' && digits.charAt(2) >= '5';
    }

    int forSideZero(String digits, int score) {
      return side(digits) == 0 ? score : -score;
    }

    @Override
    public String initialState() {
      return "";
    }

    @Override
    public int side(String digits) {
      return digits.length() % 2;
    }

    @Override
    public boolean isOver(String digits) {
      return digits.length() == 7;
    }

    @Override
    public List<Integer> moves(String digits) {
      return MOVES;
    }

    @Override
    public String next(String digits, Integer move) {
      return digits + move;
    }

    @Override
    public int utility(String digits, int ply) {
      return 0;
    }

    @Override
    public long key(String digits) {
      return DeepHash.of(digits);
    }

    @Override
    public int maxMoves() {
      return MOVES.size();
    }
  }
}
