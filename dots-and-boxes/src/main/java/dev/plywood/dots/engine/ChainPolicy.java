package dev.plywood.dots.engine;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Score;

/** Which chains are worth opening, in what order, and which nodes need no search. */
final class ChainPolicy implements Policy<ChainPosition> {
  // The order of moves, on the scale of the search's history. Giving few boxes away counts most.
  // Next come removing joints, making long chains and cutting through the middle, which all make
  // the tree smaller.
  private static final int PER_BOX_GIVEN = -30_000;
  private static final int PER_JOINT_REMOVED = 10_000;
  private static final int AWAY_FROM_BORDER = 10_000;
  private static final int PER_LONG_CHAIN_MADE = 15_000;
  private static final int OFF_CENTRE = -3000;

  /** With fewer chains, hashing every child for an enhanced transposition cut-off does not pay. */
  private static final int MANY_CHAINS = 8;

  /** Short chains come first, and then the long ones, which give up control and seldom pay. */
  @Override
  public int stages() {
    return 2;
  }

  @Override
  public void generate(ChainPosition position, Node node, int stage, MoveList moves) {
    if (position.offer() > 0) {
      if (stage == 0) {
        moves.add(ChainPosition.DECLINE, 1);
        moves.add(ChainPosition.TAKE, 0);
      }
      return;
    }
    ChainGraph graph = position.graph();
    // A 64-bit Bloom filter finds the few chains that may have a parallel one.
    long seen = 0;
    long parallel = 0;
    for (int i = 0; i < graph.count; i++) {
      parallel |= seen & bitOfEnds(graph.chains[i]);
      seen |= bitOfEnds(graph.chains[i]);
    }
    for (int i = 0; i < graph.count; i++) {
      int chain = graph.chains[i];
      boolean isLong = Chain.length(chain) >= Chain.LONG;
      if (isLong == (stage == 1)
          && ((parallel & bitOfEnds(chain)) == 0 || !isDominated(graph, chain))) {
        moves.add(chain, priority(position, chain));
      }
    }
  }

  /**
   * Whether another chain between the same two ends is at least as good to open. One of equal
   * length is the same move, like the two edges of a corner. Among long chains the shortest is
   * best: giving away one more box costs one for certain, while leaving it on the board costs one
   * at most. That also holds for short chains that touch no joint, as they can never become long.
   */
  private static boolean isDominated(ChainGraph graph, int chain) {
    boolean isLone = Chain.highEnd(chain) == Chain.BORDER;
    int shortest =
        Chain.length(chain) >= Chain.LONG ? Chain.LONG : isLone ? 1 : Chain.length(chain);
    for (int i = 0; i < graph.count; i++) {
      int other = graph.chains[i];
      if (Chain.ends(other) == Chain.ends(chain)
          && other < chain
          && Chain.length(other) >= shortest) {
        return true;
      }
    }
    return false;
  }

  /** The higher this is, the smaller the tree after the chain is opened is likely to be. */
  static int priority(ChainPosition position, int chain) {
    ChainGraph graph = position.graph();
    return PER_BOX_GIVEN * Chain.length(chain)
        + priorityAt(graph, Chain.lowEnd(chain), chain)
        + priorityAt(graph, Chain.highEnd(chain), chain)
        + OFF_CENTRE * position.grid().offCentre(Chain.edge(chain))
        + (Chain.lowEnd(chain) == Chain.BORDER ? 0 : AWAY_FROM_BORDER);
  }

  private static int priorityAt(ChainGraph graph, int end, int chain) {
    if (graph.degree(end) != 3) {
      return 0;
    }
    int joined = graph.lengthAt(end) - Chain.length(chain) + 1;
    return PER_JOINT_REMOVED + (joined >= Chain.LONG ? PER_LONG_CHAIN_MADE : 0);
  }

  private static long bitOfEnds(int chain) {
    return 1L << ((Chain.ends(chain) * 0x9E3779B1) >>> 26);
  }

  @Override
  public int historyKey(ChainPosition position, int move) {
    int kind = 2 * Math.min(Chain.LONG, Chain.length(move)) + position.side();
    return move >= ChainPosition.TAKE ? -1 : 8 * Chain.edge(move) + kind;
  }

  @Override
  public boolean isLarge(ChainPosition position, Node node) {
    return position.graph().count >= MANY_CHAINS;
  }

  @Override
  public boolean solvesWithHistory() {
    return true;
  }

  @Override
  public int verdict(ChainPosition position, Node node) {
    int most = ChainPosition.BOX * position.boxes();
    // Taking and declining an offer have opposite values, so the better one is worth at least 0.
    // An odd number of boxes cannot be shared evenly.
    int least = position.offer() > 0 ? most % (2 * ChainPosition.BOX) : -most;
    if (least >= node.beta()) {
      return least;
    }
    return most <= node.alpha() ? most : Score.UNKNOWN;
  }
}
