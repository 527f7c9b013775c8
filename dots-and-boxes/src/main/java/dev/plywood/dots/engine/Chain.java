package dev.plywood.dots.engine;

/**
 * Packs a chain into an {@code int}: its two ends, its length in boxes, and the edge that opens it.
 *
 * <p>A chain is a run of boxes that have two open sides each. An end is the border, or a
 * <em>joint</em>: a box with three or four. A lone edge between two ends is a chain of length 0.
 */
final class Chain {
  /** The end of a chain that runs off the board. */
  static final int BORDER = 0;

  /** Both ends of a loop, which touches nothing. */
  static final int LOOP = 1;

  /** Joints are numbered from here. */
  static final int FIRST_JOINT = 2;

  /** From this length, whoever is given a chain may double-deal: decline its last two boxes. */
  static final int LONG = 3;

  private static final int EDGE_BITS = 8;
  private static final int FIELD_BITS = 7;
  private static final int FIELD = (1 << FIELD_BITS) - 1;
  private static final int ENDS_SHIFT = EDGE_BITS + FIELD_BITS;

  /** The lowest number that is no chain. */
  static final int LIMIT = 1 << (ENDS_SHIFT + 2 * FIELD_BITS);

  private Chain() {}

  static int of(int end, int otherEnd, int length, int edge) {
    int ends = Math.min(end, otherEnd) << FIELD_BITS | Math.max(end, otherEnd);
    return ends << ENDS_SHIFT | length << EDGE_BITS | edge;
  }

  static int lowEnd(int chain) {
    return chain >>> (ENDS_SHIFT + FIELD_BITS);
  }

  static int highEnd(int chain) {
    return chain >>> ENDS_SHIFT & FIELD;
  }

  /** Both ends as one number, which parallel chains share. */
  static int ends(int chain) {
    return chain >>> ENDS_SHIFT;
  }

  /** The ends and the length as one number. */
  static int shape(int chain) {
    return chain >>> EDGE_BITS;
  }

  static boolean touches(int chain, int joint) {
    return lowEnd(chain) == joint || highEnd(chain) == joint;
  }

  static int otherEnd(int chain, int end) {
    return lowEnd(chain) + highEnd(chain) - end;
  }

  static int length(int chain) {
    return chain >>> EDGE_BITS & FIELD;
  }

  /**
   * An edge of the real board in this chain. In a chain that has not been joined to another, it is
   * the best one to open it by.
   */
  static int edge(int chain) {
    return chain & ((1 << EDGE_BITS) - 1);
  }

  static boolean isLoop(int chain) {
    return lowEnd(chain) == LOOP;
  }

  /** The chain that two others become when the joint between them has no third side left. */
  static int join(int first, int second, int joint) {
    int length = length(first) + 1 + length(second);
    int edge = Math.min(edge(first), edge(second));
    return of(otherEnd(first, joint), otherEnd(second, joint), length, edge);
  }
}
