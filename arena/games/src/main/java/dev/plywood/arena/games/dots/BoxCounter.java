package dev.plywood.arena.games.dots;

import com.google.common.base.Stopwatch;
import dev.plywood.arena.players.Bots;
import dev.plywood.dots.engine.BoxCount;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.DotsPosition;
import dev.plywood.dots.rules.Mark;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Utility;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;

/**
 * Plain alpha-beta on the box count, captures first, deepening until it runs out of depth or time.
 * It has the whole time for every edge, so a turn of several gives it more than the robot gets.
 */
record BoxCounter(int maxDepth, Duration time) implements Opponent {
  @Override
  public int edge(Board board, Mark mark, Random random) {
    DotsPosition position = new DotsPosition(board, mark);
    Stopwatch clock = Stopwatch.createStarted();
    Utility<DotsPosition> timed =
        Bots.stoppable(new BoxCount(), () -> clock.elapsed().compareTo(time) > 0);
    AlphaBeta<DotsPosition> search = new AlphaBeta<>(timed, DotsPosition::reward);
    List<Integer> edges = board.openEdges();
    int best = edges.get(0);
    for (int depth = 1; depth <= Math.min(maxDepth, edges.size()); depth++) {
      try {
        best = search.search(position, depth, random).move();
      } catch (CancellationException e) {
        return best;
      }
    }
    return best;
  }
}
