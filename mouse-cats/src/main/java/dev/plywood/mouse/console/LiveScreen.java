package dev.plywood.mouse.console;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.search.console.ProgressLine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** A display with a keyboard: keeps the game's pace, and obeys the pause, step and speed keys. */
final class LiveScreen implements Screen {
  private static final List<Integer> ROUNDS_A_SECOND = List.of(1, 2, 5, 10, 20, 50, 100);
  private static final int COURSE_SPEED = ROUNDS_A_SECOND.indexOf(10);

  private final BlockingQueue<Key> keys = new LinkedBlockingQueue<>();
  private final Display display;
  private final boolean human;
  private volatile boolean quit;
  private boolean paused;
  private int speed = COURSE_SPEED;
  private long lastRound = System.nanoTime();
  private Optional<Frame> shown = Optional.empty();

  /** Opens a display, which reports key presses, from any thread, to the consumer it is given. */
  LiveScreen(Function<Consumer<Key>, Display> opener, boolean human) {
    this.human = human;
    display = opener.apply(this::press);
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public void show(Frame frame) {
    shown = Optional.of(frame);
    display.draw(frame, hint());
  }

  @Override
  public ProgressLine progressLine() {
    return new ProgressLine(
        text ->
            shown.ifPresent(
                frame -> display.draw(frame, text.isEmpty() ? hint() : text + "   q quit")));
  }

  @Override
  public void awaitRound() {
    while (!quit) {
      Optional<Key> key = paused ? Optional.of(nextKey()) : keyBeforeNextRound();
      if (key.isEmpty()) {
        break;
      }
      switch (key.get()) {
        case PAUSE -> paused = !paused;
        case STEP -> paused = true;
        case FASTER -> speed = Math.min(speed + 1, ROUNDS_A_SECOND.size() - 1);
        case SLOWER -> speed = Math.max(speed - 1, 0);
        default -> {}
      }
      shown.ifPresent(this::show);
      if (key.get() == Key.STEP) {
        break;
      }
    }
    lastRound = System.nanoTime();
  }

  @Override
  public OptionalInt askStep(Frame frame) {
    for (Key key = nextKey(); key != Key.QUIT; key = nextKey()) {
      OptionalInt step = key.direction();
      if (step.isPresent()) {
        if (frame.scene().maze().isOpen(frame.scene().mouse(), step.getAsInt())) {
          return step;
        }
        display.draw(frame, "There is a wall to the " + Direction.name(step.getAsInt()) + ".");
      }
    }
    return OptionalInt.empty();
  }

  @Override
  public boolean hasQuit() {
    return quit;
  }

  @Override
  public void close() {
    display.close(!quit);
  }

  private void press(Key key) {
    if (key == Key.QUIT) {
      quit = true;
    }
    keys.add(key);
  }

  private Key nextKey() {
    return Uninterruptibles.takeUninterruptibly(keys);
  }

  private Optional<Key> keyBeforeNextRound() {
    long due = lastRound + TimeUnit.SECONDS.toNanos(1) / ROUNDS_A_SECOND.get(speed);
    try {
      return Optional.ofNullable(keys.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      quit = true;
      return Optional.empty();
    }
  }

  private String hint() {
    if (human) {
      return "arrow keys steer   q quit";
    }
    String pause = paused ? "space resume" : "space pause";
    return pause + "   n step   +/- speed (" + ROUNDS_A_SECOND.get(speed) + "/s)   q quit";
  }
}
