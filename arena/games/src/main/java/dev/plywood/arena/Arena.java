package dev.plywood.arena;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.plywood.arena.assignment.StarterCommand;
import dev.plywood.arena.check.CheckCommand;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Catalog;
import dev.plywood.arena.game.Subcommand;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.grade.AutograderCommand;
import dev.plywood.arena.grade.GradeCommand;
import dev.plywood.arena.match.MatchCommand;
import dev.plywood.arena.play.EngineCommand;
import dev.plywood.arena.play.PlayCommand;
import dev.plywood.arena.play.SolveCommand;
import dev.plywood.arena.play.VerifyCommand;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.tournament.TournamentCommand;
import dev.plywood.arena.train.LearnCommand;
import dev.plywood.arena.train.TrainCommand;
import dev.plywood.arena.train.TuneCommand;
import dev.plywood.arena.tree.TreeCommand;
import dev.plywood.arena.web.ServeCommand;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The {@code arena} command. A subcommand throws {@link UsageException} for a wrong command line
 * (status 2) and any other exception for a fault (status 1); the user sees only its message.
 */
@Command(
    name = "arena",
    description = "Plays, solves and explains any game, and judges the programs that play them.",
    version = "Plywood 1.0.0",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    scope = ScopeType.INHERIT,
    subcommands = {
      PlayCommand.class,
      SolveCommand.class,
      VerifyCommand.class,
      MatchCommand.class,
      EngineCommand.class,
      TournamentCommand.class,
      StarterCommand.class,
      CheckCommand.class,
      GradeCommand.class,
      AutograderCommand.class,
      LearnCommand.class,
      TuneCommand.class,
      TrainCommand.class,
      TreeCommand.class,
      ServeCommand.class
    })
public final class Arena {
  private static final String VERBOSE = "--verbose";

  // Declared for the parser and the help. Logging is chosen earlier, before any logger exists.
  @Option(names = VERBOSE, scope = ScopeType.INHERIT, description = "Log to standard error.")
  boolean verbose;

  private Arena() {}

  /** Runs a subcommand and exits with its status. */
  public static void main(String[] arguments) {
    launch(List.of(), arguments);
  }

  /** The same with more subcommands, which come from outside this jar. */
  public static void launch(List<Class<?>> extras, String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    System.setProperty("java.awt.headless", "true");
    chooseLogging(List.of(arguments).contains(VERBOSE));
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    // What a user's game or agent prints must not get into a report or a protocol.
    System.setOut(System.err);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, fault) -> {
          err.println("arena: " + describe(fault));
          System.exit(1);
        });
    System.exit(run(extras, out, err, arguments));
  }

  /** Runs a subcommand in this JVM, and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    return run(List.of(), out, err, arguments);
  }

  private static int run(
      List<Class<?>> extras, PrintWriter out, PrintWriter err, String... arguments) {
    try {
      Catalog games = new Games();
      CommandLine arena = new CommandLine(new Arena(), new Factory(games));
      for (ArenaGame game : games.builtIn()) {
        game.capabilities(Subcommand.class).forEach(own -> arena.addSubcommand(own.type()));
      }
      extras.forEach(arena::addSubcommand);
      return arena
          .setResourceBundle(new GameHelp(games))
          .registerConverter(Output.class, name -> new Output(Path.of(name)))
          .setExecutionStrategy(Arena::execute)
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setParameterExceptionHandler((fault, words) -> refuse(fault.getCommandLine(), fault))
          .setExecutionExceptionHandler((fault, command, parsed) -> fail(command, fault))
          .execute(arguments);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int execute(CommandLine.ParseResult parsed) {
    CommandLine command = requireNonNull(Iterables.getLast(parsed.asCommandLineList()));
    try {
      Output.checkAll(command.getParseResult().matchedArgs().stream().distinct().toList());
    } catch (IOException | UsageException e) {
      return fail(command, e);
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  /** Makes commands and mixins, giving the catalog to each whose constructor asks for it. */
  private record Factory(Catalog games) implements CommandLine.IFactory {
    @Override
    public <K> K create(Class<K> type) throws Exception {
      try {
        return type.getConstructor(Catalog.class).newInstance(games);
      } catch (NoSuchMethodException e) {
        return CommandLine.defaultFactory().create(type);
      }
    }
  }

  /**
   * What a command's help says as {@code ${bundle:gameNames}} and {@code ${bundle:setups}}. A key
   * that is also an option's name would replace that option's help.
   */
  private static final class GameHelp extends ListResourceBundle {
    private final List<ArenaGame> games;

    GameHelp(Catalog catalog) {
      games = catalog.builtIn();
    }

    @Override
    protected Object[][] getContents() {
      return new Object[][] {
        {"gameNames", games.stream().map(ArenaGame::name).collect(joining(", "))},
        {
          "setups",
          games.stream()
              .map(ArenaGame::setupHelp)
              .filter(help -> !help.isEmpty())
              .collect(joining("; "))
        }
      };
    }
  }

  private static void chooseLogging(boolean verbose) {
    if (verbose) {
      System.setProperty("logback.configurationFile", "dev/plywood/arena/logback.xml");
    } else {
      // Not starting Logback at all saves half a second.
      System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
      System.setProperty("slf4j.internal.verbosity", "ERROR");
    }
  }

  private static int refuse(CommandLine command, Exception fault) {
    complain(command, fault);
    command.usage(command.getErr());
    return 2;
  }

  private static int fail(CommandLine command, Exception fault) {
    if (fault instanceof UsageException) {
      return refuse(command, fault);
    }
    complain(command, fault);
    return 1;
  }

  private static void complain(CommandLine command, Exception fault) {
    command.getErr().println(command.getCommandSpec().qualifiedName() + ": " + describe(fault));
  }

  private static String describe(Throwable fault) {
    Throwable cause = fault.getCause();
    String message = fault.getMessage();
    boolean wraps = fault instanceof UncheckedIOException || fault instanceof ExecutionException;
    if (wraps && cause != null && cause.toString().equals(message)) {
      return describe(cause);
    } else if (fault instanceof NoSuchFileException) {
      return message + ": no such file or folder";
    } else if (fault instanceof AccessDeniedException) {
      return message + ": permission denied";
    } else if (fault instanceof OutOfMemoryError) {
      return "out of memory";
    }
    return message == null ? fault.toString() : message;
  }
}
