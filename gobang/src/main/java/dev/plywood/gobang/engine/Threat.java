package dev.plywood.gobang.engine;

/** What a stone's {@linkplain Shape shapes} in all four directions add up to, weakest first. */
final class Threat {
  static final int NONE = 0;

  /** Two open threes: it wins unless the opponent can play fours. */
  static final int DOUBLE_THREE = 1;

  /** A four that builds nothing else. */
  static final int LONE_FOUR = 2;

  /** A four that also makes an open two or a three, so that more threats may follow. */
  static final int BUILDING_FOUR = 3;

  /** A four with an open three: it wins unless the forced block makes a four. */
  static final int FOUR_THREE = 4;

  /** An open four, or two fours: it wins unless the opponent has a five to play. */
  static final int OPEN_FOUR = 5;

  static final int FIVE = 6;

  /** A power of two, so that indexing by colour and threat is a shift. */
  static final int LIMIT = 8;

  /** How many combinations of four shapes there are, whichever direction has which. */
  static final int COMBINATIONS = 715;

  private static final byte[] THREATS = new byte[1 << 16];
  private static final char[] COMBINATION = new char[1 << 16];

  static {
    char next = 0;
    for (int a = 0; a < Shape.COUNT; a++) {
      for (int b = a; b < Shape.COUNT; b++) {
        for (int c = b; c < Shape.COUNT; c++) {
          for (int d = c; d < Shape.COUNT; d++) {
            fillEveryOrder(a, b, c, d, next++);
          }
        }
      }
    }
  }

  private Threat() {}

  /** The threat that one colour's four shapes make. */
  static int of(int shapes) {
    return THREATS[shapes];
  }

  /** A number below {@link #COMBINATIONS} for one colour's four shapes. */
  static int combination(int shapes) {
    return COMBINATION[shapes];
  }

  private static int classify(int best, int second) {
    return switch (best) {
      case Shape.FIVE -> FIVE;
      case Shape.OPEN_FOUR -> OPEN_FOUR;
      case Shape.FOUR ->
          switch (second) {
            case Shape.FOUR -> OPEN_FOUR;
            case Shape.OPEN_THREE -> FOUR_THREE;
            case Shape.THREE, Shape.OPEN_TWO -> BUILDING_FOUR;
            default -> LONE_FOUR;
          };
      default -> second == Shape.OPEN_THREE ? DOUBLE_THREE : NONE;
    };
  }

  /** Enters a combination, given weakest first, in the tables for each order of its directions. */
  private static void fillEveryOrder(int a, int b, int c, int d, char combination) {
    byte threat = (byte) classify(d, c);
    for (int i = 0; i < 16; i += 4) {
      for (int j = 0; j < 16; j += 4) {
        for (int k = 0; k < 16 && i != j; k += 4) {
          if (k != i && k != j) {
            // The four shifts are 0, 4, 8 and 12, so the last is what the others leave of 24.
            int packed = a << i | b << j | c << k | d << (24 - i - j - k);
            THREATS[packed] = threat;
            COMBINATION[packed] = combination;
          }
        }
      }
    }
  }
}
