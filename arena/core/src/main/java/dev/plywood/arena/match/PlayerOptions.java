package dev.plywood.arena.match;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.players.Players;
import dev.plywood.search.console.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that each player of a match has. One value serves both, and two give one each. */
final class PlayerOptions {

  private static final Duration ENGINE_MOVE_TIME = Duration.ofSeconds(1);

  @Option(
      names = "--move-time",
      paramLabel = "MS[,MS]",
      hideParamSyntax = true,
      split = ",",
      description =
          "Time for a move: one value for both players, or A's then B's. With no limit given,"
              + " engines and tournament get 1000 and other players the course's clock.")
  private List<Integer> moveTimes = List.of();

  @Option(
      names = "--game-time",
      paramLabel = "MS[,MS]",
      hideParamSyntax = true,
      split = ",",
      description = "Time for all of a player's moves in a game.")
  private List<Integer> gameTimes = List.of();

  @Option(
      names = "--grace",
      paramLabel = "MS",
      description = "How far a player may overrun a limit before it forfeits (default 1000).")
  private int grace = 1000;

  @Option(
      names = "--threads",
      paramLabel = "N[,N]",
      hideParamSyntax = true,
      split = ",",
      description = "Threads for a Gomocup, UCI or UGI engine.")
  private List<Integer> threads = List.of();

  @Option(
      names = "--option-a",
      paramLabel = "NAME=VALUE",
      description =
          "A UCI or UGI option or Gomocup INFO for A. Repeat it for more; they go in order.")
  private Map<String, String> optionsA = new LinkedHashMap<>();

  @Option(names = "--option-b", paramLabel = "NAME=VALUE", description = "The same for B.")
  private Map<String, String> optionsB = new LinkedHashMap<>();

  @Option(
      names = "--dir-a",
      paramLabel = "FOLDER",
      description = "A's working folder, where many engines look for their weights.")
  private Optional<Path> folderA = Optional.empty();

  @Option(names = "--dir-b", paramLabel = "FOLDER", description = "The same for B.")
  private Optional<Path> folderB = Optional.empty();

  @Option(
      names = "--names",
      paramLabel = "A,B",
      hideParamSyntax = true,
      split = ",",
      description = "What to call the players (default: their programs' names).")
  private List<String> names = List.of();

  /** The two players, under different names. */
  List<PlayerSpec> players(ArenaGame game, String first, String second) {
    if (!names.isEmpty() && (names.size() != 2 || names.stream().anyMatch(String::isBlank))) {
      throw new UsageException("--names takes two names with a comma between");
    }
    PlayerSpec a = player(game, first, 0);
    PlayerSpec b = player(game, second, 1);
    return a.name().equals(b.name())
        ? List.of(a.named(a.name() + " (A)"), b.named(b.name() + " (B)"))
        : List.of(a, b);
  }

  private PlayerSpec player(ArenaGame game, String text, int which) {
    Optional<Path> folder = which == 0 ? folderA : folderB;
    if (folder.isPresent() && !Files.isDirectory(folder.get())) {
      throw new UsageException("there is no folder " + folder.get());
    }
    PlayerSpec player =
        Players.parse(
            game,
            text,
            new Players.Settings(
                folder, pick("--threads", threads, which), which == 0 ? optionsA : optionsB));
    return names.isEmpty() ? player : player.named(names.get(which).strip());
  }

  /** The clock of A, which is 0, or of B. */
  TimeControl control(PlayerSpec player, int which) {
    boolean isEngine = player.isTimed();
    Optional<Duration> move = pick("--move-time", moveTimes, which).map(Duration::ofMillis);
    Optional<Duration> game = pick("--game-time", gameTimes, which).map(Duration::ofMillis);
    if (move.isEmpty() && game.isEmpty()) {
      move = isEngine ? Optional.of(ENGINE_MOVE_TIME) : TimeControl.COURSE.move();
      game = isEngine ? Optional.empty() : TimeControl.COURSE.game();
    }
    return new TimeControl(move, game, Duration.ofMillis(grace));
  }

  private static Optional<Integer> pick(String option, List<Integer> values, int which) {
    if (values.size() > 2 || values.stream().anyMatch(value -> value < 1)) {
      throw new UsageException(option + " takes one or two numbers, each at least 1");
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(which % values.size()));
  }
}
