package dev.plywood.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
  private final List<TextPosition> letters = new ArrayList<>();

  @Test
  void everyKindOfBlockKeepsItsWordsInOrder() throws IOException {
    String markdown =
        """
        # Title

        Some **bold** and `code`,
        α ≥ β.

        > quoted

        - one
        - two

        | a | b |
        | --- | --- |
        | c | d |
        """;
    assertThat(read(Report.render(markdown, List.of(), 2)).lines())
        .containsExactly(
            "Title", "Some bold and code, α ≥ β.", "quoted", "one", "two", "a b", "c d");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Dvořák, Жанна", "**A** | `b` <i> (c\\) {{students}}", "李, 明", "x 🂡"})
  void aNameStaysText(String name) throws IOException {
    assertThat(read(Report.render("{{students}}", List.of(name), 2)).strip()).isEqualTo(name);
  }

  @Test
  void nothingCrossesTheMarginOrDropsBelowElevenPoints() throws IOException {
    String words = "word ".repeat(60);
    String markdown = "W".repeat(200) + "\n\n- " + words + "\n\n|a|b|\n|-|-|\n|" + words + "|`c`|";
    assertThat(read(Report.render(markdown, List.of(), 2)).replaceAll("[^W]", "")).hasSize(200);
    assertThat(letters)
        .allSatisfy(
            letter -> {
              assertThat(letter.getEndX()).isLessThan(560);
              assertThat(letter.getFontSizeInPt()).isGreaterThanOrEqualTo(11);
            });
  }

  @Test
  void aThirdPageFailsTheBuild() {
    assertThatThrownBy(() -> Report.render("line\n\n".repeat(90), List.of(), 2))
        .hasMessageContaining("into page 3");
  }

  private String read(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return new PDFTextStripper() {
        @Override
        protected void writeString(String text, List<TextPosition> positions) throws IOException {
          super.writeString(text, positions);
          letters.addAll(positions);
        }
      }.getText(document);
    }
  }
}
