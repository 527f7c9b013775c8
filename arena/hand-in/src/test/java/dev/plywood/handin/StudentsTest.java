package dev.plywood.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class StudentsTest {
  @Test
  void whatIsNotGivenStaysAVisibleBlank() {
    assertThat(Students.parse(" Last, First : 12 ;").fill("{{students}}", 2))
        .isEqualTo(
            """
            Name: Last, First   Student number: 12   Login: ______________
            Name: ______________   Student number: ______________   Login: ______________\
            """);
  }

  @Test
  void aNameStaysTextWhateverItLooksLike() {
    Students students = Students.parse("$1 \\ {{login2}} %s\nx:1:a;B:2:b");
    assertThat(students.fill("{{name1}}|{{login2}}", 2)).isEqualTo("$1 \\ {{login2}} %s x|b");
  }

  @Test
  void aNumberCannotLeadAFileNameElsewhere() {
    assertThat(Students.parse("A:../1;B;C:22").numbersForFileName()).isEqualTo("---1_22");
  }

  @Test
  void aMissingSemicolonIsRefused() {
    assertThatThrownBy(() -> Students.parse("A:1:a,B:2:b")).hasMessageContaining("put ';' between");
  }

  @Test
  void aNameThatTheLocaleMangledIsRefused() {
    assertThatThrownBy(() -> Students.parse("Dvo\uFFFD\uFFFDk")).hasMessageContaining("UTF-8");
  }
}
