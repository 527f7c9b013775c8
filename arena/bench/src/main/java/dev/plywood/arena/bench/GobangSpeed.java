package dev.plywood.arena.bench;

import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.rules.Board;
import java.util.List;

/**
 * Gobang's search, on even openings that it cannot solve in the time, and on wins that it should.
 */
final class GobangSpeed implements Benchmark {
  private static final List<String> OPENINGS =
      List.of("b12 b13 a13 d12", "h13 f13 f15 g14 g10", "h2 g4 f1 h1 h3");

  @Override
  public List<String> jvmOptions() {
    return List.of("-XX:FreqInlineSize=70", "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0");
  }

  @Override
  public List<Figure> inOwnJvm() {
    SearchSpeed search =
        SearchSpeed.of(
            OPENINGS.stream().map(ThreatSuite::board).toList(),
            threads -> {
              Engine engine = Engine.builder().threads(threads).seed(1).build();
              return new SearchSpeed.Searcher<Board>(engine::newGame, engine::think);
            });
    return List.of(
        search.speed("Gobang"),
        search.allocation("Gobang"),
        search.scaling("Gobang"),
        ThreatSuite.THREES_AND_FOURS.solved(),
        ThreatSuite.QUIET_MOVES.solved());
  }
}
