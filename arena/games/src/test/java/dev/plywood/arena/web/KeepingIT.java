package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The page never loses a game, and never shows one other than the one that is being played. */
@ExtendWith(PageExtension.class)
class KeepingIT {
  private static final String TWO_PEOPLE = "play/gobang?players=human,human&moves=";

  @Test
  void theReleasedAddressesShowTheGameThatTheReleasedPageStored(Browser page) {
    page.visit("replay");
    page.expectSome("#replay .wood");
    page.run(
        "sessionStorage.setItem('dots-and-boxes', JSON.stringify({"
            + "setup: {game: 'dots-and-boxes', size: '2x3'}, moves: ['(0,1)'], players: [0, 0]}))");
    page.visit("play/dots-and-boxes");
    page.expectCount("#play .dot", 12);
    page.expectText("#moves", "(0,1)");
    page.visit("explain/dots-and-boxes");
    page.expectText("#explain", "MAX (o)");
    page.visit("replay/dots-and-boxes");
    page.expectText("#replay-moves", "(0,1)");
  }

  @Test
  void anAddressReopensItsGameInAnotherTabAndEachTabKeepsItsOwn(Browser page) {
    page.visit(TWO_PEOPLE + "&setup=7");
    page.click("[data-target=a1]");
    String address = "play/gobang?setup=7&players=human,human&moves=a1";
    page.expectAddress(address);
    String first = page.driver().getWindowHandle();
    page.driver().switchTo().newWindow(WindowType.TAB);
    page.visit(address);
    page.click("[data-target=g7]");
    page.expectText("#moves", "a1", "g7");
    page.driver().close();
    page.driver().switchTo().window(first).navigate().refresh();
    page.expectCount(".legal-point", 48);
  }

  @Test
  void whateverReplacesAGameLeavesAWayBack(Browser page) {
    page.visit(TWO_PEOPLE + "f6+g7");
    page.expectCount("#moves li", 2);
    page.type("[name=size]", "9", Keys.ENTER);
    page.expectCount(".legal-point", 81);
    page.click("#alert .action");
    page.expectCount(".legal-point", 119);
    page.visit("replay/gobang?moves=a1+b2&step=1");
    page.expectText("#replay-status", "Dark played a1");
    page.click("#play-on");
    page.expectAddress("play/gobang?setup=11&players=human,human&moves=a1");
    page.driver().navigate().refresh();
    page.expectCount(".legal-point", 120);
    page.click("#previous");
    page.expectText("#moves", "f6", "g7");
    page.visit(TWO_PEOPLE + "c3+c3");
    page.expectText("#alert", "at move 2", "c3 is already taken");
    page.expectAddress("play/gobang?setup=11&players=human,human&moves=f6+g7");
  }

  @Test
  void enginesWaitWhileSidesAreChosenAndPauseIsRemembered(Browser page) {
    page.visit("play/gobang?players=human,strongest");
    page.expectText("#status", "Your move");
    page.click("#player-0 [value='1']");
    page.expectText("#status", "Ready to start");
    page.click("#pause");
    page.expectSome("#play .stone");
    page.click("#pause");
    page.expectText("#status", "Paused");
    long stones = page.count("#play .stone");
    page.driver().navigate().refresh();
    page.expectText("#status", "Paused");
    page.click("[data-game=schmess]");
    page.expectCount("#play .piece", 32);
    page.click("[data-game=gobang]");
    page.expectText("#status", "Paused");
    assertThat(page.count("#play .stone")).isEqualTo(stones);
  }

  @Test
  void aReloadThatOvertakesARewriteOfTheAddressLosesNothing(Browser page) {
    page.visit(TWO_PEOPLE + "f6+g7");
    page.expectAddress("play/gobang?setup=11&players=human,human&moves=f6+g7");
    page.run(
        "const latest = location.hash;"
            + "history.replaceState(history.state, '', latest.replace('+g7', ''));"
            + "onbeforeunload = () => history.replaceState(history.state, '', latest);");
    page.driver().navigate().refresh();
    page.expectText("#moves", "f6", "g7");
  }

  @Test
  void aReloadInATabThatRemembersNothingFollowsTheAddress(Browser page) {
    page.visit("play/gobang?players=casual,casual&paused=yes");
    page.expectText("#status", "Ready to start");
    page.run("sessionStorage.clear()");
    page.driver().navigate().refresh();
    page.expectText("#status", "Ready to start");
  }

  @Test
  void aBusyServerIsAskedAgainAndALostRequestChangesNothing(Browser page) {
    page.visit(TWO_PEOPLE);
    page.expectCount(".legal-point", 121);
    answerNextRequestWith(page, "new Response('{\"error\":\"busy\"}', {status: 503})");
    page.click("[data-target=f6]");
    page.expectCount("#play .stone", 1);
    page.type("[name=size]", "9");
    answerNextRequestWith(page, "Promise.reject(new TypeError('lost'))");
    page.click("#new");
    page.expectText("#alert", "not answering");
    assertThat(page.element("[name=size]").getDomProperty("value")).isEqualTo("11");
    page.expectCount(".legal-point", 120);
    answerNextRequestWith(page, "Promise.reject(new TypeError('lost'))");
    page.click("[data-game=schmess]");
    page.expectText("#status", "No game is open");
    assertThat(page.count("#play .stone")).isZero();
    page.click("#alert .action");
    page.expectCount("#play .piece", 32);
  }

  @Test
  void aClickOnABoardThatIsBeingReplacedIsIgnored(Browser page) {
    page.visit(TWO_PEOPLE);
    page.expectCount(".legal-point", 121);
    answerNextRequestWith(page, "new Promise((go) => { window.go = go; }).then(send)");
    page.element("[name=size]").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    page.click("#play-board");
    page.run("go()");
    page.expectCount(".legal-point", 81);
    page.expectAddress("play/gobang?setup=9&players=human,human&moves=");
  }

  /** Stands in for the server once. The script may call {@code send()} to reach the real one. */
  private static void answerNextRequestWith(Browser page, String script) {
    page.run(
        "const real = fetch; window.fetch = async (...request) => { window.fetch = real;"
            + " const send = () => real(...request); return "
            + script
            + "; };");
  }
}
