package dev.plywood.mouse.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.mouse.engine.HeatMap;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ScreensTest {
  private static final Scene START = new World(2415, 1, 1, 0).scene();

  private final Frame frame = new Frame(0, START, new HeatMap());
  private final List<String> hints = new ArrayList<>();

  @Test
  void theTextPictureHasEveryWallAndFigure() {
    for (int cell = 0; cell < Grid.CELLS; cell++) {
      String row = TextPicture.row(frame, Grid.y(cell), false);
      char expected = START.maze().isOpen(cell, Direction.SOUTH) ? ' ' : '_';
      if (cell == START.mouse()) {
        expected = 'M';
      } else if (START.cats().contains(cell)) {
        expected = 'C';
      } else if (START.cheeses().contains(cell)) {
        expected = '*';
      }
      assertThat(row.charAt(2 * Grid.x(cell) + 1)).isEqualTo(expected);
      assertThat(row.charAt(2 * Grid.x(cell) + 2) != '|')
          .isEqualTo(START.maze().isOpen(cell, Direction.EAST));
    }
  }

  @Test
  void colourMovesNoCharacter() {
    Mouse.of(Mode.MINIMAX, 8, UtilityKind.PATHS, START).decide(START, frame.heat(), () -> false);
    String coloured = TextPicture.row(frame, 17, true);
    assertThat(coloured).contains("\033[48;5;");
    assertThat(coloured.replaceAll("\033\\[[0-9;]*m", ""))
        .isEqualTo(TextPicture.row(frame, 17, false));
  }

  @Test
  void theTerminalReadsArrowsInEitherModeAndSkipsOtherSequences() {
    List<Key> keys = new ArrayList<>();
    String typed = "\033[A\033OB\033[1;5C\033OP\033[5~ +-Nx";
    Terminal.readKeys(new ByteArrayInputStream(typed.getBytes(UTF_8)), keys::add);
    assertThat(keys)
        .containsExactly(
            Key.UP, Key.DOWN, Key.RIGHT, Key.PAUSE, Key.FASTER, Key.SLOWER, Key.STEP, Key.QUIT);
  }

  @Test
  void theStepKeyPlaysOneRoundAndLeavesTheGamePaused() {
    Screen screen = screenAfter(false, Key.FASTER, Key.STEP, Key.SLOWER);
    screen.awaitRound();
    assertThat(hints.get(hints.size() - 1)).contains("space resume", "(20/s)");
  }

  @Test
  void roundsComeNoFasterThanTenASecond() {
    long start = System.nanoTime();
    Screen screen = screenAfter(false);
    screen.awaitRound();
    screen.awaitRound();
    assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(199_000_000);
  }

  @Test
  void anArrowIntoAWallIsExplainedAndTheNextOneTaken() {
    assertThat(screenAfter(true, Key.UP, Key.DOWN).askStep(frame)).hasValue(Direction.SOUTH);
    assertThat(hints).contains("There is a wall to the north.");
  }

  @Test
  void quittingEndsAPause() {
    Screen screen = screenAfter(false, Key.PAUSE, Key.QUIT);
    screen.awaitRound();
    assertThat(screen.hasQuit()).isTrue();
  }

  private Screen screenAfter(boolean human, Key... pressed) {
    Screen screen =
        new LiveScreen(
            (Consumer<Key> keys) -> {
              List.of(pressed).forEach(keys);
              return new Display() {
                @Override
                public void draw(Frame shown, String hint) {
                  hints.add(hint);
                }

                @Override
                public void close(boolean linger) {}
              };
            },
            human);
    screen.show(frame);
    return screen;
  }
}
