package dev.plywood.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.openhtmltopdf.pdfboxout.PagePosition;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.util.XRLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Turns a Markdown report into a PDF, by way of HTML and {@code report.css}. A paragraph of just
 * {@code {{students}}} becomes the authors' lines.
 */
final class Report {
  private static final String STUDENTS = "<p>{{students}}</p>";

  private Report() {}

  static byte[] render(String markdown, List<String> authors, int maxPages) throws IOException {
    XRLog.setLoggingEnabled(false);
    try (PDDocument document = new PDDocument()) {
      PdfRendererBuilder builder = new PdfRendererBuilder().usePDDocument(document);
      PDFont font = Fonts.addTo(builder, document);
      String html = html(markdown, authorLines(authors, font));
      try (PdfBoxRenderer renderer = builder.withHtmlContent(html, null).buildPdfRenderer()) {
        renderer.layout();
        renderer.createPDFWithoutClosing();
        for (PagePosition<?> gap : renderer.findPagePositionsByID(Pattern.compile("\\d+"))) {
          ForeignScript.draw(authors.get(Integer.parseInt(gap.getId())), document, gap, font);
        }
        if (document.getNumberOfPages() > maxPages) {
          throw new HandInException(
              "the report runs into page %d, and the course allows %d pages"
                  .formatted(document.getNumberOfPages(), maxPages));
        }
        // The date, and an identifier taken from the clock, would make every build differ.
        document.setDocumentInformation(new PDDocumentInformation());
        document.setDocumentId((long) html.hashCode());
        ByteArrayOutputStream pdf = new ByteArrayOutputStream();
        document.save(pdf, CompressParameters.NO_COMPRESSION);
        return pdf.toByteArray();
      }
    }
  }

  private static String html(String markdown, String authorLines) throws IOException {
    List<Extension> tables = List.of(TablesExtension.create());
    String body =
        HtmlRenderer.builder()
            .extensions(tables)
            .escapeHtml(true)
            .build()
            .render(Parser.builder().extensions(tables).build().parse(markdown));
    if (body.replace(STUDENTS, "").contains("{{")) {
      throw new HandInException(
          "the report's only field is {{students}}, as a paragraph of its own");
    }
    // Bare text is painted before the bold and code inside it, and would be copied in that order.
    body =
        body.replace(STUDENTS, authorLines)
            .replaceAll(">([^<\\n][^<]*|\\n[^<]+)<", "><span>$1</span><");
    try (InputStream style =
        Objects.requireNonNull(Report.class.getResourceAsStream("report.css"))) {
      return "<html><head><style>%s</style></head><body>%s</body></html>"
          .formatted(new String(style.readAllBytes(), UTF_8), body);
    }
  }

  /** A line in a script that the font lacks is left blank, with its index as its id. */
  private static String authorLines(List<String> authors, PDFont font) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < authors.size(); i++) {
      lines.append(
          ForeignScript.isForeign(authors.get(i), font)
              ? "<div class='author' id='" + i + "'></div>"
              : "<div class='author'>" + escape(authors.get(i)) + "</div>");
    }
    return lines.toString();
  }

  private static String escape(String text) {
    return HtmlRenderer.builder().build().render(new Text(text));
  }
}
