package dev.plywood.arena.games.gobang;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveLineTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Move played: f6\n",
        "move Played :  f6\n",
        "Move played\t: f6\n",
        "Move played:\t f6\n",
        "Move played\t : f6\n"
      })
  void theCoursesFormsAreRead(String line) {
    assertThat(MoveLine.moveIn(line)).contains("f6");
    assertThat(MoveLine.unreadable(line)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'Move played: f6 \\n', a trailing space",
    "Move played: f6\\r\\n, ends in \\r\\n",
    "Move played: F6\\n, a capital column",
    "Your move? Move played: f6\\n, text before",
    "MOVE PLAYED: f6\\n, does not start with",
    "Move played: f6 (0.2 s)\\n, text after",
    "Move played: 6f\\n, no move such as",
    "Move played: f6, no newline"
  })
  void aNearMissDoesNotCountAndIsExplained(String escaped, String cause) {
    String line = escaped.translateEscapes();
    assertThat(MoveLine.moveIn(line)).isEmpty();
    assertThat(MoveLine.nearMiss(line).orElseThrow()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "Move played:f6, no space",
    "Move played :f6, no space",
    "Move played:\\tf6, a tab",
    "Move played: \\tf6, a tab",
    "Move played \\t: f6, a tab",
    "Move played :\\t f6, a tab"
  })
  void aLineWhoseMoveIsNotTheRightWordWillDoAsAnEchoButNotAsAReply(String escaped, String cause) {
    String line = escaped.translateEscapes() + "\n";
    assertThat(MoveLine.moveIn(line)).isPresent();
    assertThat(MoveLine.unreadable(line).orElseThrow()).contains(cause);
  }
}
