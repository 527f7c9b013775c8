package dev.plywood.search;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Searches straight to the end of the game. It closes in on the value by yes-or-no questions, "can
 * the mover get at least this much?" (the method known as MTD(f)). Each is an alpha-beta search
 * with a null window, and the table carries the work from one question to the next.
 */
final class Solver<P extends Position> {
  /** A thread asks whether its work is still needed once in this many large nodes. */
  private static final int REVIEW_INTERVAL = 32;

  private static final int NO_PLY = -1;

  private final Worker<P> worker;
  private final P position;
  private final SearchControl budget;
  private final BusyNodes busy;
  private final List<RootMove> moves;
  private final int[] scratch;
  private final long[] path = new long[Worker.MAX_PLY + 1];
  private int bestMove;
  private int largeNodes;

  /** The ply of a node on the path that another thread has settled, and the score that it found. */
  private int settledPly = NO_PLY;

  private int settledScore;

  Solver(Worker<P> worker, BusyNodes busy) {
    this.worker = worker;
    budget = worker.control;
    this.busy = busy;
    position = worker.position;
    moves = RootMove.of(worker);
    scratch = new int[position.maxMoves()];
    bestMove = moves.get(0).move;
  }

  /** Tells {@code progress} the bound that each question finds. */
  Result lead(Consumer<Result> progress) {
    int value = valueOf(moves, worker.utilityAt(0), progress);
    int move = bestMove;
    if (budget.limits.scoresSeveralMoves()) {
      for (RootMove each : moves) {
        each.score = each.move == move ? value : valueOf(List.of(each), value, result -> {});
      }
      moves.sort(RootMove.BEST_FIRST);
    }
    worker.counter.report();
    if (worker.counter.isSpent()) {
      return new Result(move, value, 0, budget.nodes());
    }
    int depth = Math.min(Search.MAX_DEPTH, position.maxPliesLeft());
    Result solution = new Result(move, value, depth, budget.nodes()).withSolved(true);
    return RootMove.report(solution, moves, budget.limits, position);
  }

  Optional<Result> help() {
    return Optional.of(lead(bound -> {})).filter(Result::isSolved);
  }

  /** The value of the best of these root moves. */
  private int valueOf(List<RootMove> candidates, int firstGuess, Consumer<Result> progress) {
    int lower = -Score.INFINITY;
    int upper = Score.INFINITY;
    int guess = firstGuess;
    while (lower < upper) {
      int goal = Math.max(guess, lower + 1);
      int bound = reachFromRoot(candidates, goal);
      if (worker.counter.isSpent()) {
        break;
      }
      guess = bound;
      if (guess >= goal) {
        lower = guess;
      } else {
        upper = guess;
      }
      progress.accept(new Result(bestMove, guess, 0, budget.nodes()));
    }
    return guess;
  }

  private int reachFromRoot(List<RootMove> candidates, int goal) {
    Node root = worker.node(0);
    int best = -Score.INFINITY;
    for (int i = 0; i < candidates.size() && best < goal; i++) {
      root.move = candidates.get(i).move;
      root.historyKey = worker.policy.historyKey(position, root.move);
      best = Math.max(best, play(root, goal, false));
      if (best >= goal && !worker.counter.isSpent()) {
        bestMove = root.move;
        if (i > 0) {
          candidates.add(0, candidates.remove(i));
        }
      }
    }
    return best;
  }

