package dev.plywood.search;

/** What the {@link History} learns from evidence weaker than a cut-off. */
final class Lessons<P extends Position> {
  /** About what having the move is worth to both sides together, which no move can avoid losing. */
  private static final int TURN = 40;

  private static final int BONUS_PER_POINT = 15;
  private static final int MAX_SWING_BONUS = 1200;

  /** What leaving the opponent no good answer counts for, in hundredths of a cut-off. */
  private static final int UNANSWERED_PERCENT = 60;

  private final Worker<P> worker;
  private final boolean wanted;

  Lessons(Worker<P> worker) {
    this.worker = worker;
    wanted = worker.uses(Refinement.WIDE_HISTORY);
  }

  /** Judges the quiet move that led to this node by how it changed the static score. */
  void fromStaticScore(Node node) {
    if (followsQuietMove(node) && !node.threatened && !worker.node(node.ply - 1).threatened) {
      int swing = TURN - node.staticScore - node.previousStaticScore();
      int bonus = Math.max(-MAX_SWING_BONUS, Math.min(MAX_SWING_BONUS, BONUS_PER_POINT * swing));
      worker.picker(node.ply - 1).creditInGeneral(bonus);
    }
  }

  /** Learns from a node that was searched without a cut-off. */
  void fromResult(Node node, int bound) {
    if (bound == Entry.UPPER && followsQuietMove(node)) {
      worker.picker(node.ply - 1).credit(History.bonus(node.depth) * UNANSWERED_PERCENT / 100);
    } else if (bound == Entry.EXACT && wanted && node.bestMove != Position.NO_MOVE) {
      worker.picker(node.ply).provedBest(node.bestMove);
    }
  }

  /** Whether the opponent just made one, other than at the root, which needs no history. */
  private boolean followsQuietMove(Node node) {
    Node parent = worker.node(node.ply - 1);
    return wanted && node.ply > 1 && parent.quiet && parent.side != node.side;
  }
}
