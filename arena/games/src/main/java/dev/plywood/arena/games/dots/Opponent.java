package dev.plywood.arena.games.dots;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Mark;
import dev.plywood.search.Search;
import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** A simpler player, which draws one edge at a time and breaks ties at random. */
@FunctionalInterface
interface Opponent {
  int edge(Board board, Mark mark, Random random);

  /** Reads {@code greedy}, {@code alpha-beta} (on the clock) or {@code alpha-beta-DEPTH}. */
  static Opponent named(String text, Duration time) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (name.equals("greedy")) {
      return Opponent::greedy;
    }
    if (name.equals("alpha-beta")) {
      return new BoxCounter(Search.MAX_DEPTH, time);
    }
    if (name.matches("alpha-beta-[1-9]")) {
      int depth = name.charAt(name.length() - 1) - '0';
      return new BoxCounter(depth, ChronoUnit.YEARS.getDuration());
    }
    throw new UsageException(
        "an opponent is greedy, alpha-beta, or alpha-beta-1 to alpha-beta-9, not "
            + Text.quote(text));
  }

  /** Takes every box, offers none while it can help it, and then as few as possible. */
  private static int greedy(Board board, Mark mark, Random random) {
    List<Integer> edges = board.openEdges();
    Collections.shuffle(edges, random);
    return Collections.min(edges, Comparator.comparingInt(edge -> cost(board, edge)));
  }

  private static int cost(Board board, int edge) {
    if (board.boxesClosedBy(edge) > 0) {
      return -1;
    }
    if (board.isSafe(edge)) {
      return 0;
    }
    Board rest = board.draw(edge, Mark.X);
    List<Integer> open = rest.openEdges();
    for (int i = 0; i < open.size(); i++) {
      if (rest.boxesClosedBy(open.get(i)) > 0) {
        rest = rest.draw(open.remove(i), Mark.X);
        i = -1;
      }
    }
    return rest.score(Mark.X) - board.score(Mark.X);
  }
}
