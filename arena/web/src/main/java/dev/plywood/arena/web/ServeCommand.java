package dev.plywood.arena.web;

import com.google.common.net.UrlEscapers;
import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Catalog;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.players.Players;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code arena serve}. */
@Command(
    name = "serve",
    description = "Serves a page on which to play games and watch alpha-beta think.")
public final class ServeCommand implements Callable<Integer> {
  private static final int MAX_PORT = 65_535;

  @Spec CommandSpec spec;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, on this machine only (default: 8080). 0 picks a free one.")
  int port = 8080;

  @Option(
      names = "--game",
      paramLabel = "GAME",
      description = "The game that the page opens with. " + GameOptions.GAME_HELP)
  Optional<String> game = Optional.empty();

  @Option(
      names = "--player",
      paramLabel = "PLAYER",
      description = "Another opponent in that game. May be repeated. " + Players.HELP + ".")
  List<String> players = List.of();

  @Mixin GameOptions gameOptions;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Usage.between("the port", port, 0, MAX_PORT);
    if (game.isEmpty() && (gameOptions.isGiven() || !players.isEmpty())) {
      throw new UsageException("--setup, --class-path and --player need --game");
    }
    Optional<ArenaGame> asked = game.map(gameOptions::game);
    List<PlayerSpec> guests =
        players.stream().map(player -> Players.parse(asked.orElseThrow(), player)).toList();
    try (Server server = new Server(port, games(asked), guests)) {
      PrintWriter out = spec.commandLine().getOut();
      out.println(server.url() + asked.map(ServeCommand::fragment).orElse(""));
      out.flush();
      spec.commandLine().getErr().println("Open that address in a browser. Ctrl-C stops.");
      new CountDownLatch(1).await();
      return 0;
    } catch (BindException e) {
      throw new IOException(
          "cannot listen on port " + port + " (" + e.getMessage() + "); --port 0 picks a free one",
          e);
    }
  }

  /** The built-in games, after the one that was asked for, which replaces any of its name. */
  private List<ArenaGame> games(Optional<ArenaGame> asked) {
    Catalog catalog = gameOptions.catalog();
    Map<String, ArenaGame> byName = new LinkedHashMap<>();
    asked.ifPresent(first -> byName.put(first.name(), game.flatMap(catalog::find).orElse(first)));
    catalog.builtIn().forEach(each -> byName.putIfAbsent(each.name(), each));
    return List.copyOf(byName.values());
  }

  /** The part of the address that opens a game with its set-up, if it has one. */
  private static String fragment(ArenaGame asked) {
    String setup = UrlEscapers.urlFragmentEscaper().escape(asked.setup());
    return setup.isEmpty() ? "" : "#play/" + asked.name() + "?setup=" + setup;
  }
}
