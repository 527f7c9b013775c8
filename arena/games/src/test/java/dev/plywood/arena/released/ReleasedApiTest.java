package dev.plywood.arena.released;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A program that follows a release's docs still links, and still compiles. {@code api.txt} lists
 * the names that those docs show, with what a caller needs to use them. Other members may change.
 */
class ReleasedApiTest {
  static Stream<Arguments> releasedClasses() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/released/api.txt")).stream()
        .collect(groupingBy(line -> line.substring(0, line.indexOf(' '))))
        .entrySet()
        .stream()
        .map(type -> Arguments.of(type.getKey(), type.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("releasedClasses")
  void aClassOffersWhatTheDocsShowedAndRequiresNothingMore(String name, List<String> released)
      throws ReflectiveOperationException {
    Set<String> today = Signatures.of(Class.forName(name));
    assertThat(today)
        .containsAll(released.stream().filter(line -> !isAbstractMethod(line)).toList());
    if (released.contains(name + " can be extended")) {
      assertThat(today).filteredOn(ReleasedApiTest::isAbstractMethod).isSubsetOf(released);
    }
  }

  /** Whether the line names an abstract method, which a user's subclass has to implement. */
  private static boolean isAbstractMethod(String line) {
    return line.contains(" requires ");
  }
}
