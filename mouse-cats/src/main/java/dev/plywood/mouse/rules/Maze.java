package dev.plywood.mouse.rules;

import java.util.Arrays;

/** The walls, and the length of the shortest path between every two cells. It never changes. */
public final class Maze {
  private final byte[] doors;
  private final short[][] distances = new short[Grid.CELLS][];

  Maze(byte[] doors) {
    this.doors = doors.clone();
    int[] neighbours = new int[Grid.CELLS * Direction.COUNT];
    for (int i = 0; i < neighbours.length; i++) {
      int cell = i / Direction.COUNT;
      int direction = i % Direction.COUNT;
      neighbours[i] = isOpen(cell, direction) ? Grid.step(cell, direction) : cell;
    }
    int[] queue = new int[Grid.CELLS + 1];
    for (int cell = 0; cell < Grid.CELLS; cell++) {
      distances[cell] = flood(cell, neighbours, queue);
    }
  }

  /** The open directions of a cell, one bit each. */
  public int doors(int cell) {
    return doors[cell];
  }

  public boolean isOpen(int cell, int direction) {
    return (doors[cell] >> direction & 1) != 0;
  }

  /** The steps on a shortest path. Loops run fastest if {@code from} is the one that stays put. */
  public int distance(int from, int to) {
    return distances[from][to];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Maze maze && Arrays.equals(doors, maze.doors);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(doors);
  }

  /** The first direction that brings {@code from} nearer to a different cell, {@code target}. */
  public int toward(int from, int target) {
    short[] toTarget = distances[target];
    int open = doors[from];
    int direction = Integer.numberOfTrailingZeros(open);
    while (toTarget[Grid.step(from, direction)] > toTarget[from]) {
      open &= open - 1;
      direction = Integer.numberOfTrailingZeros(open);
    }
    return direction;
  }

  /** Where a smart cat goes from {@code cat} when the mouse began the round on {@code target}. */
  public int pursue(int cat, int target) {
    return Grid.step(cat, toward(cat, target));
  }

  /**
   * Breadth-first search. Whether a neighbour is new is a coin toss to the processor, so it is
   * worked out by arithmetic instead of a branch.
   */
  private static short[] flood(int start, int[] neighbours, int[] queue) {
    short[] distance = new short[Grid.CELLS];
    Arrays.fill(distance, (short) -1);
    distance[start] = 0;
    queue[0] = start;
    int tail = 1;
    for (int head = 0; head < tail; head++) {
      int cell = queue[head];
      int further = distance[cell] + 1;
      for (int direction = 0; direction < Direction.COUNT; direction++) {
        int next = neighbours[cell * Direction.COUNT + direction];
        int isNew = distance[next] >>> 31;
        distance[next] = (short) (distance[next] + isNew * (further + 1));
        queue[tail] = next;
        tail += isNew;
      }
    }
    return distance;
  }
}
