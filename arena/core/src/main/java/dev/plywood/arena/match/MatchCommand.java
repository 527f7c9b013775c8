package dev.plywood.arena.match;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.players.Players;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.run.RunOptions;
import dev.plywood.arena.stats.Sprt;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena match}: is A stronger than B, and by how much? */
@Command(name = "match", description = "Plays two players against each other, and reports Elo.")
public final class MatchCommand implements Callable<Integer> {
  private static final int GAMES_WITHOUT_OPENINGS = 10;
  private static final int GAMES_WITH_SPRT = 20_000;
  private static final int MAX_ELO = 2000;
  private static final int MAX_GAMES = 1_000_000;

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GAME", description = GameOptions.GAME_HELP)
  private String gameName;

  @Parameters(
      index = "1",
      paramLabel = "A",
      description =
          Players.HELP
              + ". Or any program or quoted command: in Schmess that speaks UCI, and may be"
              + " a chess engine. In gobang it speaks Gomocup if its name starts with 'pbrain' and otherwise"
              + " the course's dialogue; put 'gomocup:' or 'course:' in front to say which. Gobang also has 'baseline'.")
  private String first;

  @Parameters(index = "2", paramLabel = "B", description = "Its opponent.")
  private String second;

  @Mixin private GameOptions gameOptions;

  @Option(names = "--size", paramLabel = "N", description = "The same as --setup N.")
  private Optional<Integer> size = Optional.empty();

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description =
          "A book: moves, offsets or EPD a line, or PGN or SGF. Each opening is played"
              + " twice, with the sides swapped.")
  private Optional<Path> openingFile = Optional.empty();

  @Option(
      names = "--opening-plies",
      paramLabel = "N",
      description =
          "Cut a book's openings to N plies. Without a book, open each pair of games with N"
              + " random moves (default: up to 4 if a search plays, and otherwise 0).")
  private Optional<Integer> openingPlies = Optional.empty();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games (default: two an opening; 10 without any; 20000 with --sprt).")
  private Optional<Integer> games = Optional.empty();

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      hideParamSyntax = true,
      split = ",",
      description = "Stop once the games show which is nearer to A's gain in logistic Elo.")
  private List<Double> bounds = List.of();

  @Mixin private PlayerOptions players;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For built-in players, random openings and dice (default 1).")
  private long seed = 1;

  @Mixin private RunOptions options;

  @Override
  public Integer call() throws IOException {
    ArenaGame game = game();
    List<PlayerSpec> both = players.players(game, first, second);
    Optional<Sprt> sprt = sprt();
    Optional<Book> book = book(game, both);
    Openings openings = book.isPresent() ? book.get() : withoutBook(game, both);
    List<TimeControl> controls =
        List.of(players.control(both.get(0), 0), players.control(both.get(1), 1));
    Match match = new Match(game, both, controls, openings, length(book), seed);
    CommandLine console = spec.commandLine();
    try (Run run = options.open(game, match.conditions(), Optional.empty(), console.getErr())) {
      Optional<SequentialTest> test =
          sprt.map(rule -> new SequentialTest(rule, match, run.results()));
      match.play(run, () -> test.filter(SequentialTest::isDecided).isPresent());
      new MatchReport(match, run.results(), test).print(console.getOut());
      run.save(match.games(run.results()));
    }
    return 0;
  }

  private ArenaGame game() {
    if (size.isPresent() && gameOptions.hasSetup()) {
      throw new UsageException("--size and --setup both choose the board; give one");
    }
    ArenaGame named = gameOptions.game(gameName);
    try {
      ArenaGame game = size.map(n -> named.withSetup(n.toString())).orElse(named);
      checkArgument(
          game.sides().size() == 2 || game instanceof CustomGame,
          "%s has one player, so it has no matches",
          game.name());
      return Opening.of(new GameState(game)).game();
    } catch (IllegalArgumentException e) {
      throw new UsageException(size.map(n -> "--size " + n + ": ").orElse("") + e.getMessage());
    }
  }

  private Optional<Book> book(ArenaGame game, List<PlayerSpec> both) throws IOException {
    Usage.atLeast("--opening-plies", openingPlies.orElse(0), 0);
    for (PlayerSpec player : both) {
      boolean hasOpenings = openingFile.isPresent() || openingPlies.orElse(0) > 0;
      if (hasOpenings && player.kind() == PlayerSpec.Kind.COURSE_PROGRAM) {
        throw new UsageException(
            player.name()
                + " speaks the course's dialogue, which cannot start from an opening; drop"
                + " the openings, or put 'gomocup:' before it if it is a Gomocup engine");
      }
    }
    return openingFile.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Book(
                openingFile.get(),
                game,
                openingPlies.orElse(Integer.MAX_VALUE),
                spec.commandLine().getErr()::println));
  }

  /** A search would play much the same game every time, so its games get random openings. */
  private Openings withoutBook(ArenaGame game, List<PlayerSpec> both) {
    boolean varies =
        both.stream().anyMatch(PlayerSpec::isSearch)
            && both.stream().noneMatch(player -> player.kind() == PlayerSpec.Kind.COURSE_PROGRAM);
    int plies = openingPlies.orElseGet(() -> varies ? RandomOpenings.usualPlies(game) : 0);
    return new RandomOpenings(game, plies, seed);
  }

  private int length(Optional<Book> book) {
    int usual =
        book.isEmpty() ? GAMES_WITHOUT_OPENINGS : Math.min(2 * book.get().size(), MAX_GAMES);
    int length = games.orElse(bounds.isEmpty() ? usual : GAMES_WITH_SPRT);
    Usage.between("--games", length, 1, MAX_GAMES);
    return length;
  }

  private Optional<Sprt> sprt() {
    if (bounds.isEmpty()) {
      return Optional.empty();
    } else if (bounds.size() != 2
        || !bounds.stream().allMatch(elo -> Math.abs(elo) <= MAX_ELO)
        || bounds.get(0) >= bounds.get(1)) {
      throw new UsageException("--sprt takes two Elo gains, the lower first, as in 0,10");
    } else if (options.isSharded()) {
      throw new UsageException("a shard sees too few games for --sprt; give it with --merge");
    }
    return Optional.of(new Sprt(bounds.get(0), bounds.get(1)));
  }
}
