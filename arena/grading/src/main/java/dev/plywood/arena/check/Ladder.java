package dev.plywood.arena.check;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.process.Launch;
import java.util.List;
import java.util.Optional;

/**
 * The games that earn a hand-in its marks for play. Every student meets the same opponents, with
 * the same random choices.
 *
 * @param boards the game in each of the grader's set-ups
 * @param checks the ids of the checks that the rubric names
 * @param baseline the course's own baseline program, if the grader has it
 */
public record Ladder(List<ArenaGame> boards, List<String> checks, Optional<Launch> baseline) {
  /** No games beyond those that show that the hand-in works. */
  public static final Ladder NONE = new Ladder(List.of(), List.of(), Optional.empty());
}
