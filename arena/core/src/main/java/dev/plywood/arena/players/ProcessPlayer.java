package dev.plywood.arena.players;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.process.Child;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import java.time.Duration;
import java.util.Optional;

/** A player that is another program. */
public abstract class ProcessPlayer implements Player {
  /** How long an engine may take to load, and to get ready for a game. */
  protected static final Duration START_TIME = Duration.ofSeconds(30);

  private static final Duration EXIT_TIME = Duration.ofSeconds(1);

  /** Some engines, such as Rapfi, drop a command that comes on the heels of their own move. */
  private static final Duration PAUSE = Duration.ofMillis(5);

  private final Optional<String> farewell;
  private Deadline pause = Deadline.after(Duration.ZERO);
  private Optional<Child> child = Optional.empty();

  /** A program that plays one game, and is simply killed when it is closed. */
  protected ProcessPlayer() {
    farewell = Optional.empty();
  }

  /** An engine that is sent this line, and has a second to exit before it is killed. */
  protected ProcessPlayer(String farewell) {
    this.farewell = Optional.of(farewell);
  }

  /** Whether it may miss a command that comes at once. */
  protected boolean needsPause() {
    return farewell.isPresent();
  }

  /** Asks the program for its move, or for a turn's moves with spaces between. */
  protected abstract String ask(Turn turn) throws Misconduct;

  @Override
  public final Reply move(Turn turn) throws Misconduct {
    Reply reply = Reply.of(ask(turn));
    pause = Deadline.after(needsPause() ? PAUSE : Duration.ZERO);
    return reply;
  }

  @Override
  public final void awaitReady() {
    while (!pause.hasPassed()) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
    }
  }

  /** Starts the program, in place of any that is running. */
  protected final void start(Launch launch) throws Misconduct {
    close();
    child = Optional.of(launch.start());
  }

  /** Whether the program has been started and has not ended. */
  protected final boolean isRunning() {
    return child.filter(Child::isAlive).isPresent();
  }

  /** The program that was started. */
  protected final Child child() {
    return child.orElseThrow();
  }

  /** An engine stays for another game. Any other program is sent the end of its input. */
  @Override
  public void finish(GameState end) throws Misconduct {
    if (farewell.isPresent()) {
      awaitReady();
      child().checkForStrays();
      return;
    }
    try {
      child().dismiss();
    } finally {
      close();
    }
  }

  @Override
  public final void close() {
    try {
      if (farewell.isPresent() && isRunning()) {
        child().send(farewell.get() + "\n");
        child().closeInput();
        child().awaitExit(Deadline.after(EXIT_TIME));
      }
    } catch (Misconduct stillRunning) {
      // It did not exit in time, so it is killed below.
    } finally {
      child.ifPresent(Child::close);
      child = Optional.empty();
    }
  }
}
