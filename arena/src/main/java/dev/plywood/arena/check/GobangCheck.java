package dev.plywood.arena.check;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.gobang.CoursePlayer;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.players.Bots;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.referee.Player;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.referee.TimeControl;
import dev.plywood.gobang.rules.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The gobang course: a folder {@code mp2} with a report and a program that the referee accepts. */
record GobangCheck(Submission submission, Checklist checklist) {
  private static final long MAX_BYTES = 10_000_000;
  private static final int LARGE_BOARD = 15;

  /** TeX's 11 points measure 10.95 of PDF's. */
  private static final float MIN_POINTS = 10.9f;

  void run() throws IOException {
    Optional<Path> folder =
        submission.all("(?-i)mp2").stream().filter(Files::isDirectory).findFirst();
    checklist.require(
        "is a folder named mp2", () -> Unmet.unless(folder.isPresent(), "there is no such folder"));
    // A wrong folder name need not hide every other fault.
    Submission mp2 =
        folder.isPresent()
            ? new Submission(folder.get(), submission.timeLimit())
            : submission.find("makefile|gobang").map(submission::beside).orElse(submission);
    new GobangCheck(mp2, checklist).contents();
  }

  private void contents() throws IOException {
    checklist.require("is under 10 MB", this::size);
    checklist.require(
        "uses only the standard library", () -> StandardLibrary.requireOnly(submission));
    checklist.require(
        "has no readme beside the report",
        () -> {
          Optional<String> readme = submission.find("read_?me.*").map(submission::name);
          Unmet.unless(readme.isEmpty(), "it has " + readme.orElse(""));
        });
    checklist.obtain("has a report in PDF", this::readReport).ifPresent(this::report);
    checklist.require("TOURNAMENT, if there is one, holds a size from 5 to 26", this::tournament);
    if (build()) {
      play(0, GobangGame.USUAL.size());
      play(1, LARGE_BOARD);
    }
  }

  private void size() throws Unmet, IOException {
    long bytes = submission.files(".*").stream().mapToLong(file -> file.toFile().length()).sum();
    Unmet.unless(bytes < MAX_BYTES, String.format(Locale.ROOT, "it has %,d bytes", bytes));
  }

  private PdfReport readReport() throws Unmet, IOException {
    String named = ".*report.*\\.pdf";
    return PdfReport.read(submission.file(submission.files(named).isEmpty() ? ".*\\.pdf" : named));
  }

  private void report(PdfReport report) {
    checklist.require(
        "the report is one or two pages",
        () -> Unmet.unless(report.pages() <= 2, "it has " + report.pages()));
    if (report.text().isBlank()) {
      checklist.warn("the report's type size and sections", "it has pictures but no text to read");
      return;
    }
    checklist.require(
        "the report is in 11 pt or larger",
        () ->
            Unmet.unless(
                report.points() >= MIN_POINTS,
                String.format(Locale.ROOT, "most of it is in %.1f pt", report.points())));
    checklist.require(
        "the report has the sections Architecture, Search, Challenges and Weaknesses",
        () -> {
          for (String section : List.of("Architecture", "Search", "Challenges", "Weaknesses")) {
            Pattern heading = Pattern.compile("(?im)^.{0,30}\\b" + section + "\\b");
            Unmet.unless(heading.matcher(report.text()).find(), section + " is missing");
          }
        });
    checklist.requireNames("the report", report.text());
  }

  private void tournament() throws Unmet, IOException {
    for (Path file : submission.files("TOURNAMENT")) {
      String text = Submission.text(file).strip();
      int size = text.matches("[0-9]{1,2}") ? Integer.parseInt(text) : 0;
      Unmet.unless(
          size >= Board.MIN_SIZE && size <= Board.MAX_SIZE, "it holds " + Excerpt.of(text));
    }
  }

  /** Says whether there is then a program to run. An interpreted one needs only its wrapper. */
  private boolean build() throws IOException {
    Launch make = Launch.of("make", "-C", submission.folder().toString());
    boolean built =
        submission.files("(GNU)?makefile").isEmpty()
            || checklist.require("make -C mp2 builds it", () -> submission.run(make, ""));
    Optional<String> obstacle = program().obstacle();
    return built
        && checklist.require(
            "has an executable named gobang",
            () -> Unmet.unless(obstacle.isEmpty(), obstacle.orElse("")));
  }

  private Launch program() {
    return Launch.of("./gobang").in(submission.folder());
  }

  private void play(int side, int size) {
    Verdict verdict;
    try (Player entry = new CoursePlayer(program());
        Player random = Player.of(Bots.named(GobangGame.USUAL, "random", size).orElseThrow())) {
      Seat ours = new Seat("gobang", entry, TimeControl.COURSE);
      Seat theirs = new Seat("random", random, TimeControl.COURSE);
      verdict =
          Referee.play(
                  "check",
                  new GameState(new GobangGame(size)),
                  side == 0 ? ours : theirs,
                  side == 0 ? theirs : ours)
              .verdict();
    }
    String game = (side == 0 ? "as dark" : "as light") + " on " + size + "x" + size;
    if (checklist.require(
        "keeps the referee's rules and clocks " + game,
        () -> Unmet.unless(!verdict.isForfeitBy(side), verdict.reason()))) {
      // The course counts a tie as a win.
      checklist.require(
          "beats a random mover " + game,
          () -> Unmet.unless(verdict.outcome().signFor(side) >= 0, verdict.reason()));
    }
  }
}
