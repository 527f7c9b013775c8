package dev.plywood.dots.engine;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Score;

/** Which chains are worth opening, in what order, and which nodes need no search. */
final class ChainPolicy implements Policy<ChainPosition> {
  // The order of moves, on the scale of the search's history. Giving few boxes away counts most.
  // Next come removing joints and cutting through the middle, which both make the tree smaller.
  private static final int PER_BOX_GIVEN = -30_000;
  private static final int PER_JOINT_REMOVED = 10_000;
  private static final int AWAY_FROM_BORDER = 10_000;
  private static final int OFF_CENTRE = -1500;

  /** A move this late in the order is seldom the best. */
  private static final int LATE_MOVE = 5;

  /** With fewer chains, hashing every child for an enhanced transposition cut-off does not pay. */
  private static final int MANY_CHAINS = 11;

  private final boolean selective;

  /** An exact policy for solving, or a selective one that sees further with the heuristic. */
  ChainPolicy(boolean selective) {
    this.selective = selective;
  }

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
    for (int i = 0; i < graph.count; i++) {
      int chain = graph.chains[i];
      boolean isLong = Chain.length(chain) >= Chain.LONG;
      if (isLong == (stage == 1) && !isDominated(graph, chain)) {
        moves.add(chain, priority(position, chain));
      }
    }
  }

  /**
   * Whether another chain between the same two ends is at least as good to open. One of equal
   * length is the same move, like the two edges of a corner. Among long chains the shortest is
   * best: giving away one more box costs one for certain, while leaving it on the board costs one
   * at most.
   */
  private static boolean isDominated(ChainGraph graph, int chain) {
    int shortest = Math.min(Chain.length(chain), Chain.LONG);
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

  private static int priority(ChainPosition position, int chain) {
    ChainGraph graph = position.graph();
    int jointsRemoved =
        (graph.hasDegreeThree(Chain.lowEnd(chain)) ? 1 : 0)
            + (graph.hasDegreeThree(Chain.highEnd(chain)) ? 1 : 0);
    return PER_BOX_GIVEN * Chain.length(chain)
        + PER_JOINT_REMOVED * jointsRemoved
        + OFF_CENTRE * position.grid().offCentre(Chain.edge(chain))
        + (Chain.lowEnd(chain) == Chain.BORDER ? 0 : AWAY_FROM_BORDER);
  }

  @Override
  public int historyKey(ChainPosition position, int move) {
    return move >= ChainPosition.TAKE ? -1 : 2 * Chain.edge(move) + position.side();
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
  public boolean isSelective() {
    return selective;
  }

  /**
   * Late move reductions, which also reduce sacrifices. They come in steps of two plies, so that
   * the same side is to move at every leaf.
   */
  @Override
  public int reduction(ChainPosition position, Node node, int move) {
    if (move >= ChainPosition.TAKE) {
      return 0;
    }
    return 2 * (Math.min(2, Chain.length(move)) + (node.moveNumber() >= LATE_MOVE ? 1 : 0));
  }

  @Override
  public int verdict(ChainPosition position, Node node) {
    int most = ChainPosition.BOX * position.boxes();
    // Taking and declining an offer have opposite values, so the better one is worth at least 0.
    int least = position.offer() > 0 ? 0 : -most;
    if (least >= node.beta()) {
      return least;
    }
    return most <= node.alpha() ? most : Score.UNKNOWN;
  }
}
