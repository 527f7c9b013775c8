package dev.plywood.mouse.console;

import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.ProgressLine;
import dev.plywood.search.console.Text;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** No window and no terminal: rounds run at full speed, and a person's steps come one to a line. */
final class PlainScreen implements Screen {
  private static final List<List<String>> WORDS =
      List.of(
          List.of("n", "north", "up", "\033[a"),
          List.of("e", "east", "right", "\033[c"),
          List.of("s", "south", "down", "\033[b"),
          List.of("w", "west", "left", "\033[d"));

  private final LineReader lines;
  private final PrintStream prompts;
  private final boolean drawing;

  /** With {@code drawing}, each question comes with a picture of the maze. */
  PlainScreen(InputStream input, PrintStream prompts, boolean drawing) {
    this.prompts = prompts;
    this.drawing = drawing;
    lines = new LineReader(input, complaint -> prompts.print(complaint + "\n"));
  }

  @Override
  public OptionalInt askStep(Frame frame) {
    if (drawing) {
      for (int y = -1; y < Grid.SIZE; y++) {
        prompts.print(TextPicture.row(frame, y, false) + "\n");
      }
      prompts.print(frame.caption() + ". Your step (n, e, s or w; q quits)?\n");
    }
    for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
      String word = line.get().toLowerCase(Locale.ROOT);
      if (word.equals("q") || word.equals("quit")) {
        break;
      }
      int direction = 0;
      while (direction < Direction.COUNT && !WORDS.get(direction).contains(word)) {
        direction++;
      }
      if (direction == Direction.COUNT) {
        prompts.print(Text.quote(line.get()) + " is not a step: type n, e, s or w, or q.\n");
      } else if (frame.scene().maze().isOpen(frame.scene().mouse(), direction)) {
        return OptionalInt.of(direction);
      } else {
        prompts.print("There is a wall to the " + Direction.name(direction) + ".\n");
      }
    }
    return OptionalInt.empty();
  }

  private Optional<String> nextLine() {
    return prompts.checkError() ? Optional.empty() : lines.next();
  }

  @Override
  public boolean isLive() {
    return false;
  }

  @Override
  public void show(Frame frame) {}

  @Override
  public ProgressLine progressLine() {
    return ProgressLine.onStandardError();
  }

  @Override
  public void awaitRound() {}

  @Override
  public boolean hasQuit() {
    return false;
  }

  @Override
  public void close() {}
}
