package dev.plywood.arena.web;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;

/** The page's trees, in a real browser. */
@ExtendWith(PageExtension.class)
class TreePageIT {
  private static final List<String> GAMES =
      List.of("gobang", "schmess", "dots-and-boxes", "mouse-cats");

  @Test
  void aHomeworkTreeIsSteppedThroughUnderEachSearch(Browser page) {
    page.visit("explain/homework");
    page.expectCount(".node.pruned", 2);
    page.expectText("#searches", "13 nodes", "11 nodes", "9 nodes", "value 3");
    page.click("[data-search=ordered]");
    page.expectCount(".node.pruned", 4);
    page.click("[data-search=minimax]");
    page.expectCount(".node.visited", 13);
    page.click("[data-search=alpha-beta]");
    page.expectCount(".node.visited", 11);
    page.click("#explain [title=First]");
    page.expectCount(".node.visited", 1);
    page.press(Keys.ARROW_RIGHT.toString().repeat(8));
    page.expectText("#narration", "Cut-off", "MIN gets 2 or less", "MAX has 3", "spares 2 nodes");
    page.type("#homework-text", "[[1,9],[7,8]]", Keys.ENTER);
    page.expectText("#narration", "The value is 7, and MAX plays C.");
  }

  @Test
  void everyGameIsExplainedWithAsManyNodesAsItsSearchCounted(Browser page) {
    for (String game : GAMES) {
      page.visit("explain/" + game);
      page.expectCount("#explain-board[data-game=" + game + "]", 1);
      int counted = Integer.parseInt(page.textOf("[data-search=alpha-beta] b"));
      page.expectCount(".node.visited", counted);
    }
  }

  @Test
  void whatUsersTypeIsWrittenAsText(Browser page) {
    page.visit("explain/homework");
    page.type("#homework-text", "[1,<u>2</u>]", Keys.ENTER);
    page.expectText("#tree-fault", "'<u>2</u>' is not a number");
  }
}
