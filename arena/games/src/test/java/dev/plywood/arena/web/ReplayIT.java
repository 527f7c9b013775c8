package dev.plywood.arena.web;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.schmess.SchmessGame;
import dev.plywood.arena.results.GameFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Saved games in the page, and in a page of their own. */
@ExtendWith(PageExtension.class)
class ReplayIT {
  private static final String PGN =
      """
      [White "<u>A</u>"]
      [Black "B"]
      [Result "1-0"]

      1. e4 f6 2. Qh5 a6 1-0

      """;

  @TempDir Path folder;

  @Test
  void aSavedGameIsReplayedExplainedAndPlayedOn(Browser page) throws IOException {
    page.visit("replay/gobang");
    open(page, "a.pgn", PGN.repeat(2));
    page.expectText("#file-name", "a.pgn: 2 games of Schmess");
    page.click("#replay-moves li:nth-child(3) button");
    page.expectText("#replay-status", "Light played Qh5");
    page.click("[data-mode=explain]");
    page.expectText("#explain", "MAX (Dark)");
    page.click("[data-mode=replay]");
    page.expectText("#replay-status", "Light played Qh5");
    Browser.eventually(() -> assertThat(page.driver().getCurrentUrl()).contains("step=3"));
    page.driver().navigate().refresh();
    page.expectText("#replay-status", "Light played Qh5");
    page.expectText("#verdict", "<u>A</u> wins");
    page.click("#play-on");
    page.expectText("#status", "Your move, Dark");
    page.expectCount("#moves li", 3);
  }

  @Test
  void aDamagedFileSaysWhatIsMissingAndAWrongOneClearsTheBoard(Browser page) throws IOException {
    page.visit("replay/schmess");
    open(page, "cut.pgn", PGN + PGN.substring(0, PGN.indexOf("2. Q")));
    page.expectText("#file-name", "1 game of Schmess");
    page.expectText("#file-faults", "Game 2", "cut off");
    open(page, "report.pdf", "%PDF-1.7");
    page.expectText("#file-faults", "report.pdf", "a PDF");
    assertThat(page.count("#replay .piece")).isZero();
    assertThat(page.element("#play-on").isEnabled()).isFalse();
    open(
        page,
        "old.csv",
        "cats,cheeses,smartness,mode,depth,utility,seed,ending,rounds\n1,1,0,1,2,paths,1,won,1\n");
    page.expectText("#replay-note.warning", "not the game that was recorded");
    page.expectText("#verdict", "won after 1 round");
  }

  @Test
  void aGameIsDownloaded(Browser page) throws IOException {
    page.driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", folder.toString()));
    page.visit("play/gobang?players=human,casual&moves=a1+b3");
    page.expectCount("#moves li", 2);
    page.click("#save");
    Browser.eventually(
        () ->
            assertThat(folder.resolve("gobang.sgf"))
                .content()
                .contains("PB[Human]", "PW[Plywood Casual]", ";B[aa];W[bc])"));
  }

  @Test
  void aPageOfGamesNeedsNoServer(Browser page) throws IOException {
    ArenaGame game = SchmessGame.USUAL;
    String capture = PGN.replace("a6 1-0", "a6 3. Qxe8 1-0");
    String html =
        ReplayPage.html("</title>", game, GameFiles.read(PGN + capture, List.of(game)).games());
    page.driver().get(Files.writeString(folder.resolve("games.html"), html).toUri() + "#2");
    page.expectText("#players", "<u>A</u> (Light) v B (Dark)");
    page.expectCount(".piece", 32);
    page.click("[title=Last]");
    page.expectText("#replay-status", "Light wins", "Dark lost its king");
    page.expectCount(".piece", 31);
  }

  /** Opens a file as PowerShell saves one, in UTF-16. */
  private void open(Browser page, String name, String text) throws IOException {
    page.expectSome("#saved option");
    Path file = Files.writeString(folder.resolve(name), text, UTF_16);
    page.element("#file").sendKeys(file.toString());
  }
}
