package dev.plywood.arena.game;

import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * A player's move, with its reasons if it gives any.
 *
 * @param moves what it would play: one move, or a whole turn of several
 * @param value the score of the rest of the game, for the side to move
 * @param score in words, for the side to move
 * @param line the principal variation
 * @param heat for each cell of a board that the search reached, from -100 (bad) to 100 (good)
 */
public record Reply(
    List<String> moves,
    String depth,
    int value,
    String score,
    long nodes,
    List<String> line,
    Map<Integer, Integer> heat) {
  /** A search's result, given its principal variation in notation and a way to write estimates. */
  public static Reply of(Result result, List<String> line, IntFunction<String> estimate) {
    return new Reply(
        line.stream().limit(1).toList(),
        Integer.toString(result.depth()),
        result.score(),
        inWords(result.score(), estimate),
        result.nodes(),
        line,
        Map.of());
  }

  /** A move that comes with no reasons. */
  public static Reply of(String move) {
    return new Reply(List.of(move), "", 0, "", 0, List.of(move), Map.of());
  }

  /** The notation of moves that follow one another from a position, which is left as it was. */
  public static List<String> notation(Position position, List<Integer> line) {
    List<String> names = new ArrayList<>();
    for (int move : line) {
      names.add(position.notation(move));
      position.make(move);
    }
    for (int i = line.size() - 1; i >= 0; i--) {
      position.unmake(line.get(i));
    }
    return names;
  }

  /** A proven score as {@code wins in 3} or {@code loses in 4}, and any other as an estimate. */
  public static String inWords(int score, IntFunction<String> estimate) {
    if (!Score.isDecisive(score)) {
      return estimate.apply(score);
    }
    return (score > 0 ? "wins in " : "loses in ") + Score.plyOf(score);
  }

  /** An estimate with its sign. */
  public static String signed(int score) {
    return (score > 0 ? "+" : "") + score;
  }
}
