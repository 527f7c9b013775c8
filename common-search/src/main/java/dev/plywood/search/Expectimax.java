package dev.plywood.search;

import dev.plywood.search.support.DeepeningExpectimax;
import dev.plywood.search.support.MoveStack;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * {@link Minimax} for games with chance: where chance moves, a node is worth the average of its
 * moves, weighted by how likely each is. A chance move counts as a ply like any other.
 *
 * <p>Averages are kept in full precision and rounded once, for the result or an observer. An
 * average of wins and losses is no proof, even where it is large enough for {@link Score#isWin}.
 *
 * @param <P> the game's position
 */
public final class Expectimax<P extends ChancePosition> implements Search<P> {
  private final Utility<? super P> utility;
  private final TreeObserver<? super P> observer;
  private final MoveStack stack = new MoveStack();
  private long nodes;
  private int bestMove;

  /** A search that scores its leaves with {@code utility}. */
  public Expectimax(Utility<? super P> utility) {
    this(utility, TreeObserver.none());
  }

  /** A search that also shows {@code observer} every node. */
  public Expectimax(Utility<? super P> utility, TreeObserver<? super P> observer) {
    this.utility = utility;
    this.observer = observer;
  }

  /** Where chance moves at the root, the score is the average and the move the mover's luckiest. */
  @Override
  public Result search(P position, int depth) {
    stack.prepare(position, depth);
    return searchRoot(position, depth);
  }

  /** The same, but of equally good moves it returns one at random. */
  public Result search(P position, int depth, RandomGenerator random) {
    stack.prepare(position, depth, random);
    return searchRoot(position, depth);
  }

  /**
   * Searches deeper and deeper, with a transposition table, until a limit strikes or every line has
   * reached the end of the game. The result is that of the last depth finished, and holds a legal
   * move however tight the limits. Estimates must not depend on the ply, and the observer sees none
   * of this search.
   */
  public Result search(P position, Limits limits) {
    return search(position, limits, result -> {});
  }

  /** The same, and tells {@code progress} of each finished depth. */
  public Result search(P position, Limits limits, Consumer<Result> progress) {
    return new DeepeningExpectimax<P>(position, utility, limits).search(progress);
  }

  private Result searchRoot(P position, int depth) {
    nodes = 0;
    bestMove = Position.NO_MOVE;
    double score = visit(position, Position.NO_MOVE, 0, depth);
    return new Result(bestMove, (int) Math.round(score), depth, nodes);
  }

  private double visit(P position, int lastMove, int ply, int depth) {
    nodes++;
    observer.enter(position, lastMove, -Score.INFINITY, Score.INFINITY);
    boolean leaf = ply == depth || position.isOver();
    double score =
        leaf ? Score.checked(utility.score(position, ply)) : combineMoves(position, ply, depth);
    observer.leave(position, (int) Math.round(score));
    return score;
  }

  private double combineMoves(P position, int ply, int depth) {
    int[] moves = stack.moves(ply);
    int count = stack.generate(position, ply);
    boolean chance = position.isChance();
    double best = Double.NEGATIVE_INFINITY;
    double average = 0;
    for (int i = 0; i < count; i++) {
      double probability = chance ? position.probability(moves[i]) : 1;
      if (probability == 0) {
        observer.prune(position, moves[i]);
        continue;
      }
      double score = play(position, moves[i], ply + 1, depth);
      average += probability * score;
      if (score > best) {
        best = score;
        if (ply == 0) {
          bestMove = moves[i];
        }
      }
    }
    return chance ? average : best;
  }

  private double play(P position, int move, int ply, int depth) {
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    double future = visit(position, move, ply, depth);
    double score = position.side() == side ? reward + future : reward - future;
    position.unmake(move);
    return score;
  }
}
