package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.schmess.SchmessGame;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The page as a person uses it, in a real browser. */
@ExtendWith(PageExtension.class)
class PageIT {
  @TempDir Path folder;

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
    page.press(Keys.ARROW_RIGHT, Keys.ENTER);
    page.expectCount("#play .legal", 2);
    page.press(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ENTER);
    page.expectCount("#moves li", 2);
    page.expectText("#moves", "e2e4");
    page.expectText("#score", "pawns");
  }

  @Test
  void twoEnginesPlayDotsAndBoxesToTheEnd(Browser page) {
    page.visit("play/dots-and-boxes");
    page.click("#setup [value='2x2']");
    page.expectCount(".dot", 9);
    page.click("#player-0 [value='5']");
    page.click("#pause");
    page.expectText("#status", "x wins");
    page.expectCount(".box", 4);
  }

  @Test
  void theMouseObeysTheArrowsAndItsEngineShowsAHeatMap(Browser page) {
    page.visit("play/mouse-cats");
    page.expectText("#status", "Round 0");
    page.press(Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    page.expectText("#moves", "east", "west");
    page.click("#player-0 [value='3']");
    page.click("#pause");
    page.expectSome(".heat");
    page.click("#pause");
    page.expectText("#status", "Paused");
  }

  @Test
  void aPhonePlaysByTouchAndNeverScrollsSideways(Browser page) {
    page.becomePhone(340);
    page.visit("play/dots-and-boxes");
    page.tap("[data-target='(5,6)']");
    page.expectText("#moves", "(5,6)");
    for (String address : List.of("play/mouse-cats", "explain/schmess", "replay/gobang")) {
      page.visit(address);
      page.expectSome("section:not([hidden]) :is(.cat, .piece, .wood)");
      assertThat(page.driver().executeScript("return document.documentElement.scrollWidth"))
          .as(address)
          .isEqualTo(340L);
    }
  }

  @Test
  void aSavedGameIsReplayedExplainedAndPlayedOn(Browser page) throws IOException {
    GameRecord.Side side = new GameRecord.Side("engine", 0, 0, 0, 0);
    List<String> moves = List.of("e2e4", "f7f6", "d1h5", "a7a6");
    Verdict verdict = Verdict.byRules(Outcome.FIRST, "Dark left its king to be captured");
    GameRecord game = new GameRecord("1", "schmess", 8, "", List.of(side, side), verdict, 0, moves);
    Path file =
        Files.writeString(
            folder.resolve("a.pgn"),
            SchmessGame.USUAL.capability(RecordFormat.class).orElseThrow().write(game).repeat(2));
    page.visit("replay/gobang");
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
    page.expectCount("#moves li", 3);
  }

  @Test
  void twoTabsKeepTheirOwnGamesThroughAReload(Browser page) {
    page.visit("play/gobang");
    page.click("[data-target=a1]");
    page.expectCount("#moves li", 2);
    String first = page.driver().getWindowHandle();
    page.driver().switchTo().newWindow(WindowType.TAB);
    page.visit("play/gobang");
    page.click("[data-target=k11]");
    page.expectCount("#moves li", 2);
    page.driver().close();
    page.driver().switchTo().window(first).navigate().refresh();
    page.expectCount("#moves li", 2);
    assertThat(page.textOf("#moves li span")).isEqualTo("a1");
  }

  @Test
  void whatUsersTypeOrOpenIsWrittenAsText(Browser page) throws IOException {
    Path file = Files.writeString(folder.resolve("a.sgf"), "(;GM[4]PB[<u>b</u>]RE[B+];B[aa])");
    page.visit("replay/gobang");
    page.element("#file").sendKeys(file.toString());
    page.expectText("#verdict", "<u>b</u> wins");
    assertThat(page.count("u")).isZero();
  }
}
