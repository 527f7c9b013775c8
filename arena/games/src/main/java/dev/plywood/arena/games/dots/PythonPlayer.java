package dev.plywood.arena.games.dots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.players.ProcessPlayer;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.ErrorLine;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Mark;
import dev.plywood.dots.rules.Turns;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code RobotPlayer} of a dots-and-boxes {@code game.py}. Each game imports it into a new
 * Python process, so that entries cannot see or break each other.
 */
final class PythonPlayer extends ProcessPlayer {
  private static final Pattern ANSWER = Pattern.compile("@arena ([a-z]+) (\".*\")");

  private final Launch python;

  /** The robot of the {@code game.py} in the folder where this interpreter is to run. */
  PythonPlayer(Launch python) {
    this.python = python;
  }

  @Override
  public void begin(GameState start, int side, TimeControl control) throws Misconduct {
    String mark = DotsGame.mark(side).toString();
    String driver = Bundled.text(PythonPlayer.class, "dots_player.py");
    start(python.with("-B", "-u", "-X", "utf8", "-c", driver, mark));
    answer(Deadline.after(START_TIME));
  }

  @Override
  protected String ask(Turn turn) throws Misconduct {
    Board board = DotsGame.board(turn.state());
    Mark mark = DotsGame.mark(turn.state().side());
    child().send(board + "\n");
    String answer = answer(turn.deadline());
    try {
      List<Integer> edges = Turns.between(board, Board.parse(board.grid(), answer), mark);
      checkArgument(Turns.isComplete(board, edges, mark), "it closed a box and did not draw again");
      return Turns.names(board.grid(), edges);
    } catch (IllegalArgumentException e) {
      String why = Excerpt.printable(String.valueOf(e.getMessage()));
      throw new Misconduct(Termination.ILLEGAL, "returned an illegal turn: " + why);
    }
  }

  private String answer(Deadline deadline) throws Misconduct {
    Matcher answer = ANSWER.matcher("");
    while (!answer.matches()) {
      answer.reset(child().expectLine(deadline));
    }
    String text = unquote(answer.group(2));
    return switch (answer.group(1)) {
      case "raised" -> throw new Misconduct(ErrorLine.diagnose(text), Excerpt.printable(text));
      case "malformed" ->
          throw new Misconduct(
              Termination.PROTOCOL, "returned " + Excerpt.of(text) + ", not a board");
      default -> text;
    };
  }

  private static String unquote(String json) {
    try {
      return JsonParser.parseString(json).getAsString();
    } catch (JsonParseException e) {
      return json;
    }
  }
}
