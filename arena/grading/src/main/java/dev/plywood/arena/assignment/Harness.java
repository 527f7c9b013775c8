package dev.plywood.arena.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.plywood.arena.custom.Agents;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.custom.GameLoader;
import dev.plywood.arena.custom.UserClass;
import dev.plywood.arena.players.AgentPlayer;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.players.UgiEngine;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.search.Agent;
import dev.plywood.search.Game;
import dev.plywood.search.console.LineReader;
import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs a student's agent inside the sandbox. The judge trusts nothing that it prints. */
public final class Harness {
  /** What starts each answer to a search case. */
  static final String ANSWER = "@answer ";

  private static final List<Long> SCORED = new ArrayList<>();

  private Harness() {}

  /**
   * Takes {@code ugi} or {@code search}, a folder of classes, the game, its set-up and the agent.
   */
  public static void main(String[] words) throws ReflectiveOperationException {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    List<Path> classPath =
        Splitter.on(File.pathSeparator).splitToStream(words[1]).map(Path::of).toList();
    UserClass code = UserClass.named(words[2], classPath).orElseThrow();
    Class<?> agent = code.load(words[4]);
    if (words[0].equals("ugi")) {
      CustomGame game = new CustomGame(code, words[3], any -> List.of());
      // The agent runs on another thread, and must get the copy of the game's classes that it was
      // loaded with.
      Class<?> rules = code.type();
      PlayerSpec player =
          PlayerSpec.random(
              words[4],
              seed ->
                  new AgentPlayer(
                      agent,
                      () -> GameLoader.instantiate(rules, words[3]),
                      AgentPlayer.USUAL_DEPTH));
      try {
        new UgiEngine(game, player, 1, out).run(System.in);
      } catch (Misconduct fault) {
        System.err.println(words[4] + " " + fault.getMessage());
        System.exit(1);
      }
    } else {
      LineReader cases = new LineReader(System.in, complaint -> {});
      for (Optional<String> line = cases.next(); line.isPresent(); line = cases.next()) {
        out.println(
            ANSWER + answer(GameLoader.instantiate(code.type(), words[3]), agent, line.get()));
      }
    }
    System.exit(0);
  }

  /** Called by the game that an agent is given, with the key of each position that it scores. */
  public static synchronized void scored(long key) {
    // A game may ask itself for a score too, or an agent ask twice.
    if (SCORED.isEmpty() || SCORED.get(SCORED.size() - 1) != key) {
      SCORED.add(key);
    }
  }

  /**
   * A case is a depth and moves. Its answer is the positions that were scored, a bar and a move.
   */
  private static String answer(Game<?> game, Class<?> type, String line)
      throws ReflectiveOperationException {
    List<Integer> numbers = Splitter.on(' ').splitToStream(line).map(Integer::valueOf).toList();
    SearchTree tree = new SearchTree(game, numbers.subList(1, numbers.size()), numbers.get(0));
    Agent<?, ?> agent = Agents.create(type, game, tree.depth);
    SCORED.clear();
    String move = Agents.ask(agent, game, tree.moves, Duration.ofMinutes(1));
    return SCORED.stream()
            .limit(SearchCheck.MAX_SCORED)
            .map(key -> tree.idOf(key) + " ")
            .collect(Collectors.joining())
        + "|"
        + move;
  }
}
