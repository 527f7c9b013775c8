package dev.plywood.search.tournament;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;

/**
 * Alpha-beta as tournament programs run it. The first move of a node is searched with the full
 * window. The others only have to be shown no better, which a null window (one of width 1) does
 * cheaply; a move that turns out better is searched again.
 */
final class PrincipalVariationSearch<P extends Position> {
  /** A reduced move that beats alpha by less than this is searched again a ply shallower. */
  private static final int SHALLOWER_MARGIN = 8;

  /** A reduced move that beats alpha by more than this is searched again a ply deeper. */
  private static final int DEEPER_MARGIN = 50;

  /** From this depth on, threads keep out of each other's moves. */
  private static final int SHARED_DEPTH = 4;

  private final Worker<P> worker;
  private final BusyNodes busy;
  private final P position;
  private final Policy<P> policy;
  private final Quiescence<P> quiescence;
  private final ForwardPruning<P> pruning;
  private final SingularExtension<P> singular;
  private final HistoryUpdates<P> historyUpdates;
  private final boolean keepsEstimates;
  private final boolean adaptsDepth;
  private final int reductionFloor;

  PrincipalVariationSearch(Worker<P> worker, BusyNodes busy) {
    this.worker = worker;
    this.busy = busy;
    position = worker.position;
    policy = worker.policy;
    quiescence = new Quiescence<>(worker);
    pruning = new ForwardPruning<>(worker, this);
    singular = new SingularExtension<>(worker, this);
    historyUpdates = new HistoryUpdates<>(worker);
    keepsEstimates = worker.uses(Refinement.KEPT_ESTIMATES);
    adaptsDepth = worker.uses(Refinement.ADAPTIVE_DEPTH);
    reductionFloor = policy.reducesToQuiescence() ? 0 : 1;
  }

  /** The root's score for its current move, searched within its window. */
  int searchRootMove(Frame root) {
    return searchMove(root, extension(root));
  }

  /**
   * The position's score if it lies inside the window, and otherwise a bound on it. Each step may
   * settle the node, and costs more than the one before.
   */
  int search(int ply, int depth, int alpha, int beta, boolean expectsCutoff) {
    // 1. At the horizon, only forcing moves are played on.
    if (depth <= 0) {
      return quiescence.search(ply, 0, alpha, beta);
    }
    if (!worker.enter(ply)) {
      return 0;
    }
    Frame node = worker.node(ply);
    node.open(Math.min(depth, position.maxPliesLeft()), alpha, beta, expectsCutoff);
    long hash = TranspositionTable.hash(position.key());

    // 2. The rules, the policy or the table may know the score already.
    int score = worker.knownScore(node, hash);
    if (score != Score.UNKNOWN) {
      return score;
    }

    // 3. A selective search looks at the static score, and may give up the node on a guess.
    node.threatened = policy.isThreatened(position);
    if (worker.selective) {
      evaluate(node, hash);
      if (adaptsDepth) {
        pruning.reviseReduction(node);
      }
      score = pruning.prune(node);
      if (score != Score.UNKNOWN) {
        return score;
      }
      pruning.reduceWithoutTableMove(node);

      // 4. The table's move is extended if it alone is good. If others are too, that is a cut-off.
      score = singular.extendOrCut(node);
      if (score != Score.UNKNOWN) {
        return score;
      }
    }

    // 5. Search the moves, and remember what they showed.
    score = searchMoves(node);
    if (!worker.counter.isSpent()) {
      remember(node, hash, score, Entry.boundOf(score, alpha, beta));
    }
    return score;
  }

  /** Gives the node its static score, and compares that with the ones before it. */
  private void evaluate(Frame node, long hash) {
    node.side = position.side();
    worker.evaluate(node);
    if (keepsEstimates && node.tableBound == Entry.NONE && !node.threatened) {
      worker.table.storeEstimate(hash, node);
    }
    int earlier = node.ply >= 2 ? worker.node(node.ply - 2).staticScore : Score.UNKNOWN;
    node.improving = !node.threatened && node.staticScore > earlier;
    historyUpdates.afterEvaluation(node);
  }

