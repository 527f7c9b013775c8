package dev.plywood.search.weights;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which kernels a new JVM gets, and that it says nothing about them. */
class VectorModuleTest {
  private static final String EXPORT = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED";

  /** What the new JVM runs. */
  public static void main(String[] arguments) {
    System.out.print(Kernels.load().getClass().getSimpleName());
  }

  @ParameterizedTest
  @CsvSource({
    EXPORT + ", -XX:TieredStopAtLevel=4, VectorKernels",
    EXPORT + ", -XX:TieredStopAtLevel=1, Kernels",
    "-Dno.export, -XX:TieredStopAtLevel=4, Kernels"
  })
  void theLaunchersFlagLoadsTheModuleSilentlyWhereItIsFast(String flag, String jit, String kernels)
      throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder jvm =
        new ProcessBuilder(java, flag, jit, "-cp", classPath, getClass().getName())
            .redirectErrorStream(true);
    jvm.environment().remove("JAVA_TOOL_OPTIONS");

    assertThat(new String(jvm.start().getInputStream().readAllBytes(), UTF_8)).isEqualTo(kernels);
  }
}
