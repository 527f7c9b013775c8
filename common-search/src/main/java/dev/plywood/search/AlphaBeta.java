package dev.plywood.search;

import dev.plywood.search.support.MoveStack;
import java.util.random.RandomGenerator;

/**
 * {@link Minimax} without the moves that cannot matter. It returns the same value and the same
 * move, from fewer nodes.
 *
 * <p>Each node has a window. {@code alpha} is the score that the mover is already sure of, and
 * {@code beta} the score at which the opponent would steer clear of this node. Once a move reaches
 * beta, the node's other moves are cut off.
 *
 * @param <P> the game's position
 */
public final class AlphaBeta<P extends Position> implements Search<P> {
  private final Utility<? super P> utility;
  private final MoveOrder<? super P> order;
  private final TreeObserver<? super P> observer;
  private final MoveStack stack = new MoveStack();
  private long nodes;

  /** A search that tries moves as they are generated. */
  public AlphaBeta(Utility<? super P> utility) {
    this(utility, MoveOrder.asGenerated());
  }

  /** A search that tries the most promising moves first. */
  public AlphaBeta(Utility<? super P> utility, MoveOrder<? super P> order) {
    this(utility, order, TreeObserver.none());
  }

  /** A search that also shows {@code observer} every node and every cut-off. */
  public AlphaBeta(
      Utility<? super P> utility, MoveOrder<? super P> order, TreeObserver<? super P> observer) {
    this.utility = utility;
    this.order = order;
    this.observer = observer;
  }

  /** Of equally good moves, returns the first generated, whatever order they are tried in. */
  @Override
  public Result search(P position, int depth) {
    stack.prepare(position, depth);
    return searchRoot(position, depth);
  }

  /** Of equally good moves, returns one at random: the one that Minimax would, from equal seeds. */
  public Result search(P position, int depth, RandomGenerator random) {
    stack.prepare(position, depth, random);
    return searchRoot(position, depth);
  }

  private Result searchRoot(P position, int depth) {
    nodes = 1;
    observer.enter(position, Position.NO_MOVE, -Score.INFINITY, Score.INFINITY);
    int count = stack.generate(position, 0, order);
    int best = count == 0 ? Score.checked(utility.score(position, 0)) : -Score.INFINITY;
    int bestMove = Position.NO_MOVE;
    int bestPlace = -1;
    for (int i = 0; i < count; i++) {
      int move = stack.moves(0)[i];
      int place = stack.placeAtRoot(move);
      // A move with an earlier place wins a tie, so an equal score must get through its window.
      int alpha = place < bestPlace ? best - 1 : best;
      int score = play(position, move, 1, depth, alpha, Score.INFINITY);
      if (score > alpha) {
        best = score;
        bestMove = move;
        bestPlace = place;
      }
    }
    observer.leave(position, best);
    return new Result(bestMove, best, depth, nodes);
  }

  /** The score of a move for the side that plays it. */
  private int play(P position, int move, int ply, int depth, int alpha, int beta) {
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    // The window shifts by the reward, and flips only if the turn passes to the other side.
    int score =
        position.side() == side
            ? reward + visit(position, move, ply, depth, alpha - reward, beta - reward)
            : reward - visit(position, move, ply, depth, reward - beta, reward - alpha);
    position.unmake(move);
    return score;
  }

  private int visit(P position, int lastMove, int ply, int depth, int alpha, int beta) {
    nodes++;
    observer.enter(position, lastMove, alpha, beta);
    boolean leaf = ply == depth || position.isOver();
    int score =
        leaf
            ? Score.checked(utility.score(position, ply))
            : bestOfMoves(position, ply, depth, alpha, beta);
    observer.leave(position, score);
    return score;
  }

  private int bestOfMoves(P position, int ply, int depth, int alpha, int beta) {
    int count = stack.generate(position, ply, order);
    int[] moves = stack.moves(ply);
    int best = -Score.INFINITY;
    int i = 0;
    for (; i < count && best < beta; i++) {
      best = Math.max(best, play(position, moves[i], ply + 1, depth, Math.max(alpha, best), beta));
    }
    for (; i < count; i++) {
      observer.prune(position, moves[i]);
    }
    return best;
  }
}
