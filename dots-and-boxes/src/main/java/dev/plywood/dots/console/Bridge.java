package dev.plywood.dots.console;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.UsageException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Plays turns for an imported {@code game.py}, a line at a time over its pipes.
 *
 * <p>A request is {@code TYPE MARK SIZE SECONDS BOARD}, with tabs between. It ends with one of
 * {@code board BOARD}, {@code error REASON} and {@code quit}. Before that a human's turn sends
 * {@code say TEXT} for Python to print, and {@code listen}, which Python answers with {@code >} and
 * a line of its own input.
 */
final class Bridge implements Terminal {
  private static final int FIELDS = 5;

  private final Terminal pipes;

  /** Robots are kept so that they remember from turn to turn. */
  private final Map<String, Player> robots = new HashMap<>();

  private Duration robotsTime = Duration.ZERO;

  Bridge(Terminal pipes) {
    this.pipes = pipes;
  }

  void serve() {
    for (Optional<String> line = pipes.listen(); line.isPresent(); line = pipes.listen()) {
      try {
        pipes.say("board " + turn(line.get().split("\t", FIELDS)));
      } catch (IllegalArgumentException | UsageException e) {
        pipes.say("error " + e.getMessage());
      } catch (CancellationException e) {
        pipes.say("quit");
      }
    }
  }

  private Board turn(String[] request) {
    if (request.length < FIELDS) {
      throw new IllegalArgumentException("a request is TYPE MARK SIZE SECONDS BOARD");
    }
    Board board = Board.parse(Grid.parse(request[2]), request[4]);
    if (request[0].equals(Main.HUMAN)) {
      return new HumanPlayer(request[1], this).turn(board);
    }
    Duration time = Main.seconds(new Arguments.Value("move_time", request[3]));
    if (!time.equals(robotsTime)) {
      robots.clear();
      robotsTime = time;
    }
    return robots.computeIfAbsent(request[1], mark -> new RobotPlayer(mark, time)).turn(board);
  }

  @Override
  public void say(String text) {
    text.lines().forEach(line -> pipes.say("say " + line));
  }

  @Override
  public Optional<String> listen() {
    Optional<String> line;
    do {
      pipes.say("listen");
      line = pipes.listen().map(typed -> typed.substring(1).strip());
    } while (line.isPresent() && line.get().isEmpty());
    return line;
  }

  @Override
  public boolean isClosed() {
    return pipes.isClosed();
  }
}
