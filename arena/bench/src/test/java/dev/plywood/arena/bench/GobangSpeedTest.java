package dev.plywood.arena.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GobangSpeedTest {
  @ParameterizedTest
  @ValueSource(strings = {"gobang", "pbrain-gobang", "pbrain-gobang.bat"})
  void speedIsMeasuredUnderOptionsThatEveryLauncherGives(String launcher) {
    assertThat(Path.of("../../gobang", launcher))
        .content()
        .contains(new GobangSpeed().jvmOptions());
  }
}
