package dev.plywood.search.support;

import dev.plywood.search.ChancePosition;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.Search;
import dev.plywood.search.Utility;
import dev.plywood.search.tournament.NodeCounter;
import dev.plywood.search.tournament.RootMove;
import dev.plywood.search.tournament.SearchControl;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * {@link Expectimax} within {@link Limits}: iterative deepening and a transposition table. Each
 * finished depth has exactly the value that the plain search gives.
 */
public final class DeepeningExpectimax<P extends ChancePosition> {
  private final P position;
  private final Utility<? super P> utility;
  private final ExpectimaxTable table = new ExpectimaxTable();
  private final Limits limits;
  private final SearchControl control;
  private final NodeCounter counter;
  private final int[][] moves;

  /** The depth of the current iteration. */
  private int horizon;

  /** How often a value has rested on an estimate. A subtree that adds none is solved. */
  private long estimates;

  /**
   * Whether a score has depended on its ply, as a win's does. An average of such scores cannot be
   * moved to another ply, so from then on a value in the table serves only at its own.
   */
  private boolean usesPly;

  public DeepeningExpectimax(P position, Utility<? super P> utility, Limits limits) {
    this.position = position;
    this.utility = utility;
    this.limits = limits;
    control = new SearchControl(limits, System::nanoTime);
    counter = control.newCounter(true);
    moves = new int[Search.MAX_DEPTH][];
  }

  public Result search(Consumer<Result> progress) {
    if (position.isOver()) {
      return new Result(Position.NO_MOVE, score(0), 0, 0).withSolved(true);
    }
    int[] rootMoves =
        position.isChance() ? RootMove.legalMoves(position) : limits.rootMoves(position);
    Result result = new Result(rootMoves[0], score(0), 0, 0);
    int deepest = limits.toEnd ? Search.MAX_DEPTH : limits.depth;
    while (!result.isSolved() && horizon < deepest && !isTimeToMove(rootMoves.length)) {
      // On the way to the end, shallow depths serve only to have a move ready, so most are skipped.
      horizon = limits.toEnd ? Math.min(2 * horizon + 1, deepest) : horizon + 1;
      Result deeper = searchRoot(rootMoves);
      if (counter.isSpent()) {
        break;
      }
      result = deeper;
      progress.accept(result);
    }
    return result.withNodes(counter.count());
  }

  private boolean isTimeToMove(int moveCount) {
    boolean forced = moveCount == 1 && limits.softNanos != Limits.NONE;
    return horizon > 0 && (forced || control.elapsedNanos() >= limits.softNanos);
  }

  private Result searchRoot(int[] rootMoves) {
    estimates = 0;
    boolean chance = position.isChance();
    Map<Integer, Integer> scores = new LinkedHashMap<>();
    int bestMove = Position.NO_MOVE;
    double best = Double.NEGATIVE_INFINITY;
    double average = 0;
    for (int move : rootMoves) {
      double probability = chance ? position.probability(move) : 1;
      if (probability > 0) {
        double score = play(move, 1);
        scores.put(move, (int) Math.round(score));
        average += probability * score;
        if (score > best) {
          best = score;
          bestMove = move;
        }
      }
    }
    return new Result(bestMove, (int) Math.round(chance ? average : best), horizon, counter.count())
        .withSolved(estimates == 0)
        .withMoveScores(limits.everyMove ? scores : Map.of());
  }

  private double play(int move, int ply) {
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    double future = visit(ply);
    double score = position.side() == side ? reward + future : reward - future;
    position.unmake(move);
    return score;
  }

  private double visit(int ply) {
    if (!counter.admit()) {
      return 0;
    }
    boolean over = position.isOver();
    if (over || ply == horizon) {
      int score = score(ply);
      estimates += over ? 0 : 1;
      usesPly = usesPly || Score.isDecisive(score) || (over && score != score(0));
      return score;
    }
    long key = position.key();
    long hash = hash(key, ply);
    if (table.holds(hash)) {
      estimates += table.isSolved(hash) ? 0 : 1;
      return table.value(hash);
    }
    long estimatesBefore = estimates;
    double value = combineMoves(ply);
    // A value that was cut short is stored too, but nothing reads it: the search is over.
    table.store(hash(key, ply), value, estimates == estimatesBefore);
    return value;
  }

  private long hash(long key, int ply) {
    return ExpectimaxTable.hash(key, horizon - ply, usesPly ? ply : 0);
  }

  private int score(int ply) {
    return Score.checked(utility.score(position, ply));
  }

  private double combineMoves(int ply) {
    if (moves[ply] == null) {
      moves[ply] = new int[position.maxMoves()];
    }
    int count = position.moves(moves[ply]);
    boolean chance = position.isChance();
    double value = chance ? 0 : Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int move = moves[ply][i];
      double probability = chance ? position.probability(move) : 1;
      if (probability > 0) {
        double score = play(move, ply + 1);
        value = chance ? value + probability * score : Math.max(value, score);
      }
    }
    return value;
  }
}
