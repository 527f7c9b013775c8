package dev.plywood.gobang.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.plywood.gobang.rules.Board;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GomocupTest {
  private static final String START = "START 15;INFO timeout_turn 0;";
  private static final String OUR_FOUR =
      "BOARD;9,9,2;3,0,1;0,0,1;9,11,2;2,0,1;1,0,1;11,9,2;13,13,2;DONE";

  private final Brain brain = new Brain(Duration.ZERO);

  @Test
  void aboutIsOneLineWithNothingBeforeIt() {
    assertThat(talk("ABOUT")).singleElement().asString().startsWith("name=\"Plywood\"");
  }

  @Test
  void boardStonesComeInAnyOrder() {
    assertThat(talk(START + OUR_FOUR)).containsExactly("OK", "4,0");
  }

  @Test
  void playsOnWithNoTimeLeft() {
    assertThat(talk("start 26;info timeout_match 1000;INFO time_left -250;BEGIN;TURN 25, 25"))
        .hasSize(3)
        .last()
        .asString()
        .matches("\\d+,\\d+");
  }

  @Test
  void takebackAndRestartFreeThePoints() {
    assertThat(talk(START + OUR_FOUR + ";TAKEBACK 4,0;TAKEBACK 13,13;TURN 13,12;RESTART;BEGIN"))
        .containsExactly("OK", "4,0", "OK", "OK", "4,0", "OK", "7,7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          START 4                      | ERROR the size must be from 5 to 26, not 4
          START                        | ERROR '' is not a whole number
          RECTSTART 15,20              | ERROR only square boards
          INFO time_left soon;BEGIN    | ERROR INFO time_left: 'SOON' is not a whole number
          INFO max_node x;INFO max_depth 1;RESTART | ERROR INFO max_node: 'X' is not a whole number
          INFO max_node;BOARD;1,1,2;DONE           | ERROR INFO max_node: '' is not a whole number
          INFO max_node;SWAP2BOARD;1,1;DONE        | ERROR INFO max_node: '' is not a whole number
          TURN 15,0                    | ERROR 15,0 is off the board
          TURN 7                       | ERROR expected 2 comma-separated numbers
          TAKEBACK 1,1                 | ERROR there is no stone on 1,1
          BOARD;1,1,2;1,1,1;DONE       | ERROR 1,1 is already taken
          BOARD;1,1,3;x;DONE           | ERROR a stone's owner must be 1 or 2
          BOARD;1,1,1;2,2,1;DONE       | ERROR it cannot be my move with 2 stones against 0
          SWAP2BOARD;7,7;8,7;9,9;DONE  | UNKNOWN command 'SWAP2BOARD': the Swap2 opening is not
          yxboard;7,7,1;done           | UNKNOWN command 'YXBOARD': Yixin's extensions are not
          YXSTOP                       | UNKNOWN command 'YXSTOP': Yixin's extensions are not
          """)
  void refusedCommandGetsOneLineAndChangesNothing(String commands, String answer) {
    List<String> lines = talk(START + commands + ";BEGIN");

    assertThat(lines).hasSize(3).endsWith("7,7");
    assertThat(lines.get(1)).startsWith(answer);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 8})
  void anotherRuleIsRefusedInPlaceOfEveryMoveUntilItIsFreestyle(int rule) {
    List<String> lines =
        talk(START + "INFO rule " + rule + ";BEGIN;TURN 1,1;" + OUR_FOUR + ";INFO rule 0;BEGIN");

    assertThat(lines).hasSize(5).endsWith("7,7");
    assertThat(lines.subList(1, 4))
        .allMatch(
            line ->
                line.matches("ERROR .*only rule 0, freestyle, is played, not rule " + rule + ".*"));
  }

  @Test
  void infoIsNeverAnsweredAndALaterValueWithdrawsItsFault() {
    assertThat(talk("INFO rule 4;INFO time_left soon")).isEmpty();
    assertThat(talk(START + "INFO rule 4;INFO rule 0;BEGIN")).containsExactly("OK", "7,7");
  }

  @Test
  void maxDepthAndMaxNodeEndTheSearchUntilTheyAreZero() {
    Board board = new Board(15);
    Stream.of("h8", "i9", "g9").forEach(move -> board.make(board.parseMove(move)));

    talk("INFO max_depth 3");
    assertThat(brain.think(board).depth()).isEqualTo(3);

    talk("INFO max_depth 0;INFO max_node 5000");
    assertThat(brain.think(board).nodes()).isBetween(2500L, 5000L);
  }

  @Test
  void finishedGameGetsAnErrorRatherThanAMove() {
    assertThat(talk(START + OUR_FOUR + ";TURN 5,5"))
        .endsWith("ERROR there is already five in a line");
  }

  @Test
  void nothingIsAnsweredBeforeStartOrAfterEnd() {
    assertThat(talk("BEGIN;BOARD;1,1,2;END;ABOUT")).containsExactly("ERROR START must come first");
  }

  @Test
  void tableShrinksToFitMaxMemory() {
    talk("INFO max_memory 104857600");

    assertThat(brain.tableMegabytes()).isBetween(1, 20);
  }

  @Test
  void firstShortTurnBuildsNoNewTable() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    long before = threads.getCurrentThreadAllocatedBytes();
    assertThat(talk(START + "INFO timeout_turn 50;INFO max_node 1;TURN 7,7")).hasSize(2);
    long megabytes = (threads.getCurrentThreadAllocatedBytes() - before) >> 20;

    assertThat(megabytes).isLessThan(brain.tableMegabytes());
  }

  private List<String> talk(String commands) {
    byte[] input = (commands.replace(";", "\r\n") + "\r\n").getBytes(UTF_8);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    new Gomocup(new ByteArrayInputStream(input), new PrintStream(output), brain).serve();
    return output.toString(UTF_8).lines().toList();
  }
}
