package dev.plywood.arena.games.gobang;

import com.google.common.collect.ImmutableMap;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/**
 * The written report, as a grader sees it.
 *
 * @param points the median size of its letters, so that captions and footnotes do not count
 */
record PdfReport(String name, int pages, String text, float points) {
  private static final int MAX_PAGES_READ = 10;
  private static final int MAX_FILES_READ = 8;
  private static final int MAX_PAGES = 2;

  /** TeX's 11 points measure 10.95 of PDF's. */
  private static final float MIN_POINTS = 10.9f;

  /** Each section, with how its heading may start: "Weakness" will do for "Weaknesses". */
  private static final Map<String, String> SECTIONS =
      ImmutableMap.of(
          "Architecture", "architectur",
          "Search", "search",
          "Challenges", "challenge",
          "Weaknesses", "weakness");

  /** Students often leave the assignment's own PDF beside their report. */
  private static final Comparator<PdfReport> LIKELIEST_FIRST =
      Comparator.comparing((PdfReport pdf) -> !pdf.name().matches("(?is).*report.*"))
          .thenComparing(pdf -> pdf.pages() > MAX_PAGES)
          .thenComparing(pdf -> pdf.missingSections().size());

  static void check(Submission submission, Checklist checklist) {
    checklist
        .obtain("report", "has a report in PDF", () -> likeliest(submission))
        .ifPresent(report -> report.check(checklist));
  }

  private static PdfReport likeliest(Submission submission) throws Unmet {
    List<PdfReport> reports = new ArrayList<>();
    String fault = "there is no such file";
    for (Path file : submission.files(".*\\.pdf").stream().limit(MAX_FILES_READ).toList()) {
      try {
        reports.add(read(file));
      } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
        // PDFBox throws many kinds of unchecked exception on a damaged file.
        fault = submission.name(file) + " cannot be read: " + e.getMessage();
      }
    }
    Unmet.unless(!reports.isEmpty(), fault);
    return Collections.min(reports, LIKELIEST_FIRST);
  }

  private void check(Checklist checklist) {
    checklist.require(
        "report-length",
        "the report is one or two pages",
        () -> Unmet.unless(pages <= MAX_PAGES, "it has " + pages));
    checklist.require(
        "report-type",
        "the report is in 11 pt or larger",
        () -> {
          Unmet.warnUnless(!text.isBlank(), "it has pictures but no text to read");
          Unmet.unless(
              points >= MIN_POINTS, String.format(Locale.ROOT, "most of it is in %.1f pt", points));
        });
    if (!text.isBlank()) {
      List<String> missing = missingSections();
      checklist.require(
          "report-sections",
          "the report has the sections Architecture, Search, Challenges and Weaknesses",
          () -> Unmet.unless(missing.isEmpty(), "it lacks " + String.join(", ", missing)));
      checklist.requireNames("the report", text);
    }
  }

  private List<String> missingSections() {
    return SECTIONS.entrySet().stream()
        .filter(
            section ->
                !Pattern.compile("(?im)^.{0,30}\\b" + section.getValue()).matcher(text).find())
        .map(Map.Entry::getKey)
        .toList();
  }

  static PdfReport read(Path file) throws IOException {
    List<Float> sizes = new ArrayList<>();
    PDFTextStripper reader =
        new PDFTextStripper() {
          @Override
          protected void writeString(String text, List<TextPosition> letters) throws IOException {
            super.writeString(text, letters);
            letters.forEach(letter -> sizes.add(size(letter)));
          }
        };
    reader.setEndPage(MAX_PAGES_READ);
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      String text = reader.getText(document);
      Collections.sort(sizes);
      float points = sizes.isEmpty() ? 0 : sizes.get(sizes.size() / 2);
      return new PdfReport(Folders.name(file), document.getNumberOfPages(), text, points);
    }
  }

  /** Word processors scale the page or the text, so the font's nominal size alone says nothing. */
  private static float size(TextPosition letter) {
    return Math.abs(letter.getTextMatrix().getScalingFactorY());
  }
}
