package dev.plywood.arena;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which code may depend on which. */
class ArchitectureTest {
  private static final Path ROOT = Path.of("../..");
  private static final List<String> ARENA =
      List.of("arena/core", "arena/web", "arena/grading", "arena/training", "arena/games");
  private static final Map<String, JavaClasses> MODULES = new HashMap<>();
  private static final List<String> GAMES =
      List.of("dots-and-boxes", "schmess", "gobang", "mouse-cats");

  private static final String JDK_AND_LIBRARY = "java.. javax.. dev.plywood.search.. ";
  private static final String GUAVA_AND_LOGGING =
      " com.google.common.. org.jspecify.. org.slf4j.. ch.qos.logback..";

  @ParameterizedTest
  @CsvSource({
    "common-search, jdk.incubator.vector",
    "gobang, dev.plywood.gobang..",
    "schmess, dev.plywood.schmess..",
    "dots-and-boxes, dev.plywood.dots.." + GUAVA_AND_LOGGING,
    "mouse-cats, dev.plywood.mouse.." + GUAVA_AND_LOGGING
  })
  void aModuleUsesNoOtherGameAndOnlyTheLibrariesThatItsCourseAllows(String module, String allowed) {
    classes()
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage((JDK_AND_LIBRARY + allowed).split(" "))
                .or(
                    DescribedPredicate.describe(
                        "are in no package", c -> c.getPackageName().isEmpty())))
        .check(classesOf(module));
  }

  @Test
  void rulesKnowNothingOfEnginesOrEvaluation() {
    for (String game : GAMES) {
      noClasses()
          .that()
          .resideInAPackage("..rules..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("..engine..", "dev.plywood.*.protocol..", game(game) + ".console..")
          .orShould()
          .dependOnClassesThat()
          .haveFullyQualifiedName("dev.plywood.search.Utility")
          .orShould(ACCESS_STANDARD_STREAMS)
          .check(classesOf(game));
    }
  }

  @Test
  void enginesKnowNothingOfInputAndOutput() {
    for (String game : GAMES) {
      noClasses()
          .that()
          .resideInAPackage("..engine..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("..console..", "..protocol..", "java.awt..", "javax.swing..")
          .orShould(ACCESS_STANDARD_STREAMS)
          .orShould()
          .accessField(System.class, "in")
          .check(classesOf(game));
    }
  }

  @Test
  void theSearchesKnowNothingOfTheConsole() {
    noClasses()
        .that()
        .resideInAPackage("dev.plywood.search")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..console..")
        .orShould(ACCESS_STANDARD_STREAMS)
        .check(classesOf("common-search"));
  }

  /** Help texts may mention a game, but no code may compare or switch on its name. */
  @Test
  void noToolNamesAGame() throws IOException {
    for (Path source : sourcesOf("arena")) {
      if (!source.toString().contains("/arena/games/")) {
        assertThat(source)
            .content()
            .doesNotContainPattern("(?i)\"(" + String.join("|", GAMES) + ")\"");
      }
    }
  }

  /** Each of a module's programs has a {@code Main}. */
  @ParameterizedTest
  @ValueSource(
      strings = {"common-search", "dots-and-boxes", "schmess", "gobang", "mouse-cats", "arena"})
  void noTwoClassesInAModuleShareAName(String module) throws IOException {
    assertThat(sourcesOf(module))
        .extracting(source -> source.getFileName().toString())
        .filteredOn(name -> !name.equals("package-info.java") && !name.equals("Main.java"))
        .doesNotHaveDuplicates();
  }

  @Test
  void theArenasPackagesFormNoCycle() {
    slices()
        .matching("dev.plywood.arena.(*)..")
        .should()
        .beFreeOfCycles()
        .check(classesOf("arena"));
  }

  /**
   * A bare {@code javac} compiles only the classes that the source names, in the locale's charset.
   * The vector kernels rely on that to stay out of its sight.
   */
  @ParameterizedTest
  @ValueSource(strings = {"common-search", "gobang", "schmess"})
  void sourcesThatAGraderCompilesAreAsciiAndLoadNothingByName(String module) throws IOException {
    for (Path source : sourcesOf(module)) {
      assertThat(Files.readString(source).replaceAll("\\p{ASCII}", "")).as("%s", source).isEmpty();
      assertThat(Files.readAllLines(source))
          .as("%s", source)
          .filteredOn(line -> line.startsWith("import "))
          .allMatch(line -> line.matches("import (static )?(javax?|jdk|dev\\.plywood)\\..*"));
    }
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.Vector\\w*")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("jdk\\..*|.*\\.Vector\\w*Kernels")
        .check(classesOf(module));
    noClasses()
        .that()
        .doNotHaveSimpleName("VectorModule")
        .should()
        .dependOnClassesThat()
        .haveFullyQualifiedName("java.util.ServiceLoader")
        .orShould()
        .callMethod(Class.class, "forName", String.class)
        .check(classesOf(module));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"common-search", "dots-and-boxes", "schmess", "gobang", "mouse-cats", "arena"})
  void everyPackageButThePublicOnesSaysThatItIsInternal(String module) throws IOException {
    List<Path> packages =
        sourcesOf(module).stream()
            .map(Path::getParent)
            .distinct()
            .filter(folder -> !folder.endsWith("java") && !folder.endsWith("plywood/search"))
            .toList();
    assertThat(packages)
        .isNotEmpty()
        .allSatisfy(
            folder ->
                assertThat(folder.resolve("package-info.java")).content().contains("Internal"));
  }

  private static String game(String module) {
    return "dev.plywood." + module.replaceFirst("-.*", "");
  }

  private static JavaClasses classesOf(String module) {
    // Names are all that these rules need, and reading the JDK's own classes is slow.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return MODULES.computeIfAbsent(
        module, name -> new ClassFileImporter().importPaths(folders(name, "target/classes")));
  }

  private static List<Path> sourcesOf(String module) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Path folder : folders(module, "src/main/java")) {
      try (Stream<Path> files = Files.walk(folder)) {
        files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
      }
    }
    return sources;
  }

  /** The arena's modules count as one, since they share a jar. */
  private static List<Path> folders(String module, String folder) {
    return (module.equals("arena") ? ARENA : List.of(module))
        .stream().map(each -> ROOT.resolve(each).resolve(folder)).toList();
  }
}
