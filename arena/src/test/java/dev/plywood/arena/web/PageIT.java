package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Child;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.results.Game;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The page as a person uses it: served by the launcher from the jar, in a real browser. */
class PageIT {
  private static final String NO_BROWSER =
      "Skipping the web page's browser tests: chromium and chromedriver are not both on the PATH.";
  private static final List<String> GAMES =
      List.of("gobang", "schmess", "dots-and-boxes", "mouse-cats");

  private static Optional<Browser> found = Optional.empty();
  private static Child server;
  private static String url;

  private Browser page;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws Misconduct {
    String launcher = Path.of("arena").toAbsolutePath().toString();
    server = Launch.of(launcher, "serve", "--port", "0").separateErrors().start();
    found = Browser.find();
    url = server.expectLine(Deadline.after(Duration.ofSeconds(60)));
    if (found.isEmpty()) {
      System.err.println(NO_BROWSER);
    }
  }

  @AfterAll
  static void stop() {
    server.close();
    found.ifPresent(browser -> browser.driver().quit());
  }

  /** A new tab has no games in it. */
  @BeforeEach
  void openTab() {
    assumeTrue(found.isPresent(), NO_BROWSER);
    page = found.orElseThrow();
    page.driver().switchTo().newWindow(WindowType.TAB);
  }

  @AfterEach
  void theConsoleShowsNothingButRefusedInput() {
    if (found.isPresent()) {
      List<String> complaints = page.complaints();
      page.driver().close();
      page.driver().switchTo().window(page.driver().getWindowHandles().iterator().next());
      assertThat(complaints).allMatch(line -> line.contains("status of 400"));
    }
  }

  @Test
  void gobangIsPlayedByMouseWithHintUndoAndNewGame() {
    visit("play/gobang");
    page.expectCount(".legal-point", 121);
    page.click("[data-target=f6]");
    page.expectCount("#play .stone", 2);
    page.expectCount("#play .last", 1);
    page.expectText("#thinking", "Engine, for Light");
    assertThat(page.element("#speed").getText()).matches("[0-9.]+[KM]?");
    assertThat(page.element("#line").getText()).startsWith(textOf("#moves [aria-current]"));
    page.click("#hint");
    page.expectCount(".hint-mark", 1);
    page.click("#undo");
    page.expectCount("#play .stone", 0);
    page.type("[name=size]", "7");
    page.click("#new");
    page.expectCount(".legal-point", 49);
  }

  @Test
  void schmessIsPlayedByKeyboard() {
    visit("play/schmess");
    page.expectCount("[data-target=d2].cursor", 1);
    page.press(Keys.ARROW_RIGHT, Keys.ENTER);
    page.expectCount("#play .legal", 2);
    page.press(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ENTER);
    page.expectCount("#moves li", 2);
    page.expectText("#moves", "e2e4");
    page.expectText("#score", "pawns");
  }

  @Test
  void twoEnginesPlayDotsAndBoxesToTheEnd() {
    visit("play/dots-and-boxes");
    page.click("#setup [value='2x2']");
    page.expectCount(".dot", 9);
    page.click("#player-0 [value='5']");
    page.expectText("#status", "x wins");
    page.expectCount(".box", 4);
  }

  @Test
  void theMouseObeysTheArrowsAndItsEngineShowsAHeatMap() {
    visit("play/mouse-cats");
    page.expectText("#status", "Round 0");
    page.press(Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    page.expectText("#moves", "east", "west");
    page.click("#player-0 [value='3']");
    page.expectSome(".heat");
    page.click("#pause");
    page.expectText("#status", "Paused");
  }

  @Test
  void aPhonePlaysByTouchAndNeverScrollsSideways() {
    page.becomePhone(340);
    visit("play/dots-and-boxes");
    page.tap("[data-target='(5,6)']");
    page.expectText("#moves", "(5,6)");
    for (String address : List.of("play/mouse-cats", "explain/schmess", "replay/gobang")) {
      visit(address);
      page.expectSome("section:not([hidden]) :is(.cat, .piece, .wood)");
      assertThat(page.driver().executeScript("return document.documentElement.scrollWidth"))
          .as(address)
          .isEqualTo(340L);
    }
  }

  @Test
  void aHomeworkTreeIsSteppedThroughUnderEachSearch() {
    visit("explain/homework");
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
  void everyGameIsExplainedWithAsManyNodesAsItsSearchCounted() {
    for (String game : GAMES) {
      visit("explain/" + game);
      page.expectCount("#explain-board[data-game=" + game + "]", 1);
      int counted = Integer.parseInt(textOf("[data-search=alpha-beta] b"));
      page.expectCount(".node.visited", counted);
    }
  }

  @Test
  void aSavedGameIsReplayedExplainedAndPlayedOn() throws IOException {
    GameRecord.Side side = new GameRecord.Side("engine", 0, 0, 0, 0);
    List<String> moves = List.of("e2e4", "f7f6", "d1h5", "a7a6");
    Verdict verdict = Verdict.byRules(Outcome.FIRST, "Dark left its king to be captured");
    GameRecord game = new GameRecord("1", Game.SCHMESS, 8, List.of(side, side), verdict, 0, moves);
    Path file = Files.writeString(folder.resolve("a.pgn"), GameFiles.write(List.of(game, game)));
    visit("replay/gobang");
    page.element("#file").sendKeys(file.toString());
    page.expectCount("#replay .piece", 32);
    page.expectCount("#saved option", 3);
    page.click("#replay-moves li:nth-child(3) button");
    page.expectText("#replay-status", "Light played");
    page.click("#explain-here");
    page.expectText("#narration", "MAX (Dark)");
    page.driver().navigate().back();
    page.expectText("#replay-status", "Light played");
    page.click("#play-on");
    page.expectCount("#moves li", 4);
  }

  @Test
  void twoTabsKeepTheirOwnGamesThroughAReload() {
    visit("play/gobang");
    page.click("[data-target=a1]");
    page.expectCount("#moves li", 2);
    String first = page.driver().getWindowHandle();
    page.driver().switchTo().newWindow(WindowType.TAB);
    visit("play/gobang");
    page.click("[data-target=k11]");
    page.expectCount("#moves li", 2);
    page.driver().close();
    page.driver().switchTo().window(first).navigate().refresh();
    page.expectCount("#moves li", 2);
    assertThat(textOf("#moves li span")).isEqualTo("a1");
  }

  @Test
  void whatUsersTypeOrOpenIsWrittenAsText() throws IOException {
    visit("explain/homework");
    page.type("#homework-text", "[1,<u>2</u>]", Keys.ENTER);
    page.expectText("#tree-fault", "'<u>2</u>' is not a number");
    Path file = Files.writeString(folder.resolve("a.sgf"), "(;GM[4]PB[<u>b</u>]RE[B+];B[aa])");
    visit("replay/gobang");
    page.element("#file").sendKeys(file.toString());
    page.expectText("#verdict", "<u>b</u> wins");
    assertThat(page.count("u")).isZero();
  }

  private void visit(String address) {
    page.driver().get(url + "#" + address);
  }

  private String textOf(String selector) {
    return page.element(selector).getText();
  }
}
