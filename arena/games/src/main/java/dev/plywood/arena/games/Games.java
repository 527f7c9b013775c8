package dev.plywood.arena.games;

import dev.plywood.arena.assignment.AgentContest;
import dev.plywood.arena.assignment.AgentCourse;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.custom.GameLoader;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.Catalog;
import dev.plywood.arena.games.dots.DotsGame;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.games.mouse.MouseGame;
import dev.plywood.arena.games.schmess.SchmessGame;
import dev.plywood.arena.train.CustomTrainee;
import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The one list of games. A game that is added here has every tool. */
public final class Games implements Catalog {
  private static final List<ArenaGame> BUILT_IN =
      List.of(GobangGame.USUAL, SchmessGame.USUAL, DotsGame.USUAL, MouseGame.USUAL);

  @Override
  public List<ArenaGame> builtIn() {
    return BUILT_IN;
  }

  @Override
  public ArenaGame load(String name, List<Path> classPath) {
    return find(name)
        .or(() -> GameLoader.load(name, classPath, Games::offeredByAny))
        .orElseThrow(() -> unknown(name));
  }

  private static List<Capability> offeredByAny(CustomGame game) {
    return List.of(new AgentCourse(game), new AgentContest(game), new CustomTrainee(game));
  }

  private static UsageException unknown(String name) {
    return new UsageException(
        Text.quote(name)
            + " is not a .java file, a class on the --class-path, or one of "
            + BUILT_IN.stream().map(ArenaGame::name).collect(Collectors.joining(", ")));
  }
}
