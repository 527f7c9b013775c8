package dev.plywood.mouse.console;

import dev.plywood.mouse.rules.Grid;
import dev.plywood.search.console.Tty;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The picture in an ANSI terminal. One too short for the maze scrolls to follow the mouse. */
final class Terminal implements Display {
  private static final String ENTER = "\033[?1049h\033[?25l\033[?7l";
  private static final String LEAVE = "\033[0m\033[?7h\033[?25h\033[?1049l";
  private static final String HOME = "\033[H";
  private static final String CLEAR_REST_OF_LINE = "\033[K";
  private static final int ESCAPE = 0x1B;
  private static final int END_OF_INPUT = 0x04;
  private static final int MAZE_LINES = Grid.SIZE + 1;
  private static final int TEXT_LINES = 2;

  private final String settings = stty("-g").orElse("sane");
  private final int mazeLines = Math.max(1, Math.min(MAZE_LINES, height() - TEXT_LINES));
  private final boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
  private Optional<Frame> last = Optional.empty();
  private boolean restored;

  private Terminal() {}

  static boolean isPossible() {
    return !"dumb".equals(System.getenv("TERM"))
        && Tty.isTerminal(Tty.STANDARD_OUTPUT)
        && stty("-g").isPresent();
  }

  static Display open(Consumer<Key> keys) {
    Terminal terminal = new Terminal();
    Runtime.getRuntime().addShutdownHook(new Thread(terminal::restore));
    // Keys arrive as they are pressed, without an echo. Ctrl-C keeps its meaning.
    stty("-icanon", "-echo", "min", "1");
    System.out.print(ENTER);
    Thread reader = new Thread(() -> readKeys(System.in, keys), "keys");
    reader.setDaemon(true);
    reader.start();
    return terminal;
  }

  /** Reports each key until input ends, which counts as quitting. */
  static void readKeys(InputStream input, Consumer<Key> keys) {
    try {
      boolean inSequence = false;
      int previous = 0;
      for (int c = input.read(); c >= 0 && c != END_OF_INPUT; previous = c, c = input.read()) {
        if (inSequence) {
          // Parameters come first, and a letter or a tilde ends the sequence.
          inSequence = c < '@';
          arrow(c).ifPresent(keys);
        } else if (previous == ESCAPE && (c == '[' || c == 'O')) {
          inSequence = true;
        } else {
          Key.typed((char) c).ifPresent(keys);
        }
      }
      keys.accept(Key.QUIT);
    } catch (IOException terminalIsGone) {
      keys.accept(Key.QUIT);
    }
  }

  @Override
  public synchronized void draw(Frame frame, String hint) {
    if (restored) {
      return;
    }
    last = Optional.of(frame);
    List<String> lines = visibleRows(frame);
    lines.add(frame.caption());
    lines.add(hint);
    System.out.print(HOME + String.join(CLEAR_REST_OF_LINE + "\n", lines) + CLEAR_REST_OF_LINE);
    System.out.flush();
  }

  /** The last frame is left among the terminal's ordinary output, so there is no need to wait. */
  @Override
  public void close(boolean linger) {
    restore();
    if (linger && last.isPresent()) {
      System.out.print(String.join("\n", visibleRows(last.get())) + "\n");
      System.out.flush();
    }
  }

  private List<String> visibleRows(Frame frame) {
    int centred = Grid.y(frame.scene().mouse()) - mazeLines / 2;
    int top = Math.max(-1, Math.min(Grid.SIZE - mazeLines, centred));
    List<String> rows = new ArrayList<>();
    for (int y = top; y < top + mazeLines; y++) {
      rows.add(TextPicture.row(frame, y, colour));
    }
    return rows;
  }

  private synchronized void restore() {
    if (!restored) {
      restored = true;
      System.out.print(LEAVE);
      System.out.flush();
      stty(settings);
    }
  }

  private static Optional<Key> arrow(int letter) {
    return switch (letter) {
      case 'A' -> Optional.of(Key.UP);
      case 'B' -> Optional.of(Key.DOWN);
      case 'C' -> Optional.of(Key.RIGHT);
      case 'D' -> Optional.of(Key.LEFT);
      default -> Optional.empty();
    };
  }

  /** A terminal that does not know its size is taken to be tall enough. */
  private static int height() {
    return stty("size")
        .filter(size -> size.matches("[1-9]\\d{0,4} \\d+"))
        .map(size -> Integer.parseInt(size.substring(0, size.indexOf(' '))))
        .orElse(MAZE_LINES + TEXT_LINES);
  }

  /** Java cannot set a terminal's modes itself. */
  private static Optional<String> stty(String... arguments) {
    List<String> command = new ArrayList<>(List.of("stty"));
    command.addAll(List.of(arguments));
    return output(new ProcessBuilder(command).redirectInput(Redirect.INHERIT));
  }

  /** What a command printed, if it succeeded. */
  private static Optional<String> output(ProcessBuilder command) {
    try {
      Process process = command.redirectError(Redirect.DISCARD).start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return process.waitFor() == 0 ? Optional.of(output.strip()) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