  /** A lower bound of at least {@code goal} if the mover can get that, or an upper bound below. */
  private int reach(int ply, long hash, int goal) {
    if (!worker.counter.admit()) {
      return 0;
    }
    Node node = open(ply, goal);
    int known = worker.knownScore(node, hash);
    if (known != Score.UNKNOWN) {
      return known;
    }
    node.threatened = worker.policy.isThreatened(position);
    node.estimate = Score.UNKNOWN;
    node.bestMove = Position.NO_MOVE;
    boolean large = worker.policy.isLarge(position, node);
    path[ply] = hash;
    if (large) {
      busy.add(hash);
      if (busy.isShared() && ++largeNodes % REVIEW_INTERVAL == 0) {
        reviewPath(ply);
      }
    }
    int best = searchMoves(node, large);
    if (large) {
      busy.remove(hash);
    }
    if (settledPly == ply) {
      settledPly = NO_PLY;
      return settledScore;
    }
    if (!isUnwinding()) {
      int bound = best >= goal ? Entry.LOWER : Entry.UPPER;
      // An earlier question may have found the opposite bound at the same score.
      bound |= node.tableDepth == node.depth && node.tableScore == best ? node.tableBound : 0;
      worker.table.store(hash, position, node, best, bound);
    }
    return best;
  }

  /**
   * Threads that share a node try different moves. When one finds a cut-off, the others may be deep
   * inside moves that no longer matter, so each looks up its own ancestors now and then.
   */
  private void reviewPath(int ply) {
    for (int above = 1; above < ply && settledPly == NO_PLY; above++) {
      settledScore = worker.table.settledScore(path[above], worker.node(above));
      settledPly = settledScore == Score.UNKNOWN ? NO_PLY : above;
    }
  }

  /** Whether the scores coming back mean nothing. */
  private boolean isUnwinding() {
    return settledPly != NO_PLY || worker.counter.isSpent();
  }

  private Node open(int ply, int goal) {
    Node node = worker.node(ply);
    node.open(Math.min(Entry.ENDLESS, position.maxPliesLeft()), goal - 1, goal, false);
    return node;
  }

  private int searchMoves(Node node, boolean large) {
    int goal = node.beta;
    MovePicker<P> picker = worker.startMoves(node);
    int best = -Score.INFINITY;
    while (!isUnwinding() && picker.next()) {
      if (large && picker.isFirstOfStage()) {
        int proven = lookUpChildren(node, picker.copyStage(scratch));
        if (proven >= goal) {
          return proven;
        }
      }
      int score = play(node, goal, large && node.moveNumber > 1 && picker.canDefer());
      if (isUnwinding()) {
        return 0;
      } else if (score == Score.UNKNOWN) {
        picker.defer();
      } else if (score >= goal) {
        node.bestMove = node.move;
        picker.recordCutoff();
        return score;
      } else {
        best = Math.max(best, score);
        picker.recordFailure();
      }
    }
    boolean moveless = best == -Score.INFINITY && !isUnwinding();
    return moveless ? worker.policy.scoreWithoutMoves(position, node) : best;
  }

  /** Enhanced transposition cut-off: the table may already prove that a later move is enough. */
  private int lookUpChildren(Node node, int count) {
    int side = position.side();
    for (int i = 0; i < count; i++) {
      int move = scratch[i];
      int reward = position.reward(move);
      position.make(move);
      boolean again = position.side() == side;
      Node child = open(node.ply + 1, again ? node.beta - reward : reward - node.alpha);
      worker.table.probe(TranspositionTable.hash(position.key()), position, child);
      position.unmake(move);
      int score = again ? reward + child.tableScore : reward - child.tableScore;
      if (worker.tableSettles(child) && score >= node.beta) {
        node.bestMove = move;
        return score;
      }
    }
    return -Score.INFINITY;
  }

  /** The bound for the node's move, or {@link Score#UNKNOWN} if it yields to another thread. */
  private int play(Node node, int goal, boolean yields) {
    int move = node.move;
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    long hash = TranspositionTable.hash(position.key());
    int score = Score.UNKNOWN;
    if (!yields || !busy.contains(hash)) {
      boolean again = position.side() == side;
      int future = reach(node.ply + 1, hash, again ? goal - reward : reward + 1 - goal);
      score = again ? reward + future : reward - future;
    }
    position.unmake(move);
    return score;
  }
}
