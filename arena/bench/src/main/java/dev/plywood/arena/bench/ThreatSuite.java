package dev.plywood.arena.bench;

import com.google.common.base.Splitter;
import dev.plywood.arena.common.Bundled;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Limits;
import dev.plywood.search.Score;
import java.time.Duration;
import java.util.List;

/** Positions from self-play in which the side to move has a long forced win. */
enum ThreatSuite {
  THREES_AND_FOURS("threats.txt", "long wins by threats"),
  QUIET_MOVES("quiet-threats.txt", "wins that need a quiet move");

  private static final int SIZE = 15;

  private final String file;
  private final String title;

  ThreatSuite(String file, String title) {
    this.file = file;
    this.title = title;
  }

  List<Board> positions() {
    return Bundled.text(ThreatSuite.class, file)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(ThreatSuite::board)
        .toList();
  }

  /** The 15x15 board after these moves, which are separated by blanks. */
  static Board board(String moves) {
    Board board = new Board(SIZE);
    Splitter.on(' ').split(moves).forEach(move -> board.make(board.parseMove(move)));
    return board;
  }

  /** How many of the wins the engine proves, with a second for each. */
  Figure solved() {
    Engine engine = Engine.builder().seed(1).build();
    Duration second = Duration.ofSeconds(1);
    Limits limits = Limits.builder().softTime(second).hardTime(second).build();
    List<Board> positions = positions();
    int solved = 0;
    for (Board board : positions) {
      engine.newGame();
      solved += Score.isWin(engine.think(board, limits).score()) ? 1 : 0;
    }
    return Figure.of("Gobang: " + title + " proved in 1 s", "%d of %d", solved, positions.size());
  }
}
