package dev.plywood.search.tournament;

import dev.plywood.search.Position;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;

/**
 * Tests whether the table's move is singular: much better than all the others. The node's score
 * then hangs on that one move, so it deserves a deeper search.
 */
final class SingularExtension<P extends Position> {
  /** The table's entry is trusted for the test if it is at most this much shallower than needed. */
  private static final int DEPTH_SLACK = 3;

  /** How much further the other moves must fall short for the move to be extended twice. */
  private static final int DOUBLE_EXTENSION_MARGIN = 28;

  private final Worker<P> worker;
  private final PrincipalVariationSearch<P> search;
  private final boolean adaptsDepth;

  SingularExtension(Worker<P> worker, PrincipalVariationSearch<P> search) {
    this.worker = worker;
    this.search = search;
    adaptsDepth = worker.uses(Refinement.ADAPTIVE_DEPTH);
  }

  /**
   * Sets the node's {@link Frame#tableMoveExtension}.
   *
   * @return a score if the test showed that the node fails high, or else {@link Score#UNKNOWN}
   */
  int extendOrCut(Frame node) {
    int margin = isCandidate(node) ? worker.policy.singularMargin(worker.position, node) : 0;
    if (margin <= 0) {
      return Score.UNKNOWN;
    }
    int singularBeta = node.tableScore - margin;
    int others = searchOtherMoves(node, singularBeta);
    if (others >= singularBeta) {
      // Multi-cut: if two moves seem to reach beta, one of them probably does.
      boolean cuts = singularBeta >= node.beta && !Score.isDecisive(singularBeta);
      // Negative extension: where a cut-off is likely and other moves can give it, none needs
      // depth.
      boolean likelyCut = node.tableScore >= node.beta || node.expectsCutoff;
      node.tableMoveExtension = adaptsDepth && likelyCut ? -1 : 0;
      return cuts ? singularBeta : Score.UNKNOWN;
    }
    boolean mayDouble = adaptsDepth && !node.principal && node.ply < worker.rootDepth();
    node.tableMoveExtension = mayDouble && others < singularBeta - DOUBLE_EXTENSION_MARGIN ? 2 : 1;
    return Score.UNKNOWN;
  }

  /** Whether the table has a move that was good in a search almost as deep as this one. */
  private boolean isCandidate(Frame node) {
    return node.tableMove != Position.NO_MOVE
        && (node.tableBound & Entry.LOWER) != 0
        && node.tableDepth >= node.depth - DEPTH_SLACK
        && !Score.isDecisive(node.tableScore)
        && worker.mayExtend(node);
  }

  /** Searches the node at half its depth without the table's move, and then restores it. */
  private int searchOtherMoves(Frame node, int singularBeta) {
    int depth = node.depth;
    int alpha = node.alpha;
    int beta = node.beta;
    node.excluded = node.tableMove;
    node.open(Math.max(1, (depth - 1) / 2), singularBeta - 1, singularBeta, node.expectsCutoff);
    int score = search.searchMoves(node);
    node.excluded = Position.NO_MOVE;
    node.open(depth, alpha, beta, node.expectsCutoff);
    return score;
  }
}
