package dev.plywood.search;

/** What one thread keeps from one search to the next: its policy, and what it has learned. */
record ThreadData<P extends Position>(
    Policy<P> policy, History history, CorrectionHistory<P> corrections) {
  ThreadData(Policy<P> policy) {
    this(policy, new History(), new CorrectionHistory<>(policy));
  }

  void clear() {
    history.clear();
    corrections.clear();
  }
}
