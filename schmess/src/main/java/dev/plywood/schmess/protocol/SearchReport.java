package dev.plywood.schmess.protocol;

import dev.plywood.schmess.rules.Move;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.Variation;
import java.util.List;
import java.util.function.Consumer;

/** Writes the {@code info} lines of a search that starts now. */
final class SearchReport implements Consumer<Result> {
  private final Consumer<String> out;
  private final boolean numbersLines;
  private final long start = System.nanoTime();

  SearchReport(Consumer<String> out, int multiPv) {
    this.out = out;
    numbersLines = multiPv > 1;
  }

  static long perSecond(long nodes, long nanos) {
    return (long) (nodes * 1e9 / Math.max(1, nanos));
  }

  @Override
  public void accept(Result result) {
    long nanos = System.nanoTime() - start;
    List<Variation> variations = result.variations();
    for (int i = 0; i < variations.size(); i++) {
      StringBuilder line = new StringBuilder("info depth ").append(result.depth());
      if (numbersLines) {
        line.append(" multipv ").append(i + 1);
      }
      line.append(" score ").append(score(variations.get(i).score()));
      line.append(" nodes ").append(result.nodes());
      line.append(" nps ").append(perSecond(result.nodes(), nanos));
      line.append(" time ").append(nanos / 1_000_000).append(" pv");
      for (int move : variations.get(i).moves()) {
        line.append(' ').append(Move.text(move));
      }
      out.accept(line.toString());
    }
  }

  /** A mate counts the winner's moves, up to and including the capture of the king. */
  private static String score(int score) {
    return Score.isDecisive(score)
        ? "mate " + Integer.signum(score) * ((Score.plyOf(score) + 1) / 2)
        : "cp " + score;
  }
}
