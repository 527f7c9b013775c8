package dev.plywood.arena.tournament;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Swiss pairing: in each round everyone meets the nearest in the standings whom they have not met.
 *
 * @param <T> an entrant
 */
final class Swiss<T> {
  /** The pairs of one round, and whoever sits it out. */
  record Round<T>(List<List<T>> pairs, Optional<T> bye) {}

  /** Who has met whom. The bye is an empty place, which nobody meets twice. */
  private final Set<Set<Optional<T>>> met = new HashSet<>();

  /** Enough rounds to leave at most one entrant unbeaten. */
  static int usualRounds(int entrants) {
    return IntMath.log2(entrants, RoundingMode.CEILING);
  }

  /** While each has met under half of the field, a round without rematches always exists. */
  static int maxRounds(int entrants) {
    return (entrants + 1) / 2;
  }

  /** Pairs the next round, given the entrants with the best first. */
  Round<T> next(List<T> ranking) {
    List<Optional<T>> waiting = new ArrayList<>(Lists.transform(ranking, Optional::of));
    List<List<Optional<T>>> pairs = new ArrayList<>();
    if (waiting.size() % 2 == 1) {
      Optional<T> lowest =
          Lists.reverse(waiting).stream()
              .filter(one -> isNew(one, Optional.empty()))
              .findFirst()
              .orElseThrow();
      waiting.remove(lowest);
      pairs.add(List.of(lowest, Optional.empty()));
    }
    while (!waiting.isEmpty()) {
      Optional<T> top = waiting.remove(0);
      Optional<T> next =
          waiting.stream().filter(other -> isNew(top, other)).findFirst().orElse(waiting.get(0));
      waiting.remove(next);
      if (isNew(top, next)) {
        pairs.add(List.of(top, next));
      } else {
        exchange(top, next, pairs);
      }
    }
    pairs.forEach(pair -> met.add(Set.copyOf(pair)));
    List<List<T>> present =
        Lists.transform(pairs, pair -> pair.stream().flatMap(Optional::stream).toList());
    return new Round<>(
        present.stream().filter(pair -> pair.size() == 2).toList(),
        present.stream().filter(pair -> pair.size() == 1).map(pair -> pair.get(0)).findFirst());
  }

  /** Two who have met take over the lowest pair that they can split between them. */
  private void exchange(Optional<T> one, Optional<T> other, List<List<Optional<T>>> pairs) {
    for (List<Optional<T>> pair : Lists.reverse(pairs)) {
      for (int i = 0; i < 2; i++) {
        if (isNew(one, pair.get(i)) && isNew(other, pair.get(1 - i))) {
          pairs.remove(pair);
          pairs.add(List.of(one, pair.get(i)));
          pairs.add(List.of(other, pair.get(1 - i)));
          return;
        }
      }
    }
    throw new IllegalStateException("there are too many rounds to pair without rematches");
  }

  private boolean isNew(Optional<T> one, Optional<T> other) {
    return !met.contains(Set.of(one, other));
  }
}
