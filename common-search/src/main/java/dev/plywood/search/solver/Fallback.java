package dev.plywood.search.solver;

import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.tournament.IterativeDeepening;
import dev.plywood.search.tournament.NodeCounter;
import dev.plywood.search.tournament.SearchControl;
import dev.plywood.search.tournament.Worker;

/**
 * An ordinary deepening search that takes turns with the {@link Solver}'s proof. Half a proof says
 * little about which move is best, so this has a move ready in case the proof is cut short.
 */
final class Fallback<P extends Position> {
  /** Its share of the nodes while the proof has plenty of time left, or no limit. */
  private static final double EARLY_SHARE = 1 / 32.0;

  /** Its share once {@link #LATE} of a limit is gone, when it is likely to be needed. */
  private static final double LATE_SHARE = 1 / 4.0;

  private static final double LATE = 1 / 4.0;

  /** Every pause makes the proof retrace its path, so short proofs get none. */
  private static final int FIRST_PAUSE = 1024;

  private final NodeCounter counter;
  private final SearchControl control;
  private final IterativeDeepening<P> deepening;
  private long ownNodes;
  private long nextTurn = Long.MAX_VALUE;

  Fallback(Worker<P> worker) {
    counter = worker.counter;
    control = worker.control;
    deepening = new IterativeDeepening<>(worker);
  }

  /** Takes its first turn, unless the limits turn it off. Until then it asks for none. */
  void start() {
    if (control.limits.depth > 1) {
      // Two plies are enough to take a win, and not to give one away.
      for (int depth = 1; depth <= 2 && deepening.canDeepen(); depth++) {
        deepen();
      }
      askForTurnAt(Math.min(FIRST_PAUSE, (long) (LATE * control.limits.nodes)));
    }
  }

  /** The thread's node count at which the proof should pause. */
  long nextTurn() {
    return nextTurn;
  }

  /** If its turn has come, deepens until it has had its share of the nodes so far. */
  void takeTurn() {
    if (counter.count() < nextTurn) {
      return;
    }
    double allowed = counter.count() * (isLate() ? LATE_SHARE : EARLY_SHARE);
    while (ownNodes < allowed && deepening.canDeepen() && !counter.isSpent()) {
      deepen();
    }
    askForTurnAt(2 * counter.count());
  }

  Result result() {
    return deepening.result();
  }

  private void askForTurnAt(long count) {
    nextTurn = deepening.canDeepen() ? count : Long.MAX_VALUE;
  }

  private boolean isLate() {
    Limits limits = control.limits;
    return counter.count() >= LATE * limits.nodes
        || control.elapsedNanos() >= LATE * Math.min(limits.softNanos, limits.hardNanos);
  }

  private void deepen() {
    long before = counter.count();
    // The proof calls the utility only at the end of the game, so these nodes may be far slower.
    counter.recalibrate();
    deepening.deepen();
    ownNodes += counter.count() - before;
  }
}
