package dev.plywood.gobang.engine;

/**
 * Spends a share of a search's time on proving a win by threats from its root. It works in short
 * slices, so that the search keeps the clock in view.
 */
final class RootProof {
  /** Each solver tries a move for every so many nodes of the search, in slices of a size. */
  private static final int NODES_PER_MOVE = 16;

  private static final int MAX_SLICE = 256;
  private static final int MIN_SLICE = 32;

  /** Quiet threats are tried once a search has grown this large, since their proofs are long. */
  private static final int NODES_BEFORE_QUIET_THREATS = 100_000;

  private final ThreatSolver threats;
  private final ThreatSolver quietThreats = ThreatSolver.withQuietThreats();

  /** How many of the search's nodes have had their share. A new search counts from 0 again. */
  private long nodesUsed;

  /** A proof that shares its work with the search's own solver. */
  RootProof(ThreatSolver threats) {
    this.threats = threats;
  }

  void clear() {
    quietThreats.clear();
  }

  /**
   * Works on the root, which is one move back, and says in how many plies that move is known to
   * win, or else 0.
   *
   * @param nodes how many the search has had so far
   */
  int pliesToLoss(SearchBoard board, long nodes) {
    nodesUsed = nodes < nodesUsed ? 0 : nodesUsed;
    int moves = (int) Math.min(MAX_SLICE, (nodes - nodesUsed) / NODES_PER_MOVE);
    if (moves >= MIN_SLICE) {
      nodesUsed += (long) moves * NODES_PER_MOVE;
      int move = board.recentMove(1);
      board.unmake(move);
      if (threats.solve(board, moves) == 0 && nodes >= NODES_BEFORE_QUIET_THREATS) {
        quietThreats.solve(board, moves);
      }
      board.make(move);
    }
    int plies = threats.knownLoss(board);
    return plies > 0 ? plies : quietThreats.knownLoss(board);
  }
}
