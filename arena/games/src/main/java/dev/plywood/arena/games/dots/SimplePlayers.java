package dev.plywood.arena.games.dots;

import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.players.BuiltInPlayers;
import dev.plywood.arena.process.Deadline;
import dev.plywood.dots.engine.BoxCount;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.DotsPosition;
import dev.plywood.dots.rules.Mark;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Search;
import dev.plywood.search.Utility;
import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** The opponents of {@code arena dots}, which draw one edge at a time and break ties at random. */
final class SimplePlayers {
  private SimplePlayers() {}

  /** Reads {@code greedy}, {@code alpha-beta} (on the clock) or {@code alpha-beta-DEPTH}. */
  static Function<Random, Player> named(String text, Duration time) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (name.equals("greedy")) {
      return random -> turn -> reply(turn, greedy(DotsGame.board(turn.state()), random));
    } else if (name.equals("alpha-beta")) {
      return random -> boxCounter(Search.MAX_DEPTH, time, random);
    } else if (name.matches("alpha-beta-[1-9]")) {
      int depth = name.charAt(name.length() - 1) - '0';
      return random -> boxCounter(depth, ChronoUnit.YEARS.getDuration(), random);
    }
    throw new UsageException(
        "an opponent is greedy, alpha-beta, or alpha-beta-1 to alpha-beta-9, not "
            + Text.quote(text));
  }

  /**
   * Plain alpha-beta on the box count, captures first, deepening until it runs out of depth or
   * time. It has the whole time for every edge, so a turn of several gives it more than the robot
   * gets.
   */
  private static Player boxCounter(int maxDepth, Duration time, Random random) {
    return turn -> {
      Board board = DotsGame.board(turn.state());
      DotsPosition position = new DotsPosition(board, DotsGame.mark(turn.state().side()));
      Utility<DotsPosition> timed =
          BuiltInPlayers.stoppable(new BoxCount(), Deadline.after(time)::hasPassed);
      AlphaBeta<DotsPosition> search = new AlphaBeta<>(timed, DotsPosition::reward);
      List<Integer> edges = board.openEdges();
      int best = edges.get(0);
      for (int depth = 1; depth <= Math.min(maxDepth, edges.size()); depth++) {
        try {
          best = search.search(position, depth, random).move();
        } catch (CancellationException outOfTime) {
          break;
        }
      }
      return reply(turn, best);
    };
  }

  /** Takes every box, offers none while it can help it, and then as few as possible. */
  private static int greedy(Board board, Random random) {
    List<Integer> edges = board.openEdges();
    Collections.shuffle(edges, random);
    return Collections.min(edges, Comparator.comparingInt(edge -> boxesOffered(board, edge)));
  }

  private static int boxesOffered(Board board, int edge) {
    if (board.boxesClosedBy(edge) > 0) {
      return -1;
    } else if (board.isSafe(edge)) {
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

  private static Reply reply(Turn turn, int edge) {
    return Reply.of(turn.state().position().notation(edge));
  }
}
