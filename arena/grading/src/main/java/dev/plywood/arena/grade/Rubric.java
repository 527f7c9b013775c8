package dev.plywood.arena.grade;

import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.process.Launch;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * What earns marks.
 *
 * @param boards the game in each of the set-ups that students play on
 */
record Rubric(List<ArenaGame> boards, List<Item> items) {
  /** Full marks, without bonuses. */
  BigDecimal outOf() {
    return Marks.tidy(
        items.stream()
            .filter(item -> !item.isBonus() && item.insteadOf().isEmpty())
            .map(Item::fullMarks)
            .reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  /** The most that anyone can earn, with bonuses. */
  BigDecimal most() {
    return items.stream()
        .filter(Item::isBonus)
        .map(Item::fullMarks)
        .reduce(outOf(), BigDecimal::add);
  }

  /** The games that it asks for. */
  Ladder ladder(Optional<Launch> baseline) {
    return new Ladder(
        boards,
        items.stream().flatMap(item -> item.checks().stream()).distinct().toList(),
        baseline);
  }

  /** The findings that no item names. */
  List<Finding> uncounted(List<Finding> findings) {
    return findings.stream().filter(finding -> !counts(finding.id())).toList();
  }

  /** Whether some item names this check. */
  boolean counts(String check) {
    return items.stream().anyMatch(item -> item.checks().contains(check));
  }
}
