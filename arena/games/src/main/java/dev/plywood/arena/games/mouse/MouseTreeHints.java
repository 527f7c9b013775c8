package dev.plywood.arena.games.mouse;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.tree.TreeHints;
import dev.plywood.mouse.rules.Chase;
import dev.plywood.search.Position;

/** In the mouse's tree the cats choose their steps too, one animal's step a move. */
final class MouseTreeHints implements TreeHints {
  @Override
  public String scale(String mover) {
    return "Values are the mouse's progress to the cheese, less its risk. The cats move in turn.";
  }

  @Override
  public String sideName(ArenaGame game, int side) {
    return side == Chase.MOUSE ? "Mouse" : "Cat";
  }

  @Override
  public boolean hasChance(Position position) {
    return false;
  }
}
