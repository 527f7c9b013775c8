package dev.plywood.arena.play;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Bot;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.players.Bots;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena play}: one game at the terminal. */
@Command(
    name = "play",
    description =
        "Plays any game at the terminal. Type a move, ? for the legal moves, or q to quit.")
public final class PlayCommand implements Runnable {
  private static final String HUMAN = "human";
  private static final int MOVES_SHOWN_UNASKED = 12;

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GAME", description = GameOptions.GAME_HELP)
  private String gameName;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FIRST",
      description = "Who has the first side: " + HUMAN + " (the default), " + Bots.HELP + ".")
  private String first = HUMAN;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "SECOND",
      description = "Who has the other (default tournament).")
  private Optional<String> second = Optional.empty();

  @Mixin private GameOptions options;

  @Option(
      names = "--move-time",
      paramLabel = "MS",
      description = "How long tournament thinks (default 1000).")
  private int moveTime = 1000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fix the dice and the players' choices.")
  private long seed = new Random().nextLong();

  @Override
  public void run() {
    Usage.atLeast("--move-time", moveTime, 1);
    GameState state = new GameState(options.game(gameName));
    List<Optional<Bot>> bots = bots(state.game());
    // Only a game that nobody could quit is ended early for going round in circles.
    Supplier<Optional<Verdict>> end =
        bots.contains(Optional.empty()) ? state::verdict : state::refereesVerdict;
    PrintWriter out = spec.commandLine().getOut();
    LineReader input = new LineReader(System.in, out::println);
    SplittableRandom dice = new SplittableRandom(~seed);
    while (end.get().isEmpty() && !out.checkError()) {
      if (state.isChance()) {
        out.println("Chance: " + state.playChance(dice));
        continue;
      }
      show(state, out);
      Optional<Bot> bot = bots.get(state.side());
      if (bot.isPresent()) {
        think(bot.get(), state, out);
      } else if (!ask(state, input, out)) {
        return;
      }
    }
    show(state, out);
    end.get().ifPresent(verdict -> out.println(verdict.reason()));
  }

  /** A bot for each side, or nothing where a person plays. */
  private List<Optional<Bot>> bots(ArenaGame game) {
    if (second.isPresent() && game.sides().size() == 1) {
      throw new UsageException(game.name() + " has only one player");
    }
    List<Optional<Bot>> bots = new ArrayList<>();
    for (String name :
        List.of(first, second.orElse(Bots.TOURNAMENT)).subList(0, game.sides().size())) {
      Optional<Bot> bot = Bots.named(game, name, seed);
      bots.add(bot);
      if (bot.isEmpty() && !name.strip().equalsIgnoreCase(HUMAN)) {
        throw new UsageException("a player is human, " + Bots.HELP + ", not " + Text.quote(name));
      }
    }
    return bots;
  }

  private static void show(GameState state, PrintWriter out) {
    String picture = state.picture();
    if (!picture.isEmpty()) {
      out.printf("%n%s%n", picture);
    }
    if (state.history().stream().anyMatch(ply -> ply.reward() != 0)) {
      List<String> sides = state.game().sides();
      out.printf(
          "Points: %s %d, %s %d%n", sides.get(0), state.points(0), sides.get(1), state.points(1));
    }
  }

  private void think(Bot bot, GameState state, PrintWriter out) {
    String mover = state.mover();
    List<String> moves =
        bot.think(state, Duration.ofMillis(moveTime), () -> false, soFar -> {}).moves();
    moves.forEach(state::play);
    out.println(mover + " plays " + String.join(" ", moves));
  }

  /** Asks until a legal move has been played. Returns false if the person quits instead. */
  private static boolean ask(GameState state, LineReader input, PrintWriter out) {
    String mover = state.mover();
    List<String> legal = state.legalNotations();
    String choice = String.join(", ", legal);
    while (true) {
      out.print(
          mover
              + " to move"
              + (legal.size() <= MOVES_SHOWN_UNASKED ? " (" + choice + ")" : "")
              + ": ");
      out.flush();
      Optional<String> typed = input.next();
      if (typed.isEmpty()) {
        break;
      }
      String line = typed.get();
      try {
        out.println(mover + " plays " + state.play(line));
        return true;
      } catch (IllegalArgumentException refusal) {
        if (line.matches("(?i)q|quit")) {
          break;
        }
        out.println(
            line.equals("?") ? choice : Excerpt.printable("Try again: " + refusal.getMessage()));
      }
    }
    out.println();
    return false;
  }
}
