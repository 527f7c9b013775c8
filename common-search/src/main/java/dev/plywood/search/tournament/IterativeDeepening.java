package dev.plywood.search.tournament;

import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.List;
import java.util.function.Consumer;

/**
 * Searches one ply deep, then two, and so on until a limit strikes. There is always a move to
 * return, and each depth orders the moves of the next, which more than repays the repeated work.
 */
public final class IterativeDeepening<P extends Position> {
  /** Shallower scores jump about too much to aim a window at. */
  private static final int ASPIRATION_DEPTH = 4;

  private static final int ASPIRATION_MARGIN = 20;

  private final Worker<P> worker;
  private final Limits limits;
  private final PrincipalVariationSearch<P> search;

  /** The root's moves, with the best so far in front. */
  private final List<RootMove> moves;

  /** How many of them need an exact score. */
  private final int exactCount;

  private Result best;

  /** Whether the game ends, within the depth searched, in each line that needs an exact score. */
  private boolean decided;

  /** For a thread that searches alone. */
  public IterativeDeepening(Worker<P> worker) {
    this(worker, new BusyNodes(false));
  }

  public IterativeDeepening(Worker<P> worker, BusyNodes busy) {
    this.worker = worker;
    limits = worker.control.limits;
    search = new PrincipalVariationSearch<>(worker, busy);
    moves = RootMove.of(worker);
    exactCount = limits.everyMove ? moves.size() : Math.min(limits.multiPv, moves.size());
    best = new Result(moves.get(0).move, worker.utilityAt(0), 0, 0);
  }

  /** Deepens on the main thread, which decides when to stop and whose result counts. */
  public Result lead(Consumer<Result> progress) {
    TimeManagement time = new TimeManagement(limits.softNanos, moves.size() == 1);
    while (canDeepen() && deepen()) {
      progress.accept(result());
      double bestMoveShare = moves.get(0).nodes / (double) worker.counter.count();
      if (time.isEnough(best, bestMoveShare, worker.control.elapsedNanos())) {
        break;
      }
    }
    return result();
  }

  /**
   * Lazy SMP: a helper searches the same tree, and shares what it finds through the table. Every
   * other helper keeps a ply ahead of the main thread, so that they spread out.
   */
  public Result help(int number) {
    int lead = number % 2;
    int depth = 1 + lead;
    while (depth <= lastDepth() && searchTo(depth)) {
      depth = Math.max(depth + 1, Math.min(lastDepth(), worker.control.mainDepth + lead));
    }
    return best;
  }

  /** Whether the limits allow another depth, and it could tell something new. */
  public boolean canDeepen() {
    return !decided && best.depth() < lastDepth();
  }

  /** Searches the next depth, and returns whether it finished before a limit struck. */
  public boolean deepen() {
    worker.control.mainDepth = best.depth() + 1;
    return searchTo(best.depth() + 1);
  }

  /** The best that has been found so far. */
  public Result result() {
    worker.counter.report();
    return best.withNodes(worker.control.nodes());
  }

  private int lastDepth() {
    return Math.min(limits.depth, worker.position.maxPliesLeft());
  }

  private boolean searchTo(int depth) {
    if (limits.scoresSeveralMoves()) {
      searchSeveralLines(depth);
    } else {
      searchWithAspiration(depth);
    }
    if (worker.counter.isSpent()) {
      return false;
    }
    decided = true;
    for (RootMove move : moves.subList(0, exactCount)) {
      // A win from beyond the depth is real too, but a deeper search may find a nearer one.
      decided &= Score.isDecisive(move.score) && Score.plyOf(move.score) <= depth;
    }
    boolean solved = !worker.selective && (decided || depth >= worker.position.maxPliesLeft());
    RootMove first = moves.get(0);
    best = new Result(first.move, first.score, depth, 0).withLine(first.line).withSolved(solved);
    best = RootMove.report(best, moves, limits, worker.position);
    return true;
  }

  /**
   * Aspiration windows: bets that the score stays near the last depth's, since a narrow window cuts
   * off more. Each time the score falls outside, the window is widened on that side.
   */
  private void searchWithAspiration(int depth) {
    boolean narrow = depth >= ASPIRATION_DEPTH && !Score.isDecisive(best.score());
    int margin = ASPIRATION_MARGIN;
    int alpha = narrow ? best.score() - margin : -Score.INFINITY;
    int beta = narrow ? best.score() + margin : Score.INFINITY;
    while (true) {
      int score = searchRoot(depth, alpha, beta);
      if (worker.counter.isSpent() || (score > alpha && score < beta)) {
        return;
      }
      margin *= 2;
      if (score <= alpha) {
        alpha = Score.isDecisive(score - margin) ? -Score.INFINITY : score - margin;
      } else {
        beta = Score.isDecisive(score + margin) ? Score.INFINITY : score + margin;
      }
    }
  }

  /** A move that beats alpha is adopted at once, so even an unfinished depth is of use. */
  private int searchRoot(int depth, int alpha, int beta) {
    Frame root = worker.node(0);
    root.open(depth, alpha, beta, false);
    int score = -Score.INFINITY;
    for (int i = 0; i < moves.size() && score < beta; i++) {
      RootMove move = moves.get(i);
      root.moveNumber = i + 1;
      searchMove(root, move);
      if (worker.counter.isSpent()) {
        break;
      }
      score = Math.max(score, move.score);
      if (move.score > root.alpha) {
        root.alpha = move.score;
        moves.add(0, moves.remove(i));
        best = new Result(move.move, move.score, best.depth(), 0).withLine(move.line);
      }
    }
    return score;
  }

  /**
   * Multi-PV. The first moves get an open window. Each later one has only to be shown no better
   * than the last of those, or else takes its place.
   */
  private void searchSeveralLines(int depth) {
    Frame root = worker.node(0);
    for (int i = 0; i < moves.size() && !worker.counter.isSpent(); i++) {
      boolean hasPlace = i < exactCount;
      int alpha = hasPlace ? -Score.INFINITY : moves.get(exactCount - 1).score;
      root.open(depth, alpha, Score.INFINITY, false);
      root.moveNumber = hasPlace ? 1 : i + 1;
      searchMove(root, moves.get(i));
      moves.subList(0, i + 1).sort(RootMove.BEST_FIRST);
    }
  }

  private void searchMove(Frame root, RootMove move) {
    root.move = move.move;
    root.movePriority = move.priority;
    root.historyKey = worker.policy.historyKey(worker.position, move.move);
    root.quiet = worker.policy.isQuiet(worker.position, move.move);
    root.history = 0;
    long before = worker.counter.count();
    move.score = search.searchRootMove(root);
    move.nodes += worker.counter.count() - before;
    if (move.score > root.alpha) {
      move.line = worker.lines.after(move.move);
    }
  }
}
