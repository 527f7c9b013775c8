package dev.plywood.arena.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.common.Usage;
import dev.plywood.arena.custom.Agents;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.custom.GameLoader;
import dev.plywood.arena.custom.UserClass;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.players.PlayerSpec.Kind;
import dev.plywood.arena.process.Launch;
import dev.plywood.search.Agent;
import dev.plywood.search.Game;
import dev.plywood.search.Search;
import dev.plywood.search.console.Arguments.Value;
import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import dev.plywood.search.weights.WeightText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a PLAYER, as every command takes it. */
public final class Players {
  /** The forms of a player, for a command's help. */
  public static final String HELP =
      BuiltInPlayers.HELP
          + "; SEARCH@FILE for a search on another version of the game, or with learned weights; your Agent as FILE.java[:DEPTH]; or ugi:COMMAND";

  private static final Pattern AGENT = Pattern.compile("(.*\\.java)(?::(\\d+))?");

  /**
   * How a program is to be started.
   *
   * @param folder its working folder
   * @param options what it is sent, in order
   */
  public record Settings(
      Optional<Path> folder, Optional<Integer> threads, Map<String, String> options) {
    /** Its defaults. */
    public static final Settings NONE = new Settings(Optional.empty(), Optional.empty(), Map.of());

    private boolean hasOptions() {
      return threads.orElse(1) > 1 || !options.isEmpty();
    }
  }

  private Players() {}

  /** The player that the text names, or a {@link UsageException} that says why there is none. */
  public static PlayerSpec parse(ArenaGame game, String text) {
    return parse(game, text, Settings.NONE);
  }

  /** The same, with settings that only a program may have. */
  public static PlayerSpec parse(ArenaGame game, String text, Settings settings) {
    Optional<PlayerSpec> inArena =
        searchWithFile(game, text.strip())
            .or(() -> BuiltInPlayers.named(game, text))
            .or(() -> agent(game, text.strip()));
    if (inArena.isPresent() && settings.folder().isPresent()) {
      throw new UsageException(text + " runs inside the arena, and has no working folder");
    }
    PlayerSpec player = inArena.orElseGet(() -> program(game, text, settings));
    if (player.kind() != Kind.ENGINE && settings.hasOptions()) {
      throw new UsageException(
          player.name()
              + " takes no threads or options; a course program's arguments go in its command");
    }
    return player;
  }

  private static Optional<PlayerSpec> searchWithFile(ArenaGame game, String text) {
    int at = text.indexOf('@');
    if (at < 0 || BuiltInPlayers.search(game, text.substring(0, at)).isEmpty()) {
      return Optional.empty();
    }
    String name = text.substring(0, at);
    Path file = Path.of(text.substring(at + 1));
    if (!file.toString().endsWith(".java")) {
      return BuiltInPlayers.search(weighted(game, file), name)
          .map(
              search ->
                  new PlayerSpec(
                      text,
                      text,
                      () -> Fingerprint.ofFiles(List.of(file)),
                      search.kind(),
                      search.players()));
    }
    UserClass code = GameLoader.compileWith(game, file, Game.class);
    CustomGame version =
        Usage.read(
            () ->
                new CustomGame(
                    code, game instanceof CustomGame ? game.setup() : "", any -> List.of()));
    return BuiltInPlayers.search(version, name)
        .map(
            search ->
                new PlayerSpec(
                    text,
                    text,
                    version::fingerprint,
                    search.kind(),
                    seed -> new VersionPlayer(version, file.toString(), search.player(seed))));
  }

  private static Evaluation weighted(ArenaGame game, Path file) {
    try {
      return game.withWeights(WeightText.parse(TextFile.read(file).getBytes(UTF_8)));
    } catch (IllegalArgumentException e) {
      throw new UsageException(file + ": " + e.getMessage());
    } catch (IOException e) {
      throw new UsageException("there is no file of weights " + file);
    }
  }

  private static Optional<PlayerSpec> agent(ArenaGame game, String text) {
    Matcher parts = AGENT.matcher(text);
    // A command such as "java Main.java" is a program.
    if (!parts.matches()
        || (text.matches(".*[\\s:].*\\.java.*") && !new File(parts.group(1)).isFile())) {
      return Optional.empty();
    }
    int depth =
        parts.group(2) == null
            ? AgentPlayer.USUAL_DEPTH
            : new Value("an agent's depth", parts.group(2)).asInt(1, Search.MAX_DEPTH);
    UserClass code = GameLoader.compileWith(game, Path.of(parts.group(1)), Agent.class);
    Agents.constructor(code.type(), gamesFor(code, game).get());
    return Optional.of(
        new PlayerSpec(
            text,
            text,
            code::fingerprint,
            Kind.TIMED_SEARCH,
            seed -> new AgentPlayer(code.type(), gamesFor(code, game), depth)));
  }

  /** Makes instances of the game from this thread's copy of an agent's code. */
  private static Supplier<Game<?>> gamesFor(UserClass agent, ArenaGame game) {
    if (game instanceof CustomGame custom) {
      Class<?> rules = agent.load(custom.code().type().getName());
      return () -> GameLoader.instantiate(rules, game.setup());
    }
    return () -> game.analysis(new GameState(game));
  }

  private static PlayerSpec program(ArenaGame game, String text, Settings settings) {
    List<Protocol> protocols =
        Stream.concat(game.capabilities(Protocol.class).stream(), Stream.of(UgiPlayer.PROTOCOL))
            .toList();
    Optional<Protocol> chosen =
        protocols.stream().filter(each -> text.startsWith(each.name() + ":")).findFirst();
    if (chosen.isEmpty() && protocols.size() == 1) {
      throw new UsageException(
          "a player of " + game.name() + " is " + HELP + ", not " + Text.quote(text));
    }
    String command = text.substring(chosen.map(each -> each.name().length() + 1).orElse(0));
    Launch launch = Programs.parse(command, settings.folder().orElse(Path.of("")));
    String file = new File(launch.command().get(0)).getName();
    Protocol protocol =
        chosen.orElseGet(() -> Iterables.find(protocols, each -> each.isImplied().test(file)));
    Map<String, String> options = new LinkedHashMap<>();
    protocol
        .threadsOption()
        .ifPresent(
            option -> settings.threads().ifPresent(count -> options.put(option, count.toString())));
    settings.options().forEach((key, value) -> options.put(key.strip(), value.strip()));
    // Making a player starts no process, and refuses bad options before any file is written.
    protocol.players().apply(launch, options).close();
    return new PlayerSpec(
        file,
        command
            + (options.isEmpty() ? "" : " " + options)
            + settings.folder().map(folder -> " in " + folder).orElse(""),
        () -> Programs.fingerprint(launch, options.values()),
        protocol.threadsOption().isPresent() ? Kind.ENGINE : Kind.COURSE_PROGRAM,
        seed -> protocol.players().apply(launch, options));
  }
}
