package dev.plywood.handin;

import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;

/** The fonts that {@code report.css} names. None comes from this machine. */
final class Fonts {
  private static final int REGULAR = 400;
  private static final int BOLD = 700;

  private Fonts() {}

  /** Adds them to a renderer, and returns the one with all of Latin, Greek and Cyrillic. */
  static PDFont addTo(PdfRendererBuilder renderer, PDDocument document) throws IOException {
    FontMappers.set(new OneFont(new TTFParser().parse(new RandomAccessReadBuffer(liberation()))));
    add(renderer, FontName.TIMES_ROMAN, "Body", REGULAR, FontStyle.NORMAL);
    add(renderer, FontName.TIMES_BOLD, "Body", BOLD, FontStyle.NORMAL);
    add(renderer, FontName.TIMES_ITALIC, "Body", REGULAR, FontStyle.ITALIC);
    add(renderer, FontName.HELVETICA_BOLD, "Heading", BOLD, FontStyle.NORMAL);
    add(renderer, FontName.COURIER, "Code", REGULAR, FontStyle.NORMAL);
    PDFont unicode = PDType0Font.load(document, liberation());
    renderer.useFont(new PDFontSupplier(unicode), "Unicode");
    return unicode;
  }

  private static void add(
      PdfRendererBuilder renderer, FontName font, String family, int weight, FontStyle style) {
    renderer.useFont(new PDFontSupplier(new PDType1Font(font)), family, weight, style, false);
  }

  private static InputStream liberation() {
    String path = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    return Objects.requireNonNull(PDFont.class.getResourceAsStream(path));
  }

  /** Stops PDFBox from scanning the machine's fonts, which is slow and only matters on screen. */
  private record OneFont(TrueTypeFont font) implements FontMapper {
    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font, false);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font, false);
    }

    @Override
    public CIDFontMapping getCIDFont(
        String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
      return new CIDFontMapping(null, font, false);
    }
  }
}
