package dev.plywood.search.tournament;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;

/**
 * The search beyond the horizon. A static score taken in the middle of an exchange is wrong, so
 * forcing moves are played out until the position is calm.
 */
final class Quiescence<P extends Position> {
  /** How many moves a node tries under {@link Refinement#MODEST_QUIESCENCE}. */
  private static final int MODEST_MOVES = 2;

  private final Worker<P> worker;
  private final P position;
  private final Policy<P> policy;
  private final boolean modest;

  Quiescence(Worker<P> worker) {
    this.worker = worker;
    position = worker.position;
    policy = worker.policy;
    modest = worker.uses(Refinement.MODEST_QUIESCENCE);
  }

  int search(int ply, int depth, int alpha, int beta) {
    if (!worker.enter(ply)) {
      return 0;
    }
    Frame node = worker.node(ply);
    node.open(depth, alpha, beta, false);
    long hash = TranspositionTable.hash(position.key());
    int known = worker.knownScore(node, hash);
    if (known != Score.UNKNOWN) {
      return known;
    }
    node.threatened = policy.isThreatened(position);
    evaluate(node);
    node.bestMove = Position.NO_MOVE;
    // Standing pat: unless threatened, the mover can decline every forcing move and keep its score.
    int best = node.threatened ? -Score.INFINITY : worker.bestGuess(node);
    if (best < beta) {
      best = searchMoves(node, best);
    }
    if (modest && best > beta && !Score.isDecisive(best) && !Score.isDecisive(beta)) {
      // So few moves were tried that only half of the lead over beta is claimed.
      best = (best + beta) / 2;
    }
    // What a policy plays out may depend on the window, which an exact search must not remember.
    if (worker.selective && !worker.counter.isSpent()) {
      int bound = Entry.boundOf(best, alpha, beta);
      worker.table.store(hash, position, node, best, bound);
    }
    return best;
  }

  /** Lazy evaluation: the policy's rough score, if it has one, saves asking the utility. */
  private void evaluate(Frame node) {
    boolean wanted = worker.selective && !node.threatened && node.tableEstimate == Score.UNKNOWN;
    int rough = wanted ? policy.roughScore(position, node) : Score.UNKNOWN;
    if (rough == Score.UNKNOWN) {
      worker.evaluate(node);
    } else {
      node.staticScore = Score.checked(rough, "the policy's roughScore");
    }
  }

  private int searchMoves(Frame node, int standPat) {
    RankedMoves moves = worker.picker(node.ply).forcingMoves();
    if (moves.size == 0 && node.threatened) {
      return worker.scoreWithoutMoves(node);
    }
    int best = standPat;
    for (int i = 0; i < moves.size && best < node.beta && !worker.counter.isSpent(); i++) {
      node.alpha = Math.max(node.alpha, best);
      int move = moves.select(i);
      if (worker.selective && !Score.isLoss(best) && isNeedless(node, move, i)) {
        break;
      }
      int score = play(node, move);
      best = Math.max(best, score);
      if (score > node.alpha) {
        node.bestMove = move;
      }
    }
    return best;
  }

  /** Whether to stop here. Once a threat has an answer, a quiet one is seldom much better. */
  private boolean isNeedless(Frame node, int move, int tried) {
    if (node.threatened) {
      return (!modest || tried >= MODEST_MOVES) && policy.isQuiet(position, move);
    }
    return modest && tried >= MODEST_MOVES;
  }

  private int play(Frame node, int move) {
    node.move = move;
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    boolean keepsTurn = position.side() == side;
    int alpha = keepsTurn ? node.alpha - reward : reward - node.beta;
    int beta = keepsTurn ? node.beta - reward : reward - node.alpha;
    int future = search(node.ply + 1, node.depth - 1, alpha, beta);
    position.unmake(move);
    return keepsTurn ? reward + future : reward - future;
  }
}
