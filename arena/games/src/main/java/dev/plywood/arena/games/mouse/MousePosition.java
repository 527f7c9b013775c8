package dev.plywood.arena.games.mouse;

import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A seeded world as a position in which only the mouse moves. */
final class MousePosition implements Position {
  private final Supplier<World> start;
  private final List<Integer> steps = new ArrayList<>();
  private World world;
  private long key;

  MousePosition(Supplier<World> start) {
    this.start = start;
    world = start.get();
  }

  Scene scene() {
    return world.scene();
  }

  @Override
  public int maxMoves() {
    return Direction.COUNT;
  }

  @Override
  public int moves(int[] buffer) {
    return Chase.of(scene()).moves(buffer);
  }

  @Override
  public void make(int direction) {
    world.play(direction);
    steps.add(direction);
    key = key * 5 + direction + 1;
  }

  /** The cats' random numbers cannot be put back, so the game is replayed. */
  @Override
  public void unmake(int direction) {
    List<Integer> earlier = List.copyOf(steps.subList(0, steps.size() - 1));
    steps.clear();
    key = 0;
    world = start.get();
    earlier.forEach(this::make);
  }

  @Override
  public int side() {
    return Chase.MOUSE;
  }

  @Override
  public boolean isOver() {
    return scene().isOver();
  }

  /** The steps decide the cats' random numbers too, so no two histories share a future. */
  @Override
  public long key() {
    return key;
  }

  @Override
  public String notation(int direction) {
    return Direction.name(direction);
  }

  @Override
  public int parseMove(String text) {
    for (int direction = 0; direction < Direction.COUNT; direction++) {
      if (notation(direction).equalsIgnoreCase(text.strip())) {
        if (!scene().maze().isOpen(scene().mouse(), direction)) {
          throw new IllegalArgumentException("there is a wall to the " + notation(direction));
        }
        return direction;
      }
    }
    throw new IllegalArgumentException("a step is north, east, south or west");
  }
}
