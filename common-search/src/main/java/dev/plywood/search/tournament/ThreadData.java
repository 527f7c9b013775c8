package dev.plywood.search.tournament;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;

/** What one thread keeps from one search to the next: its policy, and what it has learned. */
public record ThreadData<P extends Position>(
    Policy<P> policy, History history, CorrectionHistory<P> corrections) {
  public ThreadData(Policy<P> policy) {
    this(policy, new History(), new CorrectionHistory<>(policy));
  }

  public void clear() {
    history.clear();
    corrections.clear();
  }
}
