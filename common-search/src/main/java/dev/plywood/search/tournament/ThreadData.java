package dev.plywood.search.tournament;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * What one thread keeps from one search to the next: its policy, its buffers, and what it has
 * learned.
 */
public record ThreadData<P extends Position>(
    Policy<P> policy,
    History history,
    CorrectionHistory<P> corrections,
    List<MovePicker.Buffers> buffers) {
  public ThreadData(Policy<P> policy) {
    this(policy, new History(), new CorrectionHistory<>(policy), new ArrayList<>());
  }

  public void clear() {
    history.clear();
    corrections.clear();
  }
}
