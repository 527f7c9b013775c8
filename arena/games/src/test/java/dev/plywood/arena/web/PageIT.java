package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

/** Playing as a person does, in a real browser. */
@ExtendWith(PageExtension.class)
class PageIT {
  @Test
  void gobangIsPlayedByMouseWithHintUndoAndNewGame(Browser page) {
    page.visit("play/gobang");
    page.expectCount(".legal-point", 121);
    page.click("[data-target=f6]");
    page.expectCount("#play .stone", 2);
    page.expectCount("#play .last", 1);
    page.expectText("#thinking", "Engine, for Light");
    assertThat(page.element("#speed").getText()).matches("[0-9.]+[KM]?");
    assertThat(page.element("#line").getText()).startsWith(page.textOf("#moves [aria-current]"));
    page.click("#hint");
    page.expectCount(".hint-mark", 1);
    page.click("#undo");
    page.expectCount("#play .stone", 0);
    page.type("[name=size]", "7");
    page.click("#new");
    page.expectCount(".legal-point", 49);
  }

  @Test
  void schmessIsPlayedByKeyboard(Browser page) {
    page.visit("play/schmess");
    page.expectCount("[data-target=d2].cursor", 1);
    page.press(Keys.ARROW_DOWN, Keys.ARROW_UP, Keys.ARROW_RIGHT, Keys.ENTER);
    page.expectCount("#play .legal", 2);
    page.press(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ENTER);
    page.expectCount("#moves li", 2);
    page.expectText("#moves", "c4");
    page.expectText("#score", "pawns");
  }

  @Test
  void aDraggedQueenTakesTheKingAndTheEndShowsWhy(Browser page) {
    page.visit("play/schmess?moves=e2e4+f7f6+d1h5+a7a6");
    page.expectSome("[data-target=h5]");
    Rectangle queen = page.element("[data-piece=h5]").getRect();
    Rectangle king = page.element("[data-piece=e8]").getRect();
    new Actions(page.driver())
        .dragAndDropBy(page.element("[data-target=h5]"), king.x - queen.x, king.y - queen.y)
        .perform();
    page.expectText("#status[data-tone=won]", "You win!", "Dark lost its king");
    page.expectCount("#play .burst", 1);
  }

  @Test
  void twoEnginesPlayDotsAndBoxesToTheEnd(Browser page) {
    page.visit("play/dots-and-boxes?setup=1x1&players=strongest,strongest");
    page.expectText("#status[data-tone=over]", "o wins 1-0");
    page.expectCount(".box.winning", 1);
  }

  @Test
  void theMouseObeysTheArrowsAndItsEngineShowsAHeatMap(Browser page) {
    page.visit("play/mouse-cats");
    page.expectText("#status", "Round 0");
    page.click("h1");
    page.press(Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    page.expectText("#moves", "east", "west");
    page.click("#player-0 [value='3']");
    page.click("#pause");
    page.expectSome(".heat");
    page.click("#pause");
    page.expectText("#status", "Paused");
  }

  @Test
  void aScreenThatIsBeingLeftDoesNotOverwriteTheNextAddress(Browser page) {
    page.visit("play/dots-and-boxes?setup=6x6");
    page.expectSome("[data-target]");
    page.run("location.hash = 'play/gobang?setup=7'; document.getElementById('pause').click()");
    page.expectCount(".legal-point", 49);
  }

  @Test
  void aPhonePlaysByTouchAndNeverScrollsSideways(Browser page) {
    page.becomePhone(340, 740);
    page.visit("play/dots-and-boxes?setup=6x6");
    page.tap("[data-target='(8,9)']", 18);
    page.expectText("#moves", "(8,9)");
    page.visit("play/gobang?setup=19");
    page.tap("[data-target=c3]", 0);
    page.expectSome(".aiming [data-target=c3].cursor");
    page.tap("[data-target=c3]", 0);
    page.expectText("#moves", "c3");
    for (String address : List.of("play/mouse-cats", "explain/schmess", "replay/gobang")) {
      page.visit(address);
      page.expectSome("section:not([hidden]) :is(.cat, .piece, .wood)");
      assertThat(page.driver().executeScript("return document.documentElement.scrollWidth"))
          .as(address)
          .isEqualTo(340L);
    }
  }

  @Test
  void aUsersGameIsPlayedFromItsPictureWithChanceAndExtraTurns(Browser page) {
    page.visit("play/Dice%20race?players=human,human&moves=roll+two");
    page.expectText("#status", "Your move, Red", "Chance: two");
    page.expectText("#play-board", "<b>..R");
    page.click("#undo");
    page.expectCount("#moves li", 0);
    page.click("#pad [value=roll]");
    page.expectCount("#moves li", 2);
    page.visit("play/Dice%20race?players=human,skilled&moves=roll+two");
    page.expectText("#play-board", "<b>..R");
    page.click("#pad [value='walk +1']");
    page.expectText("#status", "You win!", "Red wins");
    page.click("#review");
    page.expectText("#replay-moves", "roll", "two", "walk +1");
    page.click("[data-mode=explain]");
    page.expectText("#explain", "MAX (Red)");
  }
}
