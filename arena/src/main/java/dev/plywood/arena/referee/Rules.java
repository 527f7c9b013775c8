package dev.plywood.arena.referee;

import dev.plywood.arena.game.Verdict;
import java.util.Optional;

/** A game in progress, as the referee sees it. Each kind wraps its module's own position. */
interface Rules {
  /** The side to move. Side 0 moves first. */
  int side();

  /**
   * Plays a move, and returns it in the usual notation.
   *
   * @throws IllegalArgumentException saying why it is not legal
   */
  String play(String move);

  /** How the game ended, once it has. */
  Optional<Verdict> verdict();

  /** What a side has scored, in a game that keeps a score. */
  default int points(int side) {
    return 0;
  }
}
