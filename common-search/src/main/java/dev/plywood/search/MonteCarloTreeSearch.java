package dev.plywood.search;

import dev.plywood.search.support.MonteCarloNode;
import dev.plywood.search.tournament.NodeCounter;
import dev.plywood.search.tournament.SearchControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Monte Carlo tree search (UCT, with proven results as in MCTS-Solver). It judges moves by playing
 * random games to the end, so the utility need only score finished games.
 *
 * <p>Each playout has four steps. <em>Selection</em> walks down the tree, balancing moves that have
 * done well against moves that have had few tries. <em>Expansion</em> adds to the tree where it
 * ends. <em>Simulation</em> plays on at random. <em>Backpropagation</em> credits the outcome to
 * every move on the way. Where the tree reaches the end of the game, exact values replace averages.
 *
 * <p>Extra turns, rewards and {@linkplain ChancePosition chance} need no setting up. An instance
 * runs one search at a time.
 *
 * @param <P> the game's position
 */
public final class MonteCarloTreeSearch<P extends Position> {
  /** The tree stops growing at this size, about 70 MB. Its averages go on improving. */
  private static final int MAX_NODES = 1_000_000;

  /** The usual weight of exploration in UCT's formula, for outcomes that span a range of 1. */
  public static final double EXPLORATION = 0.7;

  private final Utility<? super P> utility;
  private final double exploration;
  private MonteCarloNode tree = new MonteCarloNode(Position.NO_MOVE, 1);
  private boolean keepsTree;
  private final SplittableRandom random;
  private int[] moves = {};
  private int horizon;
  private int nodes;
  private boolean usedEstimate;

  // The range of the outcomes so far, for side 0. It scales exploration to the game's own scores.
  private double lowest;
  private double highest;

  /** A search whose random choices follow from {@code seed}. */
  public MonteCarloTreeSearch(Utility<? super P> utility, long seed) {
    this(utility, seed, EXPLORATION);
  }

  /** The same with another weight of exploration. More spreads the playouts more evenly. */
  public MonteCarloTreeSearch(Utility<? super P> utility, long seed, double exploration) {
    this.exploration = exploration;
    this.utility = utility;
    random = new SplittableRandom(seed);
  }

  /**
   * Searches until a limit strikes or the value is certain, and leaves the position as it found it.
   *
   * <p>{@code nodes} limits the playouts, which are also what {@link Result#nodes} counts. Either
   * time limit stops the search. {@code depth} cuts playouts short and takes the utility's estimate
   * there. {@code everyMove} and {@code multiPv} change nothing.
   *
   * <p>The score is the move's average outcome, or its exact value if the result {@linkplain
   * Result#isSolved is solved}. A proven win is certain, but there may be a quicker one.
   */
  public Result search(P position, Limits limits) {
    if (position.isOver()) {
      return new Result(Position.NO_MOVE, score(position, 0), 0, 0).withSolved(true);
    }
    moves = new int[position.maxMoves()];
    horizon = limits.toEnd ? Search.MAX_DEPTH : limits.depth;

    SearchControl control = new SearchControl(limits, System::nanoTime);
    NodeCounter counter = control.newCounter(true);
    MonteCarloNode root = root(position, limits);
    if (!root.chance) {
      List<Integer> wanted = Arrays.stream(limits.rootMoves(position)).boxed().toList();
      root.children.removeIf(child -> !wanted.contains(child.move));
    }
    while (!root.proven && control.elapsedNanos() < limits.softNanos && counter.admit()) {
      root.record(select(position, root, 0), root.isDecided());
    }
    int score = (int) Math.round(root.chance ? root.value() : root.best().value());
    return new Result(root.best().move, score, 0, counter.count())
        .withLine(root.principalVariation())
        .withSolved(root.proven && (!usedEstimate || Score.isDecisive(score)));
  }

  /**
   * Tells the search of a move that was played since it last ran. If it is told of every one, its
   * next search goes on from what it knows already. Otherwise it starts afresh.
   */
  public void advance(int move) {
    keepsTree = true;
    tree =
        tree.children.stream()
            .filter(child -> child.move == move)
            .findFirst()
            .orElse(new MonteCarloNode(move, 1));
  }

  private MonteCarloNode root(P position, Limits limits) {
    // A node's own average is for the side that led to it, so only its children are kept.
    MonteCarloNode root = new MonteCarloNode(Position.NO_MOVE, 1);
    if (keepsTree && !tree.children.isEmpty() && !tree.proven && !limits.restrictsRoot()) {
      root.children = tree.children;
      root.chance = tree.chance;
      root.visits = tree.visits;
      nodes = root.descendants();
    } else {
      nodes = 0;
      usedEstimate = false;
      lowest = Double.POSITIVE_INFINITY;
      highest = Double.NEGATIVE_INFINITY;
      expand(position, root);
    }
    keepsTree = false;
    tree = root;
    return root;
  }

  /** Plays out through one of the node's moves. Returns the outcome for the side to move. */
  private double select(P position, MonteCarloNode node, int ply) {
    // While all outcomes have been equal, any positive range spreads the playouts evenly.
    double range = Math.max(highest - lowest, 1);
    MonteCarloNode child =
        node.chance ? node.sample(random.nextDouble()) : node.select(exploration * range);
    double outcome = play(position, child, ply + 1);
    lowest = Math.min(lowest, position.side() == 0 ? outcome : -outcome);
    highest = Math.max(highest, position.side() == 0 ? outcome : -outcome);
    return node.backUp(outcome);
  }

  /** Makes the node's move and plays on. Returns the outcome for the side that made it. */
  private double play(P position, MonteCarloNode node, int ply) {
    int side = position.side();
    int reward = position.reward(node.move);
    position.make(node.move);
    boolean leaf = ply == horizon || position.isOver();
    usedEstimate |= leaf && !position.isOver();
    if (!leaf && node.visits == 1 && nodes < MAX_NODES) {
      expand(position, node);
    }
    double future = node.children.isEmpty() ? simulate(position, ply) : select(position, node, ply);
    double outcome = position.side() == side ? reward + future : reward - future;
    position.unmake(node.move);
    node.record(outcome, leaf || node.isDecided());
    return outcome;
  }

  /** Gives the node a child for each move, in a random order so that no move is favoured. */
  private void expand(P position, MonteCarloNode node) {
    int count = position.moves(moves);
    node.chance = isChance(position);
    node.children = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      double probability = node.chance ? ((ChancePosition) position).probability(moves[i]) : 1;
      if (probability > 0) {
        int place = random.nextInt(node.children.size() + 1);
        node.children.add(place, new MonteCarloNode(moves[i], probability));
      }
    }
    nodes += count;
  }

  /** Plays at random to the end or the horizon. Returns the outcome for the side to move. */
  private int simulate(P position, int ply) {
    if (ply == horizon || position.isOver()) {
      return score(position, ply);
    }
    int move = randomMove(position);
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    int future = simulate(position, ply + 1);
    int outcome = position.side() == side ? reward + future : reward - future;
    position.unmake(move);
    return outcome;
  }

  private int randomMove(P position) {
    int count = position.moves(moves);
    if (!isChance(position)) {
      return moves[random.nextInt(count)];
    }
    double roll = random.nextDouble();
    for (int i = 0; i < count - 1; i++) {
      roll -= ((ChancePosition) position).probability(moves[i]);
      if (roll < 0) {
        return moves[i];
      }
    }
    return moves[count - 1];
  }

  private int score(P position, int ply) {
    return Score.checked(utility.score(position, ply));
  }

  private static boolean isChance(Position position) {
    return position instanceof ChancePosition chance && chance.isChance();
  }
}
