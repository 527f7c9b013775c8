package dev.plywood.search.contract;

import dev.plywood.search.Position;
import java.util.ArrayDeque;
import java.util.Deque;

/** The moves from the start of a game to a position. Lines share their beginnings. */
public final class Line {
  public static final Line START = new Line();

  final Line previous;
  final int lastMove;
  public final int length;
  private final String notation;

  private Line() {
    previous = this;
    lastMove = Position.NO_MOVE;
    length = 0;
    notation = "";
  }

  Line(Line previous, int lastMove, String notation) {
    this.previous = previous;
    this.lastMove = lastMove;
    length = previous.length + 1;
    this.notation = notation;
  }

  /** This line and all its beginnings, shortest first. */
  public Iterable<Line> prefixes() {
    Deque<Line> prefixes = new ArrayDeque<>();
    for (Line line = this; line != START; line = line.previous) {
      prefixes.push(line);
    }
    prefixes.push(START);
    return prefixes;
  }

  @Override
  public String toString() {
    Deque<String> moves = new ArrayDeque<>();
    for (Line line = this; line != START; line = line.previous) {
      moves.push(line.notation);
    }
    return moves.toString();
  }
}
