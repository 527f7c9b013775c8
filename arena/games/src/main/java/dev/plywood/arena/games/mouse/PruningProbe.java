package dev.plywood.arena.games.mouse;

import static java.util.stream.Collectors.joining;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.Folders;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Whether alpha-beta makes minimax's moves for much less search. The course's driver prints neither
 * moves nor counts, so this calls the student's {@code MiniMax} function itself, in both modes.
 */
final class PruningProbe {
  private static final Pattern ANSWER = Pattern.compile("(?m)@probe (-?\\d+, -?\\d+) (\\d+)$");
  private static final int WORLDS = 4;
  private static final int ROUNDS_APART = 8;
  private static final int POSITIONS_A_WORLD = 3;

  // Alpha-beta's share of minimax's calls to the utility: the most that passes, and the most that
  // is only a warning.
  private static final double CHEAP = 0.7;
  private static final double NO_CHEAPER = 0.9;

  /** A search's move, and how many positions it scored. */
  private record Answer(String move, long leaves) {}

  private record Comparison(Scene scene, Answer minimax, Answer alphaBeta) {}

  private PruningProbe() {}

  static void check(Submission home, String program) {
    Checklist checklist = home.checklist();
    checklist
        .obtain("pruning", "MiniMax answers in both modes at depth 8", () -> compare(home, program))
        .ifPresent(
            all -> {
              checklist.require("same-moves", "alpha-beta makes minimax's moves", () -> same(all));
              checklist.require("pruning", "alpha-beta searches much less", () -> cheaper(all));
            });
  }

  private static List<Comparison> compare(Submission home, String program) throws Unmet {
    Optional<Path> source = home.find(MouseProgram.C_SOURCE);
    if (source.isEmpty()) {
      throw Unmet.untried("only a search in C can be called and counted");
    }
    try {
      String include = Folders.name(source.get());
      home.run(
          home.launch("g++", "-O2", "-w", "-include", include, "-xc++", "-", "-o", "probe"),
          program);
    } catch (Unmet unmet) {
      throw Unmet.untried("it cannot be linked without the driver: " + unmet.getMessage());
    }
    List<Scene> scenes = scenes();
    String input = scenes.stream().map(PruningProbe::describe).collect(joining());
    List<Answer> answers =
        ANSWER
            .matcher(home.run(home.launch("./probe"), input))
            .results()
            .map(line -> new Answer(line.group(1), Long.parseLong(line.group(2))))
            .toList();
    Unmet.unless(answers.size() == 2 * scenes.size(), "it crashed or exited during a search");
    return IntStream.range(0, scenes.size())
        .mapToObj(i -> new Comparison(scenes.get(i), answers.get(2 * i), answers.get(2 * i + 1)))
        .toList();
  }

  private static void same(List<Comparison> all) throws Unmet {
    for (Comparison both : all) {
      Unmet.unless(
          both.minimax().move().equals(both.alphaBeta().move()),
          "from %s, minimax moves to %s and alpha-beta to %s"
              .formatted(
                  place(both.scene().mouse(), ", "),
                  both.minimax().move(),
                  both.alphaBeta().move()));
    }
  }

  private static void cheaper(List<Comparison> all) throws Unmet {
    long plain = all.stream().mapToLong(both -> both.minimax().leaves()).sum();
    long pruned = all.stream().mapToLong(both -> both.alphaBeta().leaves()).sum();
    if (plain == 0) {
      throw Unmet.untried("it never calls the utility that it is given");
    }
    String counts =
        String.format(Locale.ROOT, "it scores %,d positions to minimax's %,d", pruned, plain);
    Unmet.unless(pruned < NO_CHEAPER * plain, counts);
    Unmet.warnUnless(pruned < CHEAP * plain, counts);
  }

  /** Positions from games in which the mouse makes straight for a cheese, with one cat or two. */
  private static List<Scene> scenes() {
    List<Scene> scenes = new ArrayList<>();
    for (int seed = 1; seed <= WORLDS; seed++) {
      World world = new World(seed, 1 + seed % 2, 3, 0.9);
      for (int round = 0;
          round < POSITIONS_A_WORLD * ROUNDS_APART && !world.scene().isOver();
          round++) {
        Scene scene = world.scene();
        if (round % ROUNDS_APART == 0) {
          scenes.add(scene);
        }
        world.play(scene.maze().toward(scene.mouse(), scene.cheeses().get(0)));
      }
    }
    return scenes;
  }

  /** A line with a hexadecimal digit for each cell's doors, then the mouse, cats and cheeses. */
  private static String describe(Scene scene) {
    StringBuilder line = new StringBuilder();
    IntStream.range(0, Grid.CELLS)
        .forEach(cell -> line.append(Integer.toHexString(scene.maze().doors(cell))));
    for (List<Integer> cells : List.of(List.of(scene.mouse()), scene.cats(), scene.cheeses())) {
      line.append(' ').append(cells.size());
      cells.forEach(cell -> line.append(' ').append(place(cell, " ")));
    }
    return line + "\n";
  }

  private static String place(int cell, String separator) {
    return Grid.x(cell) + separator + Grid.y(cell);
  }
}
