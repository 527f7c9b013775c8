package dev.plywood.arena.games.mouse;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.web.WebBoard;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Scene;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The maze on the page. */
final class MouseWebBoard implements WebBoard {
  /** {@code doors} has a hexadecimal digit for each cell, with a bit for each open direction. */
  private record Picture(
      int size, String doors, int mouse, List<Integer> cats, List<Integer> cheeses) {}

  @Override
  public Record picture(GameState state) {
    Scene scene = MouseGame.scene(state);
    String doors =
        IntStream.range(0, Grid.CELLS)
            .mapToObj(cell -> Integer.toHexString(scene.maze().doors(cell)))
            .collect(Collectors.joining());
    return new Picture(Grid.SIZE, doors, scene.mouse(), scene.cats(), scene.cheeses());
  }
}