  /** The alpha-beta loop: the best score of the node's moves, stopping at one that reaches beta. */
  int searchMoves(Frame node) {
    MovePicker<P> picker = worker.startMoves(node);
    int best = -Score.INFINITY;
    node.bestMove = Position.NO_MOVE;
    while (picker.next()) {
      if (worker.selective && !Score.isLoss(best) && pruning.skipsMove(node, picker)) {
        continue;
      }
      int move = node.move;
      int score =
          busy.isShared() && node.depth >= SHARED_DEPTH
              ? searchOrDefer(node, picker)
              : searchMove(node, extension(node));
      if (score == Score.UNKNOWN) {
        continue;
      }
      if (worker.counter.isSpent()) {
        return 0;
      }
      best = Math.max(best, score);
      if (score > node.alpha) {
        node.bestMove = move;
        if (node.principal) {
          worker.lines.extend(node.ply, move);
        }
        if (score >= node.beta) {
          picker.recordCutoff();
          break;
        }
        node.alpha = score;
      }
      picker.recordFailure();
    }
    return best == -Score.INFINITY ? worker.scoreWithoutMoves(node) : best;
  }

  /**
   * Searches the current move, or puts it off and returns {@link Score#UNKNOWN} if another thread
   * is on it. The first move is never put off, since its score is needed for the others.
   */
  private int searchOrDefer(Frame node, MovePicker<P> picker) {
    long hash = TranspositionTable.hash(TranspositionTable.hash(position.key()) + node.move);
    if (node.moveNumber > 1 && picker.canDefer() && busy.contains(hash)) {
      picker.defer();
      return Score.UNKNOWN;
    }
    busy.add(hash);
    int score = searchMove(node, extension(node));
    busy.remove(hash);
    return score;
  }

  /**
   * The extra plies for the node's current move: the policy's, or a singular move's if more. A
   * negative extension is taken off the policy's.
   */
  private int extension(Frame node) {
    int asked = worker.mayExtend(node) ? policy.extension(position, node, node.move) : 0;
    int earned = node.move == node.tableMove ? node.tableMoveExtension : 0;
    return earned < 0 ? asked + earned : Math.max(asked, earned);
  }

  /**
   * Searches the node's current move in up to three ways, cheapest first, for as long as it seems
   * to beat alpha: at a reduced depth, at full depth with a null window, and with the full window.
   */
  private int searchMove(Frame node, int extension) {
    int move = node.move;
    int depth = Math.min(node.depth - 1 + extension, Worker.maxDepthAt(node.ply + 1));
    boolean first = node.moveNumber == 1;
    int reduction =
        worker.selective && !first && depth > reductionFloor
            ? policy.reduction(position, node, move)
            : 0;
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    boolean keepsTurn = position.side() == side;
    int alpha = node.alpha - reward;
    int score = Score.INFINITY;
    boolean needsNullWindow = !(first && node.principal);
    if (reduction > 0) {
      int reduced = Math.max(reductionFloor, depth - reduction);
      node.reduction = keepsTurn ? 0 : depth - reduced;
      score = searchChild(node, keepsTurn, reduced, alpha, alpha + 1, true);
      node.reduction = 0;
      if (adaptsDepth && node.ply > 0) {
        depth += score > alpha + DEEPER_MARGIN ? 1 : score < alpha + SHALLOWER_MARGIN ? -1 : 0;
        needsNullWindow = depth > reduced;
      }
    }
    if (score > alpha && needsNullWindow) {
      // A node that expects a cut-off expects its opponent's nodes to have none, and vice versa.
      boolean expectsCutoff = keepsTurn == node.expectsCutoff;
      score = searchChild(node, keepsTurn, depth, alpha, alpha + 1, expectsCutoff);
    }
    if (score > alpha && node.principal) {
      score = searchChild(node, keepsTurn, depth, alpha, node.beta - reward, false);
    }
    position.unmake(move);
    return reward + score;
  }

  /** Searches the position after a move, with the window and the result in the mover's terms. */
  private int searchChild(
      Frame node, boolean keepsTurn, int depth, int alpha, int beta, boolean expectsCutoff) {
    int childAlpha = keepsTurn ? alpha : -beta;
    int childBeta = keepsTurn ? beta : -alpha;
    int score = search(node.ply + 1, depth, childAlpha, childBeta, expectsCutoff);
    return keepsTurn ? score : -score;
  }

  private void remember(Frame node, long hash, int score, int bound) {
    worker.table.store(hash, position, node, score, bound);
    if (worker.selective) {
      worker.corrections.learn(position, worker.lastMoves(node), node, score, bound);
      historyUpdates.afterSearch(node, bound);
    }
  }
}
