package dev.plywood.search;

import dev.plywood.search.tournament.RootMove;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;

/** When a search stops: at whichever limit it reaches first. */
public final class Limits {
  /** The value of a limit on nodes or time that was not set. */
  public static final long NONE = Long.MAX_VALUE;

  // What the builder was given, for a search to read.
  public final int depth;
  public final long nodes;
  public final long softNanos;
  public final long hardNanos;
  public final boolean toEnd;
  public final boolean everyMove;
  public final int multiPv;
  public final BooleanSupplier stop;

  /** Empty if every legal move is to be searched. */
  private final List<Integer> rootMoves;

  private Limits(Builder builder) {
    depth = builder.depth;
    nodes = builder.nodes;
    softNanos = builder.softNanos;
    hardNanos = builder.hardNanos;
    toEnd = builder.toEnd;
    everyMove = builder.everyMove;
    multiPv = builder.multiPv;
    stop = builder.stop;
    rootMoves = builder.rootMoves;
  }

  /** Starts from no limit at all. */
  public static Builder builder() {
    return new Builder();
  }

  /** Whether any move but the best needs an exact score. */
  public boolean scoresSeveralMoves() {
    return everyMove || multiPv > 1;
  }

  /** Whether only some of the legal moves may be chosen. */
  public boolean restrictsRoot() {
    return !rootMoves.isEmpty();
  }

  /**
   * The moves to choose among at the root of an unfinished game, in the position's own order.
   *
   * @throws IllegalArgumentException if one that was asked for is not legal
   */
  public int[] rootMoves(Position position) {
    int[] legal = RootMove.legalMoves(position);
    for (int move : rootMoves) {
      if (Arrays.stream(legal).noneMatch(each -> each == move)) {
        throw new IllegalArgumentException("the root move " + move + " is not legal here");
      }
    }
    return restrictsRoot() ? Arrays.stream(legal).filter(rootMoves::contains).toArray() : legal;
  }

  /** Passes on a depth, or refuses one that is not from 1 to {@link Search#MAX_DEPTH}. */
  public static int checkDepth(int depth) {
    if (depth < 1 || depth > Search.MAX_DEPTH) {
      throw new IllegalArgumentException(
          "depth must be from 1 to " + Search.MAX_DEPTH + ", not " + depth);
    }
    return depth;
  }

  /** Collects limits. */
  public static final class Builder {
    private static final Duration CENTURY = Duration.ofDays(36_525);

    private int depth = Search.MAX_DEPTH;
    private long nodes = NONE;
    private long softNanos = NONE;
    private long hardNanos = NONE;
    private boolean toEnd;
    private boolean everyMove;
    private int multiPv = 1;
    private BooleanSupplier stop = () -> false;
    private List<Integer> rootMoves = List.of();

    private Builder() {}

    /** Deepens to this many plies at most. */
    public Builder depth(int plies) {
      depth = checkDepth(plies);
      return this;
    }

    /** Visits this many nodes at most on each thread. On one thread that is reproducible. */
    public Builder nodes(long count) {
      if (count < 1) {
        throw new IllegalArgumentException("the node limit must be at least 1, not " + count);
      }
      nodes = count;
      return this;
    }

    /**
     * Starts no new depth after about this long: sooner when the best move is steady, later when it
     * keeps changing or the score is falling. A forced move is returned at once.
     */
    public Builder softTime(Duration time) {
      softNanos = nanos(time);
      return this;
    }

    /** Stops after this long, even in the middle of a depth. Zero or less gives an instant move. */
    public Builder hardTime(Duration time) {
      hardNanos = nanos(time);
      return this;
    }

    /**
     * Stops soon after {@code signal} turns true. The searching thread polls it. Interrupting that
     * thread has the same effect, and leaves it interrupted.
     */
    public Builder stopWhen(BooleanSupplier signal) {
      stop = signal;
      return this;
    }

    /**
     * Solves the game: goes straight to its end, past any depth limit. {@link Result#isSolved} says
     * whether that succeeded, which it may not if the game can last over {@link Search#MAX_DEPTH}
     * plies or go round in circles.
     *
     * <p>A small share of the nodes goes to an ordinary search, whose move is played if there is no
     * proof in time. {@link #depth} limits that search, and {@code depth(1)} turns it off. {@link
     * #softTime} ends the proof as {@link #hardTime} does.
     */
    public Builder toEnd() {
      toEnd = true;
      return this;
    }

    /** Finds the score of every legal move, not just the best. See {@link Result#moveScores}. */
    public Builder everyMove() {
      everyMove = true;
      return this;
    }

    /**
     * Has a {@link TournamentSearch} find this many best moves, each with its own score and line.
     * See {@link Result#variations}.
     */
    public Builder multiPv(int lines) {
      if (lines < 1) {
        throw new IllegalArgumentException("the number of lines must be at least 1, not " + lines);
      }
      multiPv = lines;
      return this;
    }

    /**
     * Chooses among these moves only, as UCI's {@code searchmoves} does. The result is that of a
     * position with no others. The search refuses a move that is not legal.
     */
    public Builder rootMoves(Collection<Integer> moves) {
      if (moves.isEmpty()) {
        throw new IllegalArgumentException("there must be at least one root move");
      }
      rootMoves = List.copyOf(moves);
      return this;
    }

    /** The limits collected so far. */
    public Limits build() {
      return new Limits(this);
    }

    private static long nanos(Duration time) {
      if (time.isNegative()) {
        return 0;
      }
      return (time.compareTo(CENTURY) > 0 ? CENTURY : time).toNanos();
    }
  }
}
