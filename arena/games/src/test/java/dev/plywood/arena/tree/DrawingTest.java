package dev.plywood.arena.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DrawingTest {
  private static final String TREE = "[[3,12],[2,4]]";
  private static final String VALUES = "//*[@class='value']";

  @Test
  void theSvgHasTheValuesWindowsAndCutOffs() throws XPathExpressionException {
    String svg = Invocation.of("tree", TREE, "--format", "svg").out();
    assertThat(select(svg, VALUES)).containsExactly("3", "3", "3", "12", "≤2", "2", "4");
    assertThat(select(svg, "//*[@class='window']"))
        .containsExactly("[-∞, +∞]", "[-∞, +∞]", "[3, +∞]");
    assertThat(select(svg, "//*[*[@class='strike']='×']/*[@class='label']")).containsExactly("G");
  }

  @Test
  void aBlankSvgGivesNothingAway() throws XPathExpressionException {
    String svg = Invocation.of("tree", TREE, "--format", "svg", "--blank").out();
    assertThat(select(svg, VALUES)).containsExactly("", "", "3", "12", "", "2", "4");
    assertThat(svg.substring(svg.indexOf("</style>"))).doesNotContain("×", "pruned", "active", "∞");
  }

  @Test
  void aSearchFromTheRightIsDrawnAsItWasTyped() throws XPathExpressionException {
    String usual = Invocation.of("tree", TREE, "--format", "svg").out();
    String mirrored = Invocation.of("tree", TREE, "--format", "svg", "--right-to-left").out();
    for (String label : List.of("B", "C", "D", "G")) {
      String place = "//*[*[@class='label']='" + label + "']/@transform";
      assertThat(select(mirrored, place)).hasSize(1).isEqualTo(select(usual, place));
    }
  }

  private static List<String> select(String svg, String path) throws XPathExpressionException {
    NodeList nodes =
        (NodeList)
            XPathFactory.newInstance()
                .newXPath()
                .evaluate(path, new InputSource(new StringReader(svg)), XPathConstants.NODESET);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getTextContent())
        .toList();
  }
}
