package dev.plywood.dots.engine;

import dev.plywood.search.Utility;

/**
 * The heuristic: who will have control, and what will it be worth?
 *
 * <p>It plays the game out greedily, always opening the cheapest chain. Whoever runs out of short
 * chains first must open a long one, and which side that is follows from the number of long chains:
 * that is the long-chain rule. From there the other side keeps control for as long as it is worth
 * two boxes a chain and four a loop. The more free edges are left, the more ways there are to
 * change the count, so the less the outcome is trusted.
 */
final class ControlHeuristic implements Utility<ChainPosition> {
  /** With this many free edges to be drawn, the outcome counts for half. */
  private static final int HALVING_FREE_EDGES = 3;

  @Override
  public int score(ChainPosition position, int ply) {
    int free = position.graph().freeEdges();
    return playOut(position) * HALVING_FREE_EDGES / (HALVING_FREE_EDGES + free);
  }

  private static int playOut(ChainPosition position) {
    if (position.isOver()) {
      return 0;
    }
    boolean offered = position.offer() > 0;
    int move = offered ? ChainPosition.TAKE : cheapest(position.graph());
    int reward = position.reward(move);
    position.make(move);
    int rest = playOut(position);
    position.unmake(move);
    // Declining swaps both who gets the offer and who moves next, so its value is minus that of
    // taking. The mover picks whichever is positive.
    return offered ? Math.abs(reward + rest) : reward - rest;
  }

  private static int cheapest(ChainGraph graph) {
    int best = graph.chains[0];
    for (int i = 1; i < graph.count && Chain.length(best) > 0; i++) {
      best = cost(graph.chains[i]) < cost(best) ? graph.chains[i] : best;
    }
    return best;
  }

  /**
   * Ranks short chains by length, and after them long ones by what an opponent who keeps control
   * gains.
   */
  private static int cost(int chain) {
    int doubleDealCost = ChainPosition.doubleDealCost(chain);
    int length = Chain.length(chain);
    return doubleDealCost == 0
        ? length
        : Chain.LONG + 2 * ChainPosition.LOOP_DOUBLE_DEAL + length - 2 * doubleDealCost;
  }
}
