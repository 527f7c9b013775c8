package dev.plywood.gobang.console;

import dev.plywood.gobang.rules.Board;

/** The program's side of a game. */
@FunctionalInterface
interface Computer {
  /** A legal move for the side to move. */
  int choose(Board board);
}
