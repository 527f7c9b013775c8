package dev.plywood.search.contract;

import dev.plywood.search.ChancePosition;
import dev.plywood.search.Contract;
import dev.plywood.search.Position;
import dev.plywood.search.Utility;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;

/** A position that {@link Contract} is testing, and the moves that have led to it. */
public final class Playthrough<P extends Position> {

  public final P position;
  private int[] buffer = {};
  private Line line = Line.START;

  public Playthrough(P start) {
    position = start;
  }

  /** What a test can see of the position, to tell whether it has changed. */
  List<Object> snapshot(Utility<? super P> utility) {
    String moves = Arrays.toString(moves());
    return List.of(position.key(), position.side(), moves, utility.score(position, 0));
  }

  boolean isChance() {
    return position instanceof ChancePosition chance && !position.isOver() && chance.isChance();
  }

  Line line() {
    return line;
  }

  int[] moves() {
    if (buffer.length != position.maxMoves()) {
      buffer = new int[position.maxMoves()];
    }
    return Arrays.copyOf(buffer, position.moves(buffer));
  }

  List<String> notations() {
    return Arrays.stream(moves()).mapToObj(position::notation).toList();
  }

  void make(int move) {
    line = new Line(line, move, position.notation(move));
    position.make(move);
  }

  void unmake() {
    position.unmake(line.lastMove);
    line = line.previous;
  }

  /** Takes back moves as far as the two lines differ, and plays the rest of {@code target}. */
  void goTo(Line target) {
    Deque<Line> ahead = new ArrayDeque<>();
    for (Line wanted = target; wanted != line; ) {
      if (wanted.length > line.length) {
        ahead.push(wanted);
        wanted = wanted.previous;
      } else {
        unmake();
      }
    }
    for (Line next : ahead) {
      line = next;
      position.make(next.lastMove);
    }
  }

  /** Plays a random game of at most {@code plies}, running a test at each of its positions. */
  public Line playAtRandom(RandomGenerator random, int plies, Runnable test) {
    check(
        Line.START,
        () -> {
          test.run();
          while (line.length < plies && !position.isOver()) {
            int[] moves = moves();
            make(moves[random.nextInt(moves.length)]);
            test.run();
          }
        });
    return line;
  }

  /**
   * Runs a test after the moves of {@code start}.
   *
   * @throws AssertionError if it finds a {@link Fault} or the game throws, with the moves by then
   */
  public void check(Line start, Runnable test) {
    try {
      goTo(start);
      test.run();
    } catch (Fault fault) {
      throw new AssertionError(
          fault.getMessage()
              + ", after the moves "
              + line
              + ". Likely cause: "
              + fault.likelyCause);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new AssertionError("the game threw " + e + ", at or after the moves " + line, e);
    }
  }
}
