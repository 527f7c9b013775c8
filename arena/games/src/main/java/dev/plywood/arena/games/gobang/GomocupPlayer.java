package dev.plywood.arena.games.gobang;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.players.ProcessPlayer;
import dev.plywood.arena.players.Protocol;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.console.UsageException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An engine that speaks the Gomocup protocol, kept running between games. Engines print banners and
 * messages at will, so every line but the one awaited or an {@code ERROR} is skipped. {@code ABOUT}
 * is never sent, as some do not answer it.
 */
final class GomocupPlayer extends ProcessPlayer {
  static final Protocol PROTOCOL =
      new Protocol(
          "gomocup",
          // Gomocup requires this prefix of every engine's name.
          program -> program.toLowerCase(Locale.ROOT).startsWith("pbrain"),
          Optional.of("thread_num"),
          GomocupPlayer::new);

  private static final Pattern READY = Pattern.compile("(?i)OK");
  private static final Pattern READY_OR_UNKNOWN = Pattern.compile("(?i)OK|UNKNOWN.*");
  private static final Pattern MOVE =
      Pattern.compile("(?i)(SUGGEST\\s+)?(-?[0-9]{1,9})\\s*,\\s*(-?[0-9]{1,9})");

  /** The protocol says that 0 is no limit, but not every engine reads it so. */
  private static final Duration UNLIMITED = Duration.ofDays(1);

  private final Launch launch;
  private final Map<String, String> options;
  private int size;
  private boolean knowsBoard;
  private boolean canRestart = true;

  private GomocupPlayer(Launch launch, Map<String, String> options) {
    super("END");
    this.launch = launch.separateErrors();
    this.options = options;
    options.forEach(
        (name, value) -> {
          if (name.equalsIgnoreCase("rule") && !value.equals("0")) {
            throw new UsageException(
                "rule " + value + " cannot be refereed: " + GobangGame.FREESTYLE_ONLY);
          }
        });
  }

  @Override
  public void begin(GameState start, int side, TimeControl control) throws Misconduct {
    if (!(isRunning() && size == start.game().size() && restart())) {
      size = start.game().size();
      start(launch);
      // Threads and tables are set up now, off the clock, by engines that listen this early.
      child().send(settings(control) + "START " + size + "\n");
      await(READY, Deadline.after(START_TIME));
    }
    child().send(settings(control));
    knowsBoard = false;
  }

  @Override
  protected String ask(Turn turn) throws Misconduct {
    long left = turn.clock().left().orElse(UNLIMITED).toMillis();
    child().send("INFO time_left " + left + "\n" + request(GobangGame.board(turn.state())));
    knowsBoard = true;
    Matcher move = await(MOVE, turn.deadline());
    while (move.group(1) != null) {
      // A suggestion is not played until the manager says so.
      child().send("PLAY " + move.group(2) + "," + move.group(3) + "\n");
      move = await(MOVE, turn.deadline());
    }
    int column = Integer.parseInt(move.group(2));
    int row = Integer.parseInt(move.group(3));
    if (Math.min(column, row) < 0 || Math.max(column, row) >= size) {
      throw new Misconduct(
          Termination.ILLEGAL, "played " + move.group() + ", which is off the board");
    }
    return Board.name(Board.point(column, row));
  }

  /** {@code RESTART} is optional: an engine without it gets a new process for each game. */
  private boolean restart() {
    if (canRestart) {
      child().send("RESTART\n");
      try {
        canRestart =
            READY.matcher(await(READY_OR_UNKNOWN, Deadline.after(START_TIME)).group()).matches();
      } catch (Misconduct refused) {
        canRestart = false;
      }
    }
    return canRestart;
  }

  private String settings(TimeControl control) {
    Duration game = control.game().orElse(UNLIMITED);
    StringBuilder text = new StringBuilder("INFO rule 0\n");
    text.append("INFO timeout_turn ").append(control.move().orElse(game).toMillis()).append('\n');
    text.append("INFO timeout_match ").append(game.toMillis()).append('\n');
    options.forEach((name, value) -> text.append("INFO " + name + " " + value + "\n"));
    return text.toString();
  }

  private String request(Board board) {
    int[] stones = board.history();
    if (stones.length == 0) {
      return "BEGIN\n";
    } else if (knowsBoard) {
      return "TURN " + coordinates(stones[stones.length - 1]) + "\n";
    }
    return Arrays.stream(stones)
        .mapToObj(
            point -> coordinates(point) + (board.stoneAt(point) == board.side() ? ",1\n" : ",2\n"))
        .collect(Collectors.joining("", "BOARD\n", "DONE\n"));
  }

  private static String coordinates(int point) {
    return Board.column(point) + "," + Board.row(point);
  }

  private Matcher await(Pattern answer, Deadline deadline) throws Misconduct {
    while (true) {
      String line = child().expectLine(deadline);
      Matcher matcher = answer.matcher(line);
      if (matcher.matches()) {
        return matcher;
      } else if (line.startsWith("ERROR")) {
        throw new Misconduct(Termination.PROTOCOL, "answered " + Excerpt.of(line));
      }
    }
  }
}
