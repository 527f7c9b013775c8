package dev.plywood.arena.games.gobang;

import com.google.common.collect.Iterables;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.players.ProcessPlayer;
import dev.plywood.arena.players.Protocol;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.gobang.rules.Board;
import java.util.Optional;

/**
 * A gobang program under the course's line rules. A line that just misses them is skipped, as the
 * course skips it, since a good one may follow; it is remembered to explain the loss if none does.
 */
public final class CoursePlayer extends ProcessPlayer {
  static final Protocol PROTOCOL =
      new Protocol(
          "course",
          program -> true,
          Optional.empty(),
          (launch, options) -> new CoursePlayer(launch));

  private final Launch launch;
  private int side;
  private Optional<String> echo = Optional.empty();
  private Optional<String> nearMiss = Optional.empty();
  private boolean warned;

  /** A program that is started afresh for each game. */
  public CoursePlayer(Launch launch) {
    this.launch = launch;
  }

  @Override
  public void begin(GameState start, int colour, TimeControl control) throws Misconduct {
    side = colour;
    warned = false;
    Launch sized = launch.with("-n", Integer.toString(start.game().size()));
    start(side == Board.DARK ? sized.with("-l") : sized);
  }

  @Override
  protected String ask(Turn turn) throws Misconduct {
    echo = Optional.empty();
    nearMiss = Optional.empty();
    String line;
    try {
      if (!turn.lastMove().isEmpty()) {
        child().send(turn.lastMove() + "\n");
        echo = MoveLine.moveIn(nextCountedLine(turn));
      }
      line = nextCountedLine(turn);
    } catch (Misconduct fault) {
      throw explained(fault, turn);
    }
    Optional<String> unreadable = MoveLine.unreadable(line);
    String move = MoveLine.moveIn(line).orElseThrow();
    if (unreadable.isPresent()) {
      throw new Misconduct(Termination.PROTOCOL, "broke the line rules; " + unreadable.get());
    } else if (move.equals(turn.lastMove())) {
      throw new Misconduct(
          Termination.ILLEGAL,
          "repeated its opponent's move, "
              + move
              + ", as its own; the point is taken, or a \"Move played\" line was doubled");
    }
    return move;
  }

  @Override
  public void finish(GameState end) throws Misconduct {
    if (end.side() == side) {
      child().send(Iterables.getLast(end.moves()) + "\n");
    }
    super.finish(end);
  }

  private String nextCountedLine(Turn turn) throws Misconduct {
    while (true) {
      String line = child().nextLine(turn.deadline()).orElseThrow(child()::crash);
      if (MoveLine.moveIn(line).isPresent()) {
        return line;
      }
      nearMiss = nearMiss.or(() -> MoveLine.nearMiss(line));
      if (nearMiss.isPresent() && !warned) {
        warned = true;
        turn.warnings().accept("printed a move that does not count; " + nearMiss.get());
      }
    }
  }

  private Misconduct explained(Misconduct fault, Turn turn) {
    Optional<String> cause = nearMiss.or(() -> MoveLine.nearMiss(child().unfinishedLine()));
    if (cause.isEmpty() && fault.kind() == Termination.TIMEOUT) {
      cause = Optional.of(whatWasMissing(turn));
    }
    return cause
        .map(why -> new Misconduct(fault.kind(), fault.getMessage() + "; " + why))
        .orElse(fault);
  }

  private String whatWasMissing(Turn turn) {
    if (turn.lastMove().isEmpty()) {
      return "with -l it must move first, and flush its \"Move played\" line";
    } else if (echo.isEmpty()) {
      return "it did not even echo " + turn.lastMove() + ", so its output may not be flushed";
    } else if (echo.get().equals(turn.lastMove())) {
      return "it echoed " + turn.lastMove() + ", but its own move was late, missing or not flushed";
    }
    return "the echo \"Move played: " + turn.lastMove() + "\" is missing before its own move";
  }
}
