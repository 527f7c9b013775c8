package dev.plywood.arena.players;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.custom.Agents;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.search.Agent;
import dev.plywood.search.Game;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * A user's {@link Agent}. It runs on a thread of its own, so that even an endless loop only loses.
 */
public final class AgentPlayer implements Player {
  /** The depth that an agent is given if its constructor takes one and the user names none. */
  public static final int USUAL_DEPTH = 4;

  private final Class<?> type;
  private final Supplier<Game<?>> games;
  private final int depth;
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private Optional<Thread> thread = Optional.empty();

  /** Used only on that thread. */
  private Optional<Instance> instance = Optional.empty();

  private record Instance(Agent<?, ?> agent, Game<?> game) {}

  /**
   * A player of this class.
   *
   * @param games makes the agent's own instance of the game
   */
  public AgentPlayer(Class<?> type, Supplier<Game<?>> games, int depth) {
    this.type = type;
    this.games = games;
    this.depth = depth;
  }

  @Override
  public void begin(GameState start, int side, TimeControl control) throws Misconduct {
    call(Deadline.after(ProcessPlayer.START_TIME), this::create);
  }

  @Override
  public Reply move(Turn turn) throws Misconduct {
    List<Integer> moves = List.copyOf(Lists.transform(turn.state().history(), GameState.Ply::move));
    Duration time = turn.clock().budget();
    return Reply.of(
        call(
            turn.deadline(),
            () -> {
              Instance own = instance.isPresent() ? instance.get() : create();
              return Agents.ask(own.agent(), own.game(), moves, time);
            }));
  }

  @Override
  public void close() {
    thread.ifPresent(Thread::interrupt);
    thread = Optional.empty();
  }

  private Instance create() throws ReflectiveOperationException {
    Game<?> game = games.get();
    instance = Optional.of(new Instance(Agents.create(type, game, depth), game));
    return instance.get();
  }

  private <T> T call(Deadline deadline, Callable<T> work) throws Misconduct {
    FutureTask<T> task = new FutureTask<>(work);
    Thread worker = thread.orElseGet(this::startThread);
    tasks.add(task);
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(task, deadline.left()));
    } catch (ExecutionException e) {
      throw new Misconduct(
          Termination.CRASH,
          "threw " + Throwables.getRootCause(e) + GameCodeException.usersFrames(e));
    } catch (TimeoutException e) {
      String frames = GameCodeException.usersFrames(worker.getStackTrace());
      kill(worker);
      throw new Misconduct(Termination.TIMEOUT, "was still thinking after " + deadline + frames);
    }
  }

  private Thread startThread() {
    Thread worker =
        new Thread(
            () -> {
              try {
                while (true) {
                  tasks.take().run();
                }
              } catch (InterruptedException closed) {
                // The game is over.
              }
            },
            "agent");
    worker.setDaemon(true);
    worker.start();
    thread = Optional.of(worker);
    return worker;
  }

  /**
   * Nothing gentler ends a loop that never looks up. From Java 20 on, it can only be left behind.
   */
  @SuppressWarnings({"deprecation", "removal", "ThreadPriorityCheck"})
  private void kill(Thread worker) {
    close();
    try {
      worker.stop();
    } catch (UnsupportedOperationException e) {
      worker.setPriority(Thread.MIN_PRIORITY);
    }
  }
}
