package dev.plywood.search;

/** The moves of one node, which a {@link Policy} fills and the search takes out best first. */
public abstract class MoveList {
  /** Only the search makes lists. */
  protected MoveList() {}

  /** Adds a legal move. Higher priorities, up to a billion either way, are tried earlier. */
  public abstract void add(int move, int priority);

  /** Makes this the list of all the position's legal moves, at equal priority. */
  public abstract void addAll(Position position);

  /** How many moves have been added. */
  public abstract int size();
}
