package dev.plywood.search.tournament;

import dev.plywood.search.Position;
import dev.plywood.search.Refinement;

/**
 * The history updates of {@link Refinement#WIDE_HISTORY}, which rest on evidence weaker than a
 * cut-off. The update after a cut-off is {@link MovePicker#recordCutoff}.
 */
final class HistoryUpdates<P extends Position> {
  /**
   * A static score includes a bonus for being on move. Any move hands that bonus over, so the score
   * swings by twice the bonus even if the move changed nothing.
   */
  private static final int TWICE_THE_TEMPO = 40;

  private static final int BONUS_PER_POINT = 15;
  private static final int MAX_SWING_BONUS = 1200;

  /** The bonus for a move whose every answer failed low, as a percentage of a cut-off's. */
  private static final int FAIL_LOW_PERCENT = 60;

  private final Worker<P> worker;
  private final boolean enabled;

  HistoryUpdates(Worker<P> worker) {
    this.worker = worker;
    enabled = worker.uses(Refinement.WIDE_HISTORY);
  }

  /** Judges the quiet move that led to this node by how it changed the static score. */
  void afterEvaluation(Frame node) {
    if (followsQuietMove(node) && !node.threatened && !worker.node(node.ply - 1).threatened) {
      int swing = TWICE_THE_TEMPO - node.staticScore - node.previousStaticScore();
      int bonus = Math.max(-MAX_SWING_BONUS, Math.min(MAX_SWING_BONUS, BONUS_PER_POINT * swing));
      worker.picker(node.ply - 1).creditMainHistory(bonus);
    }
  }

  /** Credits the move that led to a node that failed low, or the best move of an exact node. */
  void afterSearch(Frame node, int bound) {
    if (bound == Entry.UPPER && followsQuietMove(node)) {
      worker.picker(node.ply - 1).credit(History.bonus(node.depth, true) * FAIL_LOW_PERCENT / 100);
    } else if (bound == Entry.EXACT && enabled && node.bestMove != Position.NO_MOVE) {
      worker.picker(node.ply).recordBest(node.bestMove);
    }
  }

  /** Whether the opponent just made a quiet move. The root's are not ordered by history. */
  private boolean followsQuietMove(Frame node) {
    Frame parent = worker.node(node.ply - 1);
    return enabled && node.ply > 1 && parent.quiet && parent.side != node.side;
  }
}
