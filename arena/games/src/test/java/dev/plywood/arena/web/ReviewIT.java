package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** Going over a game, during and after play. */
@ExtendWith(PageExtension.class)
class ReviewIT {
  private static final String DARK_WINS = "f6+a1+g6+a3+h6+a5+i6+a7+j6";

  @TempDir Path folder;

  @Test
  void schmessTakesAlgebraicMovesAndLooksBackWithoutLosingTheGame(Browser page) {
    page.visit("play/schmess?players=human,human&moves=e2e4");
    page.expectText("#status", "Your move, Dark");
    page.type("#typed", "Nc6", Keys.ENTER);
    page.expectText("#status", "Your move, Light");
    page.type("#typed", "d2-d4", Keys.ENTER);
    page.expectText("#moves", "e4", "Nc6", "d4");
    page.click("#moves li button");
    page.expectText("#status", "Looking back", "Light played e4");
    page.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    page.expectText("#status", "Your move, Dark");
    int before = page.element("[data-target=e7]").getRect().getY();
    page.click("#flip");
    assertThat(page.element("[data-target=e7]").getRect().getY()).isGreaterThan(before);
  }

  @Test
  void aFinishedGameKeepsItsPlayersAndIsReviewed(Browser page) {
    page.visit("play/gobang?players=human,beginner&moves=" + DARK_WINS);
    page.expectText("#status", "You win!");
    page.run(
        "for (const [side, level] of [[0, 5], [1, 0]]) { document.getElementById(`player-${side}`).value = level; }"
            + "document.getElementById('players').dispatchEvent(new Event('change'))");
    Browser.eventually(() -> assertThat(page.driver().getCurrentUrl()).contains("strongest,human"));
    page.expectText("#status", "You win!");
    page.click("#review");
    page.expectText("#verdict", "Human wins");
    page.expectText("#saved", "Plywood Beginner (Light)");
    page.expectText("#mistakes", "Light's", "Better:");
    page.expectSome("#graph circle");
    page.click("#mistakes a");
    page.expectSome("#explain .node");
  }

  @Test
  void aFileOutlastsAReloadAndAContradictionIsNamed(Browser page) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("two.sgf"),
            "(;SZ[11]PB[Z\u00fcrich]RE[W+];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])(;SZ[11];B[ff];W[ff])(;SZ[11];B[cc])");
    page.visit("replay/gobang");
    page.expectText("#replay-status", "The start");
    page.element("#file").sendKeys(file.toString());
    page.expectText("#file-faults", "contradicts its moves", "Game 2: move 2");
    page.expectText("#verdict", "Z\u00fcrich wins");
    page.element("#saved").sendKeys(Keys.ARROW_RIGHT);
    page.expectText("#replay-status", "Dark played a1");
    page.driver().navigate().refresh();
    page.expectText("#file-name", "two.sgf: 2 games");
    page.expectText("#replay-status", "Dark played a1");
  }

  @Test
  void aPhoneOnItsSideShowsTheWholeBoard(Browser page) {
    page.becomePhone(740, 360);
    page.visit("play/gobang");
    page.expectSome(".target");
    Rectangle board = page.element("#play-board").getRect();
    assertThat(board.getY() + board.getHeight()).isBetween(300, 360);
  }
}
