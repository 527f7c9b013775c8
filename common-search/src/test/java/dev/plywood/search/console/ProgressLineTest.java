package dev.plywood.search.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProgressLineTest {
  private final List<String> shown = new CopyOnWriteArrayList<>();

  @Test
  void aLongSearchShowsItsNodesAndThenClearsTheLine() {
    CompletableFuture<String> seen = new CompletableFuture<>();
    ProgressLine progress =
        new ProgressLine(
            text -> {
              shown.add(text);
              seen.complete(text);
            },
            Duration.ofMillis(2));

    String first = new SearchMonitor(progress, Optional.empty()).watch(() -> 1_234_567, seen::join);

    assertThat(first).matches("thinking for \\d+ s, 1,234,567 nodes");
    assertThat(shown).endsWith("");
  }

  @Test
  void quickWorkShowsNothing() {
    assertThat(new ProgressLine(shown::add, Duration.ofDays(1)).during(() -> "", () -> 7))
        .isEqualTo(7);
    assertThat(shown).isEmpty();
  }

  @Test
  void eachStatusErasesTheLastOnATerminalAndAPipeGetsNone() {
    assertThat(statusLine(true)).isEqualTo("\r\rabc\r   \r");
    assertThat(statusLine(false)).isEmpty();
  }

  private static String statusLine(boolean isTerminal) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    StatusLine line = new StatusLine(new PrintStream(bytes, true, UTF_8), () -> isTerminal);
    line.accept("abc");
    line.accept("");
    return bytes.toString(UTF_8);
  }
}
