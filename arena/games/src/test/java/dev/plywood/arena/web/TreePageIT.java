package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page's trees, in a real browser. */
@ExtendWith(PageExtension.class)
class TreePageIT {
  private static final String SMALL = "[[3,12],[2,4]]";

  @Test
  void aTypedTreeIsSteppedThroughAndItsAddressReopensIt(Browser page) {
    page.visit("explain/homework");
    page.expectText("#explain .searches", "13 nodes", "11 nodes", "9 nodes", "value 3");
    page.click("[data-search=ordered]");
    page.expectCount(".node.pruned", 4);
    page.type("[name=tree]", "[[1,0,9],[7,8]]");
    page.click("[name=right-to-left]");
    page.click("[data-search=alpha-beta]");
    page.expectText("[data-search=alpha-beta].chosen", "7 nodes", "value 7");
    page.click("#explain [title=First]");
    page.press(Keys.ARROW_RIGHT.toString().repeat(8));
    Browser.eventually(() -> assertThat(page.driver().getCurrentUrl()).endsWith("step=8"));
    page.driver().navigate().refresh();
    page.expectText(".narration", "Cut-off", "MIN gets 0 or less", "MAX has 7", "spares 1 node");
  }

  @Test
  void aMistakeIsHighlightedAsText(Browser page) {
    page.visit("explain/homework?tree=[1,<u>2</u>]");
    page.expectText("#explain .card.fault", "'<u>2</u>' is not a number");
    assertThat(page.element(".notation mark").getDomProperty("textContent")).isEqualTo("<u>2</u>");
    assertThat(page.count("u")).isZero();
  }

  @Test
  void everyGameIsExplainedWithAsManyNodesAsItsSearchCounted(Browser page) {
    for (String game : List.of("gobang", "schmess", "dots-and-boxes", "mouse-cats")) {
      page.visit("explain/" + game + "?depth=2");
      page.expectCount("#explain .board[data-game=" + game + "]:not([hidden])", 1);
      int counted = Integer.parseInt(page.textOf("[data-search=alpha-beta] b"));
      page.expectCount(".node.visited", counted);
    }
  }

  @Test
  void anExerciseExplainsTheFirstMistakeUntilThereIsNone(Browser page) {
    page.visit("practice/homework?tree=" + SMALL);
    answer(page, 1, "", "", "12");
    check(page, "The value of B is 3, not 12. MIN takes the lowest of its children: 3, 12.");
    answer(page, 1, "-inf", "inf", "3");
    check(page, "Correct up to here. Next, fill in the window of C.");
    page.click("[data-index='1'] .box");
    page.press(Keys.ENTER.toString().repeat(3) + Keys.TAB + "3" + Keys.TAB + "<=2");
    check(page, "On arrival at C, α is 3, not -∞. MAX raised it at A when B came back");
    answer(page, 4, "3", Keys.BACK_SPACE.toString(), "");
    check(page, "G is pruned. After F, C has α = 3 and β = 2, so α ≥ β.");
    page.click("[data-index='6'] .box");
    page.click("[data-index='3'] .box");
    check(page, "E is not pruned.");
    page.click("[data-action=cut]");
    answer(page, 0, "", "", "3");
    Browser.eventually(() -> assertThat(page.driver().getCurrentUrl()).contains("0*3"));
    page.driver().navigate().refresh();
    check(page, "All correct. The value is 3, and 1 node of 7 went unsearched.");
  }

  @Test
  void anExerciseFollowsTheCoursesConventions(Browser page) {
    String tied = "practice/homework?tree=[[3,5],[3,1]]&no-prune-on-ties=1&windows=final";
    page.visit(tied + "&answers=1*3**3_4*1*3*1_0*3*3");
    check(page, "All correct.");
    page.visit(tied + "&answers=1*3**3_4*1*3*5");
    check(page, "When C is finished, β is 1, not 5. MIN lowered it at C when G came back with 1.");
    page.visit("practice/homework?tree=chance[1,1,2]&answers=0*1.33");
    check(page, "All correct. The value is 1.3333.");
  }

  @Test
  void anExerciseIsPrintedBlankAndWithAnswers(Browser page) {
    page.visit("practice/homework?tree=" + SMALL + "&answers=1*3");
    page.driver().executeScript("window.print = () => {}");
    page.click("[data-action=print-blank]");
    page.expectCount(".sheet .node.blank", 7);
    page.click("[data-action=print-answers]");
    page.expectCount(".sheet .node.pruned", 1);
    assertThat(page.element(".sheet").getDomProperty("textContent")).contains("≤2", "[3, +∞]");
  }

