package dev.plywood.arena.games.schmess;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Checks how a built Schmess program plays and talks. Each fault fails one check only, so play is
 * judged in any wording, and by typing where piped input does not get through.
 */
final class SchmessDialogue {
  private static final Pattern PROMPT = Pattern.compile("Your move\\?");
  private static final Pattern ANY_PROMPT = Pattern.compile("(?i)move.*[?:>]\\s*$");
  private static final Pattern ANY_RESULT =
      Pattern.compile(
          "(?i)\\b(wins?|won|winner|victor\\w*|loses|lost|captured|\\w*mate|game over|draw)\\b");

  /** A result may be followed by a board, or by an exception. */
  private static final int LAST_LINES = 30;

  private static final int RANKS = 8;

  /** Dark leaves its king to the queen, as Schmess allows. */
  private static final String GAME = "e2e4\nf7f6\nd1h5\na7a6\nh5e8\n";

  /** The other side's piece, off the board, nonsense, and a move that no pawn makes. */
  private static final String INVALID = "e7e5\ni2i3\nhello\ne2e5\n";

  private final Submission home;
  private final String command;
  private long linesInTurn = 1;
  private boolean needsTyping;
  private Optional<Transcript> machineGame = Optional.empty();
  private Optional<Transcript> humanGame = Optional.empty();

  SchmessDialogue(Submission home, String command) {
    this.home = home;
    this.command = command;
  }

  void check() {
    Checklist checklist = home.checklist();
    checklist.require(
        "opening",
        "prints the starter's board, prompts with 'Your move?' and quits on q",
        this::opening);
    checklist.require("machine-game", command + " 3 5 plays to the end", this::machineGame);
    checklist.require("piped-game", "a piped game ends when a king is captured", this::pipedGame);
    checklist.require("invalid-moves", "asks again after each invalid move", this::invalidMoves);
    checklist.require(
        "reply", "answers a human's move, and prints the board before every move", this::reply);
    if (machineGame.or(() -> humanGame).isPresent()) {
      checklist.require("last-line", "names the winner in its last line", this::lastLine);
    }
  }

  private void opening() throws Unmet {
    Transcript run = run("0 0", "q\n");
    linesInTurn = Math.max(1, run.output().lines().count());
    require(run.succeeded(), run, "");
    Unmet.unless(
        Submission.shows(run.output(), Bundled.text(getClass(), "start-board.txt")),
        "the opening board differs");
    Unmet.unless(
        prompts(run) == 1, "it printed 'Your move?' " + prompts(run) + " times, and not 1");
  }

  private void machineGame() throws Unmet {
    Transcript run = run("3 5", "");
    require(isFinished(run), run, "it stops without a result");
    machineGame = Optional.of(run);
  }

  private void pipedGame() throws Unmet {
    Transcript piped = run("0 0", GAME);
    needsTyping = !isFinished(piped) && piped.fault().isEmpty();
    humanGame = Optional.of(needsTyping ? run("0 0", GAME) : piped).filter(this::isFinished);
    needsTyping &= humanGame.isPresent();
    Unmet.unless(!needsTyping, "it works when moves are typed, but drops what it has read ahead");
    require(humanGame.isPresent(), piped, "it gives no result");
  }

  private void invalidMoves() throws Unmet {
    Transcript clean = humanGame.isPresent() ? humanGame.get() : run("0 0", GAME);
    require(turns(clean) >= 3, clean, "it does not take valid moves either");
    Transcript run = run("0 0", INVALID + GAME);
    long expected = prompts(clean) == 0 ? 0 : prompts(clean) + INVALID.lines().count();
    require(
        prompts(run) == expected,
        run,
        "it printed 'Your move?' " + prompts(run) + " times, and not " + expected);
    require(
        lastBoard(run).equals(lastBoard(clean)) && turns(run) >= turns(clean),
        run,
        "the game does not end on the same board as without them");
  }

  private void reply() throws Unmet {
    Transcript run = run("0 3", "b1c3\nq\n");
    require(turns(run) >= 3, run, "three turns showed " + turns(run) + " boards");
  }

  private void lastLine() throws Unmet {
    for (Transcript game : humanGame.stream().toList()) {
      String last = Submission.lastLine(game.output());
      Unmet.unless(
          last.endsWith("Light wins!"), "it is " + Excerpt.of(last) + ", not 'Light wins!'");
    }
    for (Transcript game : machineGame.stream().toList()) {
      String last = Submission.lastLine(game.output());
      Unmet.warnUnless(
          !last.matches("(?i).*\\bdraw\\b.*"),
          "it called the game a draw, which the course does not provide for");
      Unmet.unless(last.matches(".*(Light|Dark) wins!"), "it is " + Excerpt.of(last));
    }
  }

  private Transcript run(String depths, String input) {
    Launch launch = home.shell(command).with(depths.split(" "));
    Duration limit = home.options().timeLimit();
    return needsTyping
        ? Transcript.typed(launch, input, ANY_PROMPT, limit)
        : launch.run(input, limit);
  }

  /** Fails with the program's own failure if it had one, which says more than its effect. */
  private static void require(boolean holds, Transcript run, String effect) throws Unmet {
    if (!holds) {
      throw run.succeeded() ? new Unmet(effect) : Unmet.of(run);
    }
  }

  /** Whether it played on to a result in any words, or to a board that lacks a king. */
  private boolean isFinished(Transcript run) {
    List<String> board = lastBoard(run);
    boolean lacksKing = board.size() == RANKS && CharMatcher.is('K').countIn(board.toString()) == 1;
    boolean hasResult =
        last(run.output().lines(), LAST_LINES).stream().anyMatch(ANY_RESULT.asPredicate());
    return run.fault().isEmpty()
        && (hasResult || lacksKing)
        && (run.succeeded() || turns(run) >= 3);
  }

  /** How many boards it printed or, if they are not the starter's, about how many. */
  private long turns(Transcript run) {
    long boards = run.output().lines().filter(line -> line.startsWith("8|")).count();
    return boards > 0 ? boards : Math.round(run.output().lines().count() / (double) linesInTurn);
  }

  private static long prompts(Transcript run) {
    return PROMPT.matcher(run.output()).results().count();
  }

  private static List<String> lastBoard(Transcript run) {
    return last(run.output().lines().filter(line -> line.matches("[1-8]\\|.*")), RANKS);
  }

  private static List<String> last(Stream<String> lines, int count) {
    return Lists.reverse(lines.toList()).stream().limit(count).toList();
  }
}
