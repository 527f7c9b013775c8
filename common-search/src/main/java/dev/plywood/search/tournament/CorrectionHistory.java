package dev.plywood.search.tournament;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.StaticEvaluation;
import java.util.Arrays;

/**
 * Learns during a search where the utility is wrong. If positions with some {@linkplain
 * StaticEvaluation#trait trait} keep turning out better than their static score, the next one with
 * that trait probably is too. The last two moves count as one more trait.
 */
final class CorrectionHistory<P extends Position> {
  /** Stands for last moves that are not known, or not wanted. */
  static final int NO_MOVES = -1;

  private static final int SLOT_BITS = 16;
  private static final int LIMIT = 1024;
  private static final int MAX_BONUS = LIMIT / 4;

  /** The error of a search this deep counts in full, and that of others in proportion. */
  private static final int TRUSTED_DEPTH = 8;

  /** Records are kept in these fractions of a point, so one trait moves a score by 85 at most. */
  private static final int RECORD_PER_POINT = 12;

  private final Policy<P> policy;
  private final int traits;
  private final short[] records;

  CorrectionHistory(Policy<P> policy) {
    this.policy = policy;
    traits = policy.traits();
    records = new short[policy.isSelective() ? 1 << SLOT_BITS : 0];
  }

  void clear() {
    Arrays.fill(records, (short) 0);
  }

  /** What should be added to the utility's estimate of this position. */
  int of(P position, int lastMoves) {
    int sum = lastMoves == NO_MOVES ? 0 : records[lastMoves & (records.length - 1)];
    for (int i = 0; i < traits; i++) {
      sum += records[slot(position, i)];
    }
    return sum / RECORD_PER_POINT;
  }

  /** Adds a correction, without turning an estimate into a win or the other way round. */
  static int apply(int correction, int estimate) {
    int corrected = estimate + correction;
    return Score.isDecisive(estimate) || Score.isDecisive(corrected) ? estimate : corrected;
  }

  /** Learns from a searched node, unless tactics or a mere bound explain the gap. */
  void learn(P position, int lastMoves, Frame node, int score, int bound) {
    int error = score - node.staticScore;
    if (node.threatened
        || Score.isDecisive(score)
        || (bound & (error > 0 ? Entry.LOWER : Entry.UPPER)) == 0
        || (node.bestMove != Position.NO_MOVE && !policy.isQuiet(position, node.bestMove))) {
      return;
    }
    int bonus = Math.max(-MAX_BONUS, Math.min(MAX_BONUS, error * node.depth / TRUSTED_DEPTH));
    if (lastMoves != NO_MOVES) {
      History.nudge(records, lastMoves & (records.length - 1), bonus, LIMIT);
    }
    for (int i = 0; i < traits; i++) {
      History.nudge(records, slot(position, i), bonus, LIMIT);
    }
  }

  private int slot(P position, int index) {
    long hash = TranspositionTable.hash(policy.trait(position, index));
    return ((int) (hash >>> 32) + 2 * index + position.side()) & (records.length - 1);
  }
}