  @Test
  void aLargeTreeOpensFoldedAndDrawsOnlyWhatIsNearTheView(Browser page) {
    page.visit("explain/random?seed=1&branching=4,4,4,4,4,3&step=0");
    page.expectCount(".node.folded", 4);
    page.click(".node.folded .fold");
    page.expectCount(".node.folded", 7);
    page.click("[name=levels] option");
    page.click("#explain [title=Last]");
    page.click("#explain [title=Back]");
    page.click("#explain [title=Back]");
    page.expectCount("#explain .overview:not(.idle)", 1);
    String isInView =
        "const box = document.querySelector('.node.focus .box')?.getBoundingClientRect();"
            + "const view = document.querySelector('#explain .viewport').getBoundingClientRect();"
            + "return box?.left >= view.left && box.right <= view.right && box.bottom <= view.bottom";
    Browser.eventually(() -> assertThat(page.driver().executeScript(isInView)).isEqualTo(true));
    assertThat(page.count(".node")).isLessThan(300);
  }

  @Test
  void aTreeIsDownloadedAsSvgAndPng(Browser page, @TempDir Path folder) throws IOException {
    page.visit("explain/homework?tree=" + SMALL);
    page.driver()
        .executeCdpCommand(
            "Page.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", folder.toString()));
    for (String type : List.of("svg", "png")) {
      page.click("#explain [data-action=" + type + "]");
      Browser.eventually(() -> assertThat(folder.resolve("tree." + type)).isNotEmptyFile());
    }
    assertThat(Files.readString(folder.resolve("tree.svg"))).contains("<style>", ">≤2<");
    assertThat(ImageIO.read(folder.resolve("tree.png").toFile()).getHeight()).isGreaterThan(800);
  }

  @Test
  void oneFileStepsThroughASearchWithNoServer(Browser page, @TempDir Path folder)
      throws IOException {
    String html = Invocation.of("tree", SMALL, "--format", "html").out();
    page.driver().get(Files.writeString(folder.resolve("tree.html"), html).toUri().toString());
    page.expectText(".narration", "The value is 3, and MAX plays B.");
    page.click("[data-index='6'] .box");
    page.expectText(".narration", "Cut-off");
  }

  /** Types into the node's fields. An empty text leaves a field as it is. */
  @Test
  void thePseudocodeFollowsTheSearchInEitherForm(Browser page) {
    page.visit("explain/homework?tree=[[3,12],[2,4]]&step=6");
    page.expectText(".code [aria-current]", "\u03b2 \u2190 min(\u03b2, v)");
    page.expectText(".code .variables", "At C", "\u03b1 = 3", "v = 2");
    page.element(".code select").sendKeys("Negamax");
    page.expectText(".code .variables", "\u03b1 = -2", "\u03b2 = -3", "v = -2");
  }

  @Test
  void everyUsualFormOfAnAnswerIsRightAndNoneFollowsToExplain(Browser page) {
    page.visit("practice/homework?tree=[[3,12],[2,4]]&windows=final&answers=6****x");
    answer(page, 0, "3", "oo", "3");
    answer(page, 1, "-infty", "3", "three");
    check(page, "cannot be read");
    answer(page, 1, "-infty", "3", "3");
    // A fail-hard value, and the window before its last update.
    answer(page, 4, "3", "inf", "3");
    check(page, "All correct");
    page.click("[data-mode=explain]");
    page.expectSome("#explain .node");
    assertThat(page.driver().getCurrentUrl()).doesNotContain("answers");
  }

  @Test
  void aWideTreeOpensOnItsBestLineAndIsPrintedWholeOnSeveralSheets(Browser page) {
    page.visit("explain/gobang?depth=4&moves=f6+g7");
    page.expectCount("#explain .node.active", 5);
    assertThat(
            page.driver()
                .executeScript(
                    "const view = document.querySelector('#explain .viewport').getBoundingClientRect();"
                        + "return [...document.querySelectorAll('#explain .active .box')].map((box) => box.getBoundingClientRect())"
                        + ".every(({ left, right }) => left >= view.left && right <= view.right)"))
        .isEqualTo(true);
    page.click("[data-mode=practice]");
    page.expectSome("#practice .node");
    page.run(
        "window.print = () => {}; const fold = document.querySelector('#practice [name=levels]'); fold.value = 1; fold.dispatchEvent(new Event('change'))");
    page.click("[data-action=print-blank]");
    assertThat(page.count(".sheet .drawing")).isGreaterThan(1);
    assertThat(page.count(".sheet .LEAF")).isGreaterThan(70);
  }

  private static void answer(Browser page, int node, String alpha, String beta, String value) {
    String box =
        "#practice [data-index='" + node + "'] .box, .alone [data-index='" + node + "'] .box";
    page.expectSome(box);
    // The fields cover the node that is selected, so the driver would refuse a click on it.
    page.run(
        "document.querySelector(\""
            + box
            + "\").dispatchEvent(new MouseEvent('click', {bubbles: true}))");
    page.press(alpha + Keys.TAB + beta + Keys.TAB + value);
  }

  private static void check(Browser page, String feedback) {
    page.click("[data-action=check]");
    page.expectText(".feedback", feedback);
  }
}
