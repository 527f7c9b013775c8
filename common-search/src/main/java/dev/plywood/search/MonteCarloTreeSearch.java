package dev.plywood.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Monte Carlo tree search (UCT, with proven results as in MCTS-Solver). It judges moves by playing
 * random games to the end, so the utility need only score finished games.
 *
 * <p>Each playout walks down the tree, balancing moves that have done well against moves that have
 * had few tries. It adds one node, plays on at random, and credits the outcome to every move on the
 * way. Where the tree reaches the end of the game, exact values replace the averages.
 *
 * <p>Extra turns, rewards and {@linkplain ChancePosition chance} need no setting up.
 *
 * @param <P> the game's position
 */
public final class MonteCarloTreeSearch<P extends Position> {
  /** The tree stops growing at this size, about 100 MB. Its averages go on improving. */
  private static final int MAX_NODES = 2_000_000;

  private final Utility<? super P> utility;
  private final SplittableRandom random;
  private int[] buffer = {};
  private int horizon;
  private int nodes;
  private boolean reachedHorizon;

  // The range of outcomes seen, for side 0. It scales exploration to the game's own scores.
  private double lowest;
  private double highest;

  /** A search whose random choices follow from {@code seed}. */
  public MonteCarloTreeSearch(Utility<? super P> utility, long seed) {
    this.utility = utility;
    random = new SplittableRandom(seed);
  }

  /**
   * Searches until a limit strikes or the value is certain, and leaves the position as it found it.
   *
   * <p>{@code nodes} limits the playouts, which are also what {@link Result#nodes} counts. Either
   * time limit stops the search. {@code depth} cuts playouts short and takes the utility's estimate
   * there. {@code toEnd} and {@code everyMove} change nothing.
   *
   * <p>The score is the move's average outcome, or its exact value if the result {@linkplain
   * Result#isSolved is solved}. A proven win is certain, but there may be a quicker one.
   */
  public Result search(P position, Limits limits) {
    if (position.isOver()) {
      return new Result(Position.NO_MOVE, utility.score(position, 0), 0, 0).withSolved(true);
    }
    SearchControl control = new SearchControl(limits, System::nanoTime);
    NodeCounter counter = control.newCounter(true);
    buffer = new int[position.maxMoves()];
    horizon = limits.toEnd ? Search.MAX_DEPTH : limits.depth;
    nodes = 0;
    reachedHorizon = false;
    lowest = Double.POSITIVE_INFINITY;
    highest = Double.NEGATIVE_INFINITY;
    MonteCarloNode root = new MonteCarloNode(Position.NO_MOVE, 1);
    expand(position, root);
    while (!root.isProven() && control.elapsedNanos() < limits.softNanos && counter.admit()) {
      root.record(descend(position, root, 0), root.isSettledByChildren());
    }
    return result(root, counter.count());
  }

  /** Plays out through one of the node's moves. Returns the outcome for the side to move. */
  private double descend(P position, MonteCarloNode node, int ply) {
    MonteCarloNode child =
        node.isChance() ? node.sample(random.nextDouble()) : node.select(highest - lowest);
    double outcome = play(position, child, ply + 1);
    double forSideZero = position.side() == 0 ? outcome : -outcome;
    lowest = Math.min(lowest, forSideZero);
    highest = Math.max(highest, forSideZero);
    return node.backUp(child, outcome);
  }

  /**
   * Makes the node's move and goes on from there. Returns the outcome for the side that made it.
   */
  private double play(P position, MonteCarloNode node, int ply) {
    int side = position.side();
    int reward = position.reward(node.move);
    position.make(node.move);
    boolean leaf = ply == horizon || position.isOver();
    reachedHorizon |= leaf && !position.isOver();
    if (!leaf && node.isVisited() && !node.isExpanded() && nodes < MAX_NODES) {
      expand(position, node);
    }
    double future = node.isExpanded() ? descend(position, node, ply) : playOut(position, ply);
    double outcome = position.side() == side ? reward + future : reward - future;
    position.unmake(node.move);
    node.record(outcome, leaf || node.isSettledByChildren());
    return outcome;
  }

  /** Gives the node a child for each move, in a random order so that no move is favoured. */
  private void expand(P position, MonteCarloNode node) {
    int count = position.moves(buffer);
    boolean chance = isChance(position);
    List<MonteCarloNode> children = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      double probability = chance ? ((ChancePosition) position).probability(buffer[i]) : 1;
      if (probability > 0) {
        children.add(
            random.nextInt(children.size() + 1), new MonteCarloNode(buffer[i], probability));
      }
    }
    node.expand(children, chance);
    nodes += count;
  }

  /** Plays at random to the end or the horizon. Returns the outcome for the side to move. */
  private int playOut(P position, int ply) {
    if (ply == horizon || position.isOver()) {
      return utility.score(position, ply);
    }
    int move = randomMove(position);
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    int future = playOut(position, ply + 1);
    int outcome = position.side() == side ? reward + future : reward - future;
    position.unmake(move);
    return outcome;
  }

  private int randomMove(P position) {
    int count = position.moves(buffer);
    if (!isChance(position)) {
      return buffer[random.nextInt(count)];
    }
    double roll = random.nextDouble();
    for (int i = 0; i < count - 1; i++) {
      roll -= ((ChancePosition) position).probability(buffer[i]);
      if (roll < 0) {
        return buffer[i];
      }
    }
    return buffer[count - 1];
  }

  private static boolean isChance(Position position) {
    return position instanceof ChancePosition chance && chance.isChance();
  }

  private Result result(MonteCarloNode root, long playouts) {
    int score = (int) Math.round(root.isChance() ? root.value() : root.best().value());
    boolean solved = root.isProven() && (!reachedHorizon || Score.isDecisive(score));
    return new Result(root.best().move, score, 0, playouts)
        .withLine(root.principalVariation())
        .withSolved(solved);
  }
}
