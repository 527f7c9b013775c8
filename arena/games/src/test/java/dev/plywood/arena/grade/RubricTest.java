package dev.plywood.arena.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.Games;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RubricTest {
  @ParameterizedTest
  @CsvSource({"gobang, 100", "mouse-cats, 60", "schmess, 100", "dots-and-boxes, 100"})
  void theUsualRubricsAddUp(String course, String outOf) throws IOException {
    assertThat(Assignment.of(game(course), Optional.empty()).rubric().outOf()).hasToString(outOf);
  }

  /** Each finding is its check's id, a colon and its status. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "marks: 9 | a:PASS a:WARN b:FAIL | 9",
        "marks: 9 | a:PASS a:FAIL | 0",
        "marks: 9, needs: half | a:PASS a:FAIL | 9",
        "marks: 9, needs: half | a:PASS a:FAIL a:FAIL | 0",
        "marks: 10, needs: each | a:PASS a:FAIL a:FAIL | 3.33",
        "marks: 9 | b:FAIL | 0",
        "marks: 9 | b:UNTRIED | ''",
        "marks: 9 | a:FAIL a:UNTRIED | ''",
        "marks: 9 | unpacks:FAIL | ''",
        "marks: 9, by: reader | a:PASS | ''",
        "marks: -5 | a:PASS | 0",
        "marks: -5 | a:WARN | -5",
        "marks: -5 | b:FAIL | -5",
        "marks: 9, checks: [a, b] | a:PASS | 0",
        "marks: 9, checks: [a, b], needs: each | a:PASS | 4.5",
        "marks: 9, checks: [a, b] | a:PASS c:UNTRIED | ''"
      })
  void anItemIsMarkedByItsOwnChecks(String item, String results, String mark) throws IOException {
    List<Finding> findings =
        Stream.of(results.split(" "))
            .map(result -> result.split(":"))
            .map(
                result ->
                    new Finding(result[0], "", Status.valueOf(result[1]), "", "", "", List.of()))
            .toList();
    Rubric rubric =
        read("items: {x: {" + (item.contains("checks") ? "" : "checks: a, ") + item + "}}");
    assertThat(Marks.text(rubric.items().get(0).award(findings))).isEqualTo(mark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'  x: {marks: 1, checks: c}' | \"c\" is not one of a",
        "'  x: {mark: 1}' | \"mark\" is not one of marks",
        "'  x: {marks: ten, by: reader}' | must be a number",
        "'  x: {marks: 1}' | needs either checks or",
        "'  x: {marks: 1, marks: 2}' | given twice",
        "'  total: {marks: 1, by: reader}' | cannot be an item's name",
        "'\tx: 1' | TAB"
      })
  void aSlipNamesItsLine(String line, String cause) {
    assertThatThrownBy(() -> read("items:\n" + line))
        .hasMessageStartingWith("r.yml, line 2: ")
        .hasMessageContaining(cause);
  }

  private static Rubric read(String text) throws IOException {
    return new RubricReader("r.yml", game("gobang"), new TreeSet<>(Set.of("a", "b"))).read(text);
  }

  private static ArenaGame game(String name) {
    return new Games().find(name).orElseThrow();
  }
}
