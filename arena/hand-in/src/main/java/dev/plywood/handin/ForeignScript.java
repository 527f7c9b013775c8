package dev.plywood.handin;

import com.openhtmltopdf.pdfboxout.PagePosition;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.Bidi;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/**
 * Draws an author's line that the built-in font cannot, such as one with a Chinese or an Arabic
 * name: in outline from a font on this machine, or failing that as code points. Either way it is
 * marked with its true characters, which is what searching and copying find.
 */
final class ForeignScript {
  private static final float POINTS = 11;
  private static final float BASELINE = 4;
  private static final float CURVE_TOLERANCE = 0.005f;

  private ForeignScript() {}

  static boolean isForeign(String text, PDFont font) throws IOException {
    try {
      font.encode(text);
      return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    } catch (IllegalArgumentException noSuchLetter) {
      return true;
    }
  }

  /** Draws the text in a gap of the document, squeezed if the gap is too narrow. */
  // PDFBox's own call for marked content files it among the page's resources, where Poppler does
  // not look, so the mark is written by a deprecated call.
  @SuppressWarnings("deprecation")
  static void draw(String text, PDDocument document, PagePosition<?> gap, PDFont font)
      throws IOException {
    Optional<TextLayout> outline = layOut(text);
    String letters = outline.isPresent() ? "x" : codePoints(text);
    float lettersWidth = font.getStringWidth(letters) * POINTS / 1000;
    float width = outline.map(TextLayout::getAdvance).orElse(lettersWidth);
    try (PDPageContentStream page =
        new PDPageContentStream(
            document, document.getPage(gap.getPageNo()), AppendMode.APPEND, true, true)) {
      float squeeze = Math.min(1, gap.getWidth() / width);
      page.transform(new Matrix(squeeze, 0, 0, 1, gap.getX(), gap.getY() + BASELINE));
      if (outline.isPresent()) {
        fill(page, outline.get());
        // A reader selects text only where there are letters, so an unseen one spans the outline.
        page.setRenderingMode(RenderingMode.NEITHER);
        page.setHorizontalScaling(100 * width / lettersWidth);
      }
      String characters = HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_16));
      page.appendRawCommands("/Span <</ActualText <" + characters + ">>> BDC\n");
      page.beginText();
      page.setFont(font, POINTS);
      page.showText(letters);
      page.endText();
      page.endMarkedContent();
    }
  }

  private static String codePoints(String text) {
    String codes =
        text.codePoints()
            .mapToObj(c -> c >= ' ' && c <= '~' ? Character.toString(c) : "<U+%04X>".formatted(c))
            .collect(Collectors.joining());
    System.err.printf(
        "[WARNING] No font here can draw '%s', so report.pdf shows %s. Install one and rebuild.%n",
        text, codes);
    return codes;
  }

  private static Optional<TextLayout> layOut(String text) {
    System.setProperty("java.awt.headless", "true");
    try {
      return Stream.concat(
              Stream.of(new Font(Font.SANS_SERIF, Font.PLAIN, 1)),
              Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts()))
          .filter(font -> font.canDisplayUpTo(text) < 0)
          .map(font -> font.deriveFont(POINTS))
          .map(font -> new TextLayout(text, font, new FontRenderContext(null, true, true)))
          .filter(layout -> !layout.getOutline(null).getBounds2D().isEmpty())
          .findFirst();
    } catch (RuntimeException | LinkageError | InternalError noFontsAtAll) {
      return Optional.empty();
    }
  }

  private static void fill(PDPageContentStream page, TextLayout layout) throws IOException {
    // Java's y axis points down, and PDF's up.
    AffineTransform upright = AffineTransform.getScaleInstance(1, -1);
    PathIterator path = layout.getOutline(null).getPathIterator(upright, CURVE_TOLERANCE);
    float[] point = new float[6];
    for (; !path.isDone(); path.next()) {
      switch (path.currentSegment(point)) {
        case PathIterator.SEG_MOVETO -> page.moveTo(point[0], point[1]);
        case PathIterator.SEG_LINETO -> page.lineTo(point[0], point[1]);
        default -> page.closePath();
      }
    }
    page.fill();
  }
}
