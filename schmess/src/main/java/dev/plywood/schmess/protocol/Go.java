package dev.plywood.schmess.protocol;

import dev.plywood.schmess.rules.Piece;
import dev.plywood.search.Limits;
import dev.plywood.search.Search;
import dev.plywood.search.console.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The limits in a {@code go} command. An interface waits for a move whatever it sent, so a faulty
 * limit is reported and the search goes ahead.
 */
final class Go {
  /** Kept back from the clock, for the pipe and for a pause of the JVM. */
  private static final long OVERHEAD_MILLIS = 30;

  /** Kept back from a fixed time for the move, but never more than a fiftieth of it. */
  private static final long MOVE_OVERHEAD_MILLIS = 10;

  /** How many more moves the clock is spread over, at most. */
  private static final long MOVES_AHEAD = 28;

  /** The hard limit is this many times a move's share of the clock. */
  private static final long HARD_LIMIT_FACTOR = 4;

  /** The time for a search whose only limits were unreadable, or that has none after pondering. */
  private static final long FALLBACK_MILLIS = 100;

  private static final String KEYWORD =
      "[wb]time|[wb]inc|movestogo|movetime|depth|nodes|mate|infinite|ponder|searchmoves";

  private final Map<String, Long> values = new HashMap<>();
  private final List<String> searchMoves = new ArrayList<>();
  private boolean ponders;
  private boolean infinite;

  Go(Words words, Consumer<String> complaints) {
    boolean faulty = false;
    while (words.hasNext()) {
      try {
        read(words);
      } catch (IllegalArgumentException e) {
        complaints.accept(e.getMessage());
        faulty = true;
      }
    }
    if ((faulty || ponders) && !infinite && values.isEmpty()) {
      values.put("movetime", FALLBACK_MILLIS);
    }
  }

  /** Whether the move must be held back until {@code stop}. */
  boolean isInfinite() {
    return infinite || values.isEmpty();
  }

  /** Whether the limits apply only from {@code ponderhit}. */
  boolean ponders() {
    return ponders;
  }

  /** The words after {@code searchmoves}. */
  List<String> searchMoves() {
    return searchMoves;
  }

  Limits.Builder limits(int side) {
    Limits.Builder limits = Limits.builder();
    if (isInfinite()) {
      return limits;
    }
    long depth = Math.min(value("depth", Search.MAX_DEPTH), 2 * value("mate", Search.MAX_DEPTH));
    limits.depth((int) Math.max(1, Math.min(Search.MAX_DEPTH, depth)));
    limits.nodes(Math.max(1, value("nodes", Long.MAX_VALUE)));
    long moveTime = value("movetime", Long.MAX_VALUE);
    long hard = moveTime - Math.min(MOVE_OVERHEAD_MILLIS, moveTime / 50);
    String own = side == Piece.LIGHT ? "w" : "b";
    // With no clock of its own and no other limit, the mover has no time to spend.
    boolean otherLimit =
        values.keySet().stream().anyMatch(name -> name.matches("depth|mate|nodes|movetime"));
    if (values.containsKey(own + "time") || !otherLimit) {
      long left = Math.max(0, value(own + "time", 0) - OVERHEAD_MILLIS);
      long toGo = value("movestogo", 0);
      long moves = toGo == 0 ? MOVES_AHEAD : Math.min(toGo, MOVES_AHEAD);
      long share = left / moves + value(own + "inc", 0) * 3 / 4;
      hard = Math.min(hard, Math.min(HARD_LIMIT_FACTOR * share, left * 3 / 4));
      limits.softTime(Duration.ofMillis(share * 3 / 4));
    }
    return limits.hardTime(Duration.ofMillis(hard));
  }

  private void read(Words words) {
    String name = words.next();
    if (!name.matches(KEYWORD)) {
      throw new IllegalArgumentException("go ignores " + Text.quote(name));
    }
    switch (name) {
      case "infinite" -> infinite = true;
      case "ponder" -> ponders = true;
      case "searchmoves" -> {
        while (words.hasNextOtherThan(KEYWORD)) {
          searchMoves.add(words.next());
        }
      }
      default -> values.put(name, Math.max(0, words.number(name)));
    }
  }

  private long value(String name, long absent) {
    return values.getOrDefault(name, absent);
  }
}
