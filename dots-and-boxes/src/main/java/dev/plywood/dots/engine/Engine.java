package dev.plywood.dots.engine;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import java.util.function.Consumer;

/**
 * Plans whole turns: perfectly when it can solve the board within the budget, and by {@link
 * ControlHeuristic}'s estimate until then. It remembers from turn to turn, and serves one thread at
 * a time.
 */
public final class Engine {
  private final Searcher searcher;
  private final Consumer<Progress> observer;
  private final boolean setsTraps;

  private Engine(Builder builder) {
    searcher = new Searcher(builder.threads, builder.megabytes);
    observer = builder.observer;
    setsTraps = builder.setsTraps;
  }

  /** Starts from one thread, a 16 MB table and traps. */
  public static Builder builder() {
    return new Builder();
  }

  /** Whether boards this small are solved in a blink, so that a clock or a thread only hinders. */
  public static boolean solvesAtOnce(Grid grid) {
    return grid.edges() <= Grid.COURSE.edges();
  }

  /** The mover's whole turn. However small the budget, it is a legal one. */
  public Plan plan(Board board, Mark mover, TurnBudget budget) {
    searcher.startTurn(budget);
    return new TurnPlanner(searcher, board, mover, observer).plan(setsTraps);
  }

  /** The mover's margin over the open boxes under perfect play, however long that takes. */
  public int value(Board board) {
    searcher.startTurn(TurnBudget.UNLIMITED);
    return new TurnPlanner(searcher, board, Mark.X, observer).value();
  }

  /** The positions searched so far for the current or latest call. Any thread may ask. */
  public long nodes() {
    return searcher.nodes();
  }

  /** Collects an engine's settings. */
  public static final class Builder {
    private int threads = 1;
    private int megabytes = 16;
    private boolean setsTraps = true;
    private Consumer<Progress> observer = step -> {};

    private Builder() {}

    public Builder threads(int count) {
      threads = count;
      return this;
    }

    public Builder tableMegabytes(int size) {
      megabytes = size;
      return this;
    }

    /** Whether to choose, among perfect moves, the one that is hardest to answer. */
    public Builder traps(boolean wanted) {
      setsTraps = wanted;
      return this;
    }

    /** Reports each finished depth and each proven bound, on the calling thread. */
    public Builder onProgress(Consumer<Progress> listener) {
      observer = listener;
      return this;
    }

    public Engine build() {
      return new Engine(this);
    }
  }
}
