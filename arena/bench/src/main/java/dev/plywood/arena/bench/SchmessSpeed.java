package dev.plywood.arena.bench;

import dev.plywood.arena.process.Launch;
import dev.plywood.schmess.engine.Bench;
import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.schmess.rules.Perft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Schmess's search and move generation. */
final class SchmessSpeed implements Benchmark {
  /** The opening, four middle games and an ending. Barer endings would flatter the speed. */
  private static final int POSITIONS = 6;

  private static final int PERFT_DEPTH = 6;
  private static final int PERFT_WARM_UPS = 10;

  @Override
  public List<Figure> inOwnJvm() {
    SearchSpeed search =
        SearchSpeed.of(
            Bench.POSITIONS.stream().limit(POSITIONS).map(Fen::parse).toList(),
            threads -> {
              Engine engine = Engine.tournament(threads, Engine.DEFAULT_MEGABYTES);
              return new SearchSpeed.Searcher<Board>(engine::newGame, engine::search);
            });
    return List.of(
        search.speed("Schmess").against("at least 1 M", search.nodesPerSecond() >= 1e6),
        search.allocation("Schmess"),
        search.scaling("Schmess"),
        perft());
  }

  @Override
  public List<Figure> fromOutside(Path project) throws IOException {
    Launch game = Launch.of("./schmess", "3", "5", "--seed").in(project.resolve("schmess"));
    return List.of(
        WholeRun.time(
            "A whole Schmess `3 5` game, with start-up", 3, seed -> game.with("" + seed)));
  }

  private static Figure perft() {
    for (int i = 0; i < PERFT_WARM_UPS; i++) {
      Perft.count(Board.start(), PERFT_DEPTH - 1);
    }
    long start = System.nanoTime();
    long leaves = Perft.count(Board.start(), PERFT_DEPTH);
    double millions = 1e3 * leaves / (System.nanoTime() - start);
    return Figure.of(
        "Schmess perft " + PERFT_DEPTH + " from the start", "%.0f M leaves/s", millions);
  }
}
