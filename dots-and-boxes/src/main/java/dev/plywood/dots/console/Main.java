package dev.plywood.dots.console;

import dev.plywood.dots.rules.Grid;
import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.Program;
import dev.plywood.search.console.ProgressLine;
import dev.plywood.search.console.SearchMonitor;
import dev.plywood.search.console.TextbookSearch;
import dev.plywood.search.console.UsageException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;

/** The command line of {@code game.py} and {@code dots-and-boxes}. */
public final class Main {
  static final String HUMAN = "HumanPlayer";
  static final String ROBOT = "RobotPlayer";

  private static final int DEFAULT_DEPTH = 3;
  private static final int MAX_MOVE_SECONDS = 3600;
  private static final String USAGE =
      """
      usage: NAME TYPE1 TYPE2 [--boxes ROWSxCOLS] [--move-time SECONDS] [--verbose]
             NAME TYPE1 TYPE2 --search minimax|alpha-beta [--depth N] [--seed N] ...
             NAME solve ROWSxCOLS [BOARD] [--all-moves] [--memory MB]

        TYPE1        HumanPlayer or RobotPlayer; plays x and starts
        TYPE2        HumanPlayer or RobotPlayer; plays o
        --boxes      the board's size in boxes, from 1x1 to 10x10 (default 3x3)
        --move-time  the robot's time for a turn on boards larger than 3x3 (default 1)
        --verbose    log the robot's thinking and node counts on standard error

        --search     the robot plays with the textbook minimax or alpha-beta, and no clock
        --depth      how many edges that search looks ahead (default 3)
        --seed       decides which of its equally good edges it draws (default 0)

        solve        print the mover's margin over the open boxes, and a best turn
        BOARD        edges and owned boxes, such as '([(0,1), (0,4)], [])' (default empty)
        --all-moves  also print the value of every edge
        --memory     the most megabytes for the solver's table (default 2048)
      """;

  private Main() {}

  public static void main(String[] words) {
    program(System.getProperty("plywood.name", "dots-and-boxes"))
        .main(words, arguments -> run(arguments, Terminal.STANDARD, System.err));
  }

  static Program program(String name) {
    return new Program(name, USAGE.replace("NAME", name));
  }

  static void run(Arguments arguments, Terminal terminal, PrintStream err) {
    if (arguments.command("solve")) {
      new SolveCommand(arguments).run(terminal, err);
    } else if (arguments.command("python-bridge")) {
      arguments.finish();
      new Bridge(terminal).serve();
    } else {
      game(arguments, terminal).play();
    }
  }

  private static Game game(Arguments arguments, Terminal terminal) {
    Grid grid = arguments.option("--boxes").map(Main::grid).orElse(Grid.COURSE);
    Function<String, Player> robots = robots(arguments);
    boolean humanX = arguments.next("TYPE1").asOneOf(HUMAN, ROBOT).equals(HUMAN);
    boolean humanO = arguments.next("TYPE2").asOneOf(HUMAN, ROBOT).equals(HUMAN);
    arguments.finish();
    Player x = humanX ? new HumanPlayer("x", terminal) : robots.apply("x");
    Player o = humanO ? new HumanPlayer("o", terminal) : robots.apply("o");
    return new Game(grid, x, o, terminal);
  }

  /** Takes the robots' options, and gives the robot for a symbol. */
  private static Function<String, Player> robots(Arguments arguments) {
    Optional<Consumer<String>> log =
        arguments.flag("--verbose") ? Optional.of(Log.start()) : Optional.empty();
    SearchMonitor monitor = new SearchMonitor(ProgressLine.onStandardError(), log);
    long seed = arguments.option("--seed").map(Arguments.Value::asLong).orElse(0L);
    Optional<TextbookSearch> textbook =
        TextbookSearch.option(arguments, new SplittableRandom(seed));
    if (textbook.isPresent()) {
      arguments.forbid("with --search", "--move-time");
      int depth = TextbookSearch.depth(arguments, DEFAULT_DEPTH);
      return symbol -> new TextbookPlayer(symbol, textbook.get(), depth, monitor);
    }
    arguments.forbid("without --search", "--depth");
    Duration time =
        arguments.option("--move-time").map(Main::seconds).orElse(RobotPlayer.DEFAULT_MOVE_TIME);
    return symbol -> new RobotPlayer(symbol, time, monitor);
  }

  static Grid grid(Arguments.Value size) {
    try {
      return Grid.parse(size.text());
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  static Duration seconds(Arguments.Value time) {
    return Duration.ofNanos(Math.round(time.asDouble(0, MAX_MOVE_SECONDS) * 1e9));
  }
}
