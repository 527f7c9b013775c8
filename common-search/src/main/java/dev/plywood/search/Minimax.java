package dev.plywood.search;

import dev.plywood.search.support.MoveStack;
import java.util.random.RandomGenerator;

/**
 * The textbook search: try every move to a fixed depth, and take the best. It is written in negamax
 * form, where every score is for the side to move. The other searches are tested against it.
 *
 * @param <P> the game's position
 */
public final class Minimax<P extends Position> implements Search<P> {
  private final Utility<? super P> utility;
  private final TreeObserver<? super P> observer;
  private final MoveStack stack = new MoveStack();
  private long nodes;
  private int bestMove;

  /** A search that scores its leaves with {@code utility}. */
  public Minimax(Utility<? super P> utility) {
    this(utility, TreeObserver.none());
  }

  /** A search that also shows {@code observer} every node. */
  public Minimax(Utility<? super P> utility, TreeObserver<? super P> observer) {
    this.utility = utility;
    this.observer = observer;
  }

  /** Of equally good moves, returns the first generated. */
  @Override
  public Result search(P position, int depth) {
    stack.prepare(position, depth);
    return searchRoot(position, depth);
  }

  /** Of equally good moves, returns one at random. */
  public Result search(P position, int depth, RandomGenerator random) {
    stack.prepare(position, depth, random);
    return searchRoot(position, depth);
  }

  private Result searchRoot(P position, int depth) {
    nodes = 0;
    bestMove = Position.NO_MOVE;
    int score = visit(position, Position.NO_MOVE, 0, depth);
    return new Result(bestMove, score, depth, nodes);
  }

  private int visit(P position, int lastMove, int ply, int depth) {
    nodes++;
    observer.enter(position, lastMove, -Score.INFINITY, Score.INFINITY);
    boolean leaf = ply == depth || position.isOver();
    int score =
        leaf ? Score.checked(utility.score(position, ply)) : bestOfMoves(position, ply, depth);
    observer.leave(position, score);
    return score;
  }

  private int bestOfMoves(P position, int ply, int depth) {
    int[] moves = stack.moves(ply);
    int count = stack.generate(position, ply);
    int side = position.side();
    int best = -Score.INFINITY;
    for (int i = 0; i < count; i++) {
      int reward = position.reward(moves[i]);
      position.make(moves[i]);
      int future = visit(position, moves[i], ply + 1, depth);
      // What is good for the other side is bad for this one, but a move may keep the turn.
      int score = position.side() == side ? reward + future : reward - future;
      position.unmake(moves[i]);
      if (score > best) {
        best = score;
        if (ply == 0) {
          bestMove = moves[i];
        }
      }
    }
    return best;
  }
}
