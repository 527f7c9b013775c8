package dev.plywood.arena;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.plywood.mouse.rules.World;
import org.junit.jupiter.api.Test;

class FairMouseTest {
  /** The world holds the random numbers, so a mouse that saw it would know the cats' next steps. */
  @Test
  void noMouseCanReachTheWorldEvenThroughAnotherClass() {
    noClasses()
        .that()
        .resideInAPackage("dev.plywood.mouse.engine..")
        .should()
        .transitivelyDependOnClassesThat(belongToAnyOf(World.class))
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.plywood.mouse"));
  }
}
