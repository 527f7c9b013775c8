package dev.plywood.search.tournament;

import dev.plywood.search.MovePruning;
import dev.plywood.search.NodePruning;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Score;

/**
 * Skips nodes and moves that probably do not matter, by the margins of the policy's {@link
 * NodePruning} and {@link MovePruning}. Unlike alpha-beta's cut-offs, each of these can be wrong.
 */
final class ForwardPruning<P extends Position> {
  /** The least depth for an internal iterative reduction. */
  private static final int MIN_REDUCTION_DEPTH = 4;

  // A reduced move gets a ply back if it was reduced by this many and lowered its side's static
  // score by no more than the first margin. It loses another if it lowered it by more than the
  // second.
  private static final int HEAVY_REDUCTION = 3;
  private static final int HARMLESS_LOSS = 30;
  private static final int TELLING_LOSS = 150;

  private final Worker<P> worker;
  private final P position;
  private final Policy<P> policy;
  private final PrincipalVariationSearch<P> search;

  ForwardPruning(Worker<P> worker, PrincipalVariationSearch<P> search) {
    this.worker = worker;
    this.search = search;
    position = worker.position;
    policy = worker.policy;
  }

  /** A score to give the node without searching its moves, or else {@link Score#UNKNOWN}. */
  int prune(Frame node) {
    if (node.principal || node.threatened || Score.isDecisive(node.beta)) {
      return Score.UNKNOWN;
    }
    int guess = worker.bestGuess(node);
    // Reverse futility: the mover is so far ahead that no reply should catch up in the plies left.
    // It claims only half of that lead, since nothing was searched.
    if (guess - policy.futilityMargin(position, node) >= node.beta) {
      return (guess + node.beta) / 2;
    }
    // Razoring: the mover is so far behind that only a forcing move could help.
    if (guess + policy.razorMargin(position, node) <= node.alpha) {
      return search.search(node.ply, 0, node.alpha, node.beta, false);
    }
    return guess >= node.beta && nullMoveReachesBeta(node) ? node.beta : Score.UNKNOWN;
  }

  /** Null move: a mover who could pass and still reach beta surely has a move that does. */
  private boolean nullMoveReachesBeta(Frame node) {
    // Two passes in a row would only search the same position less deeply.
    boolean afterPass = node.previousMove == Position.NO_MOVE;
    int reduction = afterPass ? 0 : policy.passReduction(position, node);
    if (reduction <= 0) {
      return false;
    }
    node.move = Position.NO_MOVE;
    node.historyKey = -1;
    policy.pass(position);
    int depth = node.depth - 1 - reduction;
    int reply = search.search(node.ply + 1, depth, -node.beta, 1 - node.beta, !node.expectsCutoff);
    policy.unpass(position);
    return -reply >= node.beta;
  }

  /** Hindsight: the move that led here was reduced before its effect on the score was known. */
  void reviseReduction(Frame node) {
    Frame parent = worker.node(node.ply - 1);
    if (parent.reduction == 0 || node.threatened || parent.threatened) {
      return;
    }
    // The two scores are from opposite viewpoints.
    int loss = parent.staticScore + node.staticScore;
    if (parent.reduction >= HEAVY_REDUCTION && loss <= HARMLESS_LOSS) {
      node.depth++;
    } else if (node.depth >= 2 && loss > TELLING_LOSS) {
      node.depth--;
    }
  }

  /**
   * Internal iterative reduction. A node that should have a best move, but has none in the table,
   * would be searched in a poor order. A shallower search now finds a move for the next visit.
   */
  void reduceWithoutTableMove(Frame node) {
    if (node.depth >= MIN_REDUCTION_DEPTH
        && node.tableMove == Position.NO_MOVE
        && (node.principal || node.expectsCutoff)) {
      node.depth--;
    }
  }

  /** Whether the policy prunes the node's current move. It may drop the rest of the stage too. */
  boolean skipsMove(Frame node, MovePicker<P> picker) {
    Policy.Choice choice = policy.choose(position, node, node.move);
    if (choice == Policy.Choice.SKIP_STAGE) {
      picker.skipStage();
    }
    return choice != Policy.Choice.SEARCH;
  }
}
