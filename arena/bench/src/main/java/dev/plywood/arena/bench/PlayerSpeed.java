package dev.plywood.arena.bench;

import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.custom.GameLoader;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.players.Players;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** What it costs to play a user's own player, and to grade an assignment on a teacher's game. */
final class PlayerSpeed implements Benchmark {
  private static final String GAME = "common-search/examples/Othello.java";
  private static final int STUDENTS = 150;
  private static final int GAMES = 200;

  @Override
  public List<Figure> inOwnJvm() {
    return List.of();
  }

  @Override
  public List<Figure> fromOutside(Path project) throws IOException {
    Path file = project.resolve(GAME);
    ArenaGame game = GameLoader.load(file.toString(), List.of(), any -> List.of()).orElseThrow();
    Launch arena = Launch.of(project.resolve("arena/arena").toString());
    try (Scratch scratch = Scratch.create()) {
      Path busy = write(scratch.folder(), "BusyAgent");
      double inProcess = millisPerMove(game, busy.toString());
      double byUgi =
          millisPerMove(
              game, "ugi:'%s' engine '%s' random".formatted(arena.command().get(0), file));
      for (int id = 1; id <= STUDENTS; id++) {
        Path folder = Files.createDirectories(scratch.folder().resolve("class/student" + id));
        for (String agent : List.of("MinimaxAgent", "AlphaBetaAgent", "ContestAgent")) {
          write(folder, agent);
        }
      }
      Launch grade =
          arena.with("grade", file.toString(), "class", "--out", "grades", "--jobs", "2");
      double minutes = WholeRun.of(grade.in(scratch.folder())).elapsed().toMillis() / 60e3;
      return List.of(
          Figure.of("An agent that thinks for 1 ms", "%.3f ms a move", inProcess)
              .against("under 1.05 ms", inProcess < 1.05),
          Figure.of("A UGI move, both ends' work included", "%.2f ms", byUgi)
              .against("under 1 ms", byUgi < 1),
          Figure.of("Grading 150 Othello assignments on two cores", "%.1f min", minutes)
              .against("under 15 min", minutes < 15));
    }
  }

  private static Path write(Path folder, String agent) throws IOException {
    return Files.writeString(
        folder.resolve(agent + ".java"), Bundled.text(PlayerSpeed.class, agent + ".txt"));
  }

  /** The time of whole games of a player against itself, after as many to warm up. */
  private static double millisPerMove(ArenaGame game, String name) {
    PlayerSpec spec = Players.parse(game, name);
    try (Player first = spec.player(1);
        Player second = spec.player(2)) {
      List<Seat> seats =
          List.of(
              new Seat("", first, TimeControl.COURSE), new Seat("", second, TimeControl.COURSE));
      millisPerMove(game, seats); // The first round warms the JIT.
      return millisPerMove(game, seats);
    }
  }

  private static double millisPerMove(ArenaGame game, List<Seat> seats) {
    long start = System.nanoTime();
    int played =
        IntStream.range(0, GAMES)
            .map(i -> Referee.play("", new GameState(game), seats, i).moves().size())
            .sum();
    return (System.nanoTime() - start) / 1e6 / played;
  }
}
