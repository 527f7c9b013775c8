package dev.plywood.search;

/**
 * Alpha-beta as tournament programs run it. The first move of a node is searched with the full
 * window. The others only have to be shown no better, which a null window does cheaply; one that
 * turns out better is searched again.
 */
final class PrincipalVariationSearch<P extends Position> {
  /** From this depth, a node that the table knows no move for is not worth its full depth. */
  private static final int UNPREPARED_DEPTH = 4;

  /** The table's move is tested for being singular if its entry is at most this much shallower. */
  private static final int SINGULAR_SLACK = 3;

  // For an adaptive depth: leads that are slight, that are clear, and that leave no rival near.
  private static final int SLIGHT_LEAD = 8;
  private static final int CLEAR_LEAD = 50;
  private static final int LONE_LEAD = 20;

  private final Worker<P> worker;
  private final P position;
  private final Policy<P> policy;
  private final Quiescence<P> quiescence;
  private final Lessons<P> lessons;
  private final boolean keepsEstimates;
  private final boolean adaptsDepth;

  /**
   * Extensions stop at twice the root's depth, or endless forcing lines would swallow the search.
   */
  private int extensionLimit;

  PrincipalVariationSearch(Worker<P> worker) {
    this.worker = worker;
    position = worker.position;
    policy = worker.policy;
    quiescence = new Quiescence<>(worker);
    lessons = new Lessons<>(worker);
    keepsEstimates = worker.uses(Refinement.KEPT_ESTIMATES);
    adaptsDepth = worker.uses(Refinement.ADAPTIVE_DEPTH);
  }

  /** The root's score for the node's current move, searched within the node's window. */
  int searchRootMove(Node root) {
    extensionLimit = 2 * root.depth;
    return searchMove(root, policy.extension(position, root, root.move));
  }

  private int search(int ply, int depth, int alpha, int beta, boolean expectsCutoff) {
    if (depth <= 0) {
      return quiescence.search(ply, 0, alpha, beta);
    }
    worker.clearLine(ply);
    if (!worker.meter.admit()) {
      return 0;
    }
    Node node = worker.node(ply);
    node.open(Math.min(depth, position.maxPliesLeft()), alpha, beta, expectsCutoff);
    long hash = TranspositionTable.hash(position.key());
    int known = worker.resolve(node, hash);
    if (known != Score.UNKNOWN) {
      return known;
    }
    node.threatened = policy.isThreatened(position);
    node.estimate = Score.UNKNOWN;
    int tableMoveExtension = 0;
    if (worker.selective) {
      assess(node, hash);
      int guess = gamble(node);
      if (guess != Score.UNKNOWN) {
        return guess;
      }
      int margin = singularMargin(node);
      if (margin > 0) {
        int bar = node.tableScore - margin;
        tableMoveExtension = singularExtension(node, bar);
        if (tableMoveExtension == 0 && bar >= beta && !Score.isDecisive(bar)) {
          // Multi-cut: the table's move is not the only one that fails high.
          return bar;
        }
      }
    }
    int best = searchMoves(node, tableMoveExtension);
    if (!worker.meter.isSpent()) {
      int bound = Entry.boundOf(best, alpha, beta);
      worker.table.store(hash, position, node, node.bestMove, best, bound);
      if (worker.selective) {
        worker.corrections.learn(position, node, best, bound);
        lessons.fromResult(node, bound);
      }
    }
    return best;
  }

  /** Gives the node its static score, and compares that with the ones before it. */
  private void assess(Node node, long hash) {
    node.side = position.side();
    worker.estimate(node);
    if (keepsEstimates && node.tableBound == Entry.NONE && !node.threatened) {
      worker.table.storeEstimate(hash, node);
    }
    int earlier = node.ply >= 2 ? worker.node(node.ply - 2).staticScore : Score.UNKNOWN;
    node.improving = !node.threatened && node.staticScore > earlier;
    lessons.fromStaticScore(node);
  }

  /** Tries to dismiss the whole node on the strength of its static score. */
  private int gamble(Node node) {
    if (!node.principal && !node.threatened && !Score.isDecisive(node.beta)) {
      int guess = worker.bestGuess(node);
      if (guess - policy.futilityMargin(position, node) >= node.beta) {
        return (guess + node.beta) / 2;
      }
      if (guess + policy.razorMargin(position, node) <= node.alpha) {
        return quiescence.search(node.ply, 0, node.alpha, node.beta);
      }
      if (guess >= node.beta && passingHolds(node)) {
        return node.beta;
      }
    }
    if (node.depth >= UNPREPARED_DEPTH
        && node.tableMove == Position.NO_MOVE
        && (node.principal || node.expectsCutoff)) {
      node.depth--;
    }
    return Score.UNKNOWN;
  }

