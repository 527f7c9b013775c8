package dev.plywood.arena.bench;

import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.console.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The nodes that our solver needs on Pascal Pons's Connect-4 test sets, beside those of his own
 * solver. Both know the same about the game, and start each position with an empty table.
 */
final class PonsComparison {
  private static final double TARGET = 1.5;

  /** The columns played, counted from 1, and then the score. */
  private static final Pattern LINE = Pattern.compile("([1-7]+)\\s+(-?\\d{1,2})");

  /** A set, how many of its first positions are solved, and his solver's mean nodes on them. */
  private record TestSet(String name, int positions, int hisNodes) {}

  private static final List<TestSet> SETS =
      List.of(
          new TestSet("L1_R1", 100, 3457),
          new TestSet("L2_R1", 1000, 449),
          new TestSet("L2_R2", 100, 50_541));

  private final TournamentSearch<FourInARow> search =
      TournamentSearch.<FourInARow>builder(FourInARow::score).policy(ThreatPolicy::new).build();

  static List<Figure> measure(Path folder) throws IOException {
    PonsComparison solver = new PonsComparison();
    List<Figure> figures = new ArrayList<>();
    for (TestSet set : SETS) {
      double nodes = solver.meanNodes(folder.resolve("Test_" + set.name()), set.positions());
      double ratio = nodes / set.hisNodes();
      String what = "Connect-4, " + set.positions() + " positions of " + set.name();
      figures.add(
          Figure.of(what, "%,.0f nodes: %.2f times Pons's", nodes, ratio)
              .against("at most " + TARGET, ratio <= TARGET));
    }
    return figures;
  }

  /** Solves the first positions in a file, and fails unless every score is the file's. */
  double meanNodes(Path file, int positions) throws IOException {
    long nodes = 0;
    try (InputStream in = Files.newInputStream(file)) {
      LineReader lines = new LineReader(in, complaint -> {});
      for (int number = 1; number <= positions; number++) {
        String place = file + ", position " + number;
        Matcher line = LINE.matcher(lines.next().orElse(""));
        if (!line.matches()) {
          throw new IOException(place + ": expected columns from 1 to 7, and then a score");
        }
        search.clear();
        Result result =
            search.search(board(line.group(1), place), Limits.builder().toEnd().build());
        int score = onHisScale(result.score(), line.group(1).length());
        if (!result.isSolved() || score != Integer.parseInt(line.group(2))) {
          throw new IOException(place + ": we score it " + score + ", not " + line.group(2));
        }
        nodes += result.nodes();
      }
    }
    return nodes / (double) positions;
  }

  private static FourInARow board(String columns, String place) throws IOException {
    FourInARow board = new FourInARow();
    for (int i = 0; i < columns.length(); i++) {
      int column = columns.charAt(i) - '1';
      if (board.isOver() || !board.isOpen(column)) {
        throw new IOException(place + ": move " + (i + 1) + " is not legal");
      }
      board.make(column);
    }
    return board;
  }

  /** A win is worth 22 less the number of discs that the winner has played by then. */
  private static int onHisScale(int score, int discs) {
    return score == 0 ? 0 : Integer.signum(score) * (22 - (discs + Score.plyOf(score) + 1) / 2);
  }
}