  private boolean passingHolds(Node node) {
    boolean afterPass = worker.node(node.ply - 1).move == Position.NO_MOVE;
    int reduction = afterPass ? 0 : policy.passReduction(position, node);
    if (reduction <= 0) {
      return false;
    }
    node.move = Position.NO_MOVE;
    node.historyKey = -1;
    policy.pass(position);
    int depth = node.depth - 1 - reduction;
    int score = -search(node.ply + 1, depth, -node.beta, 1 - node.beta, !node.expectsCutoff);
    policy.unpass(position);
    return score >= node.beta;
  }

  /** By how much the table's move must lead to be singular, or zero if it is not worth testing. */
  private int singularMargin(Node node) {
    boolean candidate =
        node.tableMove != Position.NO_MOVE
            && (node.tableBound & Entry.LOWER) != 0
            && node.tableDepth >= node.depth - SINGULAR_SLACK
            && !Score.isDecisive(node.tableScore)
            && node.ply < extensionLimit;
    return candidate ? policy.singularMargin(position, node) : 0;
  }

  /** Searches the other moves at half depth. The table's is extended if none reaches the bar. */
  private int singularExtension(Node node, int bar) {
    int depth = node.depth;
    int alpha = node.alpha;
    int beta = node.beta;
    node.excluded = node.tableMove;
    node.open(Math.max(1, (depth - 1) / 2), bar - 1, bar, node.expectsCutoff);
    int score = searchMoves(node, 0);
    node.excluded = Position.NO_MOVE;
    node.open(depth, alpha, beta, node.expectsCutoff);
    worker.clearLine(node.ply);
    boolean mayDouble = adaptsDepth && !node.principal && node.ply < extensionLimit / 2;
    return score >= bar ? 0 : mayDouble && score < bar - LONE_LEAD ? 2 : 1;
  }

  private int searchMoves(Node node, int tableMoveExtension) {
    MovePicker<P> picker = worker.startMoves(node);
    int best = -Score.INFINITY;
    node.bestMove = Position.NO_MOVE;
    while (picker.next()) {
      int move = node.move;
      if (worker.selective && !Score.isLoss(best)) {
        Policy.Choice choice = policy.choose(position, node, move);
        if (choice == Policy.Choice.SKIP_STAGE) {
          picker.skipStage();
        }
        if (choice != Policy.Choice.SEARCH) {
          continue;
        }
      }
      int extension = node.ply < extensionLimit ? policy.extension(position, node, move) : 0;
      int score =
          searchMove(node, Math.max(extension, move == node.tableMove ? tableMoveExtension : 0));
      if (worker.meter.isSpent()) {
        return 0;
      }
      best = Math.max(best, score);
      if (score > node.alpha) {
        node.bestMove = move;
        if (node.principal) {
          worker.extendLine(node.ply, move);
        }
        if (score >= node.beta) {
          picker.succeeded();
          break;
        }
        node.alpha = score;
      }
      picker.failed();
    }
    return best == -Score.INFINITY ? policy.scoreWithoutMoves(position, node) : best;
  }

  /** Searches the node's current move as cheaply as will show whether it beats alpha. */
  private int searchMove(Node node, int extension) {
    int move = node.move;
    int depth = Math.min(node.depth - 1 + extension, Search.MAX_DEPTH);
    boolean first = node.moveNumber == 1;
    int reduction =
        worker.selective && !first && depth > 1 ? policy.reduction(position, node, move) : 0;
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    boolean again = position.side() == side;
    int alpha = node.alpha - reward;
    int score = Score.INFINITY;
    boolean probed = first && node.principal;
    if (reduction > 0) {
      int reduced = Math.max(1, depth - reduction);
      score = descend(node, again, reduced, alpha, alpha + 1, true);
      if (adaptsDepth && node.ply > 0) {
        depth += score > alpha + CLEAR_LEAD ? 1 : score < alpha + SLIGHT_LEAD ? -1 : 0;
        probed = depth <= reduced;
      }
    }
    if (score > alpha && !probed) {
      score = descend(node, again, depth, alpha, alpha + 1, again == node.expectsCutoff);
    }
    if (score > alpha && node.principal) {
      score = descend(node, again, depth, alpha, node.beta - reward, false);
    }
    position.unmake(move);
    return reward + score;
  }

  /** Searches the position after a move, with the window and the result in the mover's terms. */
  private int descend(Node node, boolean again, int depth, int alpha, int beta, boolean cutoff) {
    int score = search(node.ply + 1, depth, again ? alpha : -beta, again ? beta : -alpha, cutoff);
    return again ? score : -score;
  }
}
