package dev.plywood.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** What a search found. */
public final class Result {
  private final List<Integer> line;
  private final int score;
  private final int depth;
  private final long nodes;
  private final boolean solved;
  private final Map<Integer, Integer> moveScores;
  private final List<Variation> runnersUp;

  /**
   * The result of a search that found {@code move}, or {@link Position#NO_MOVE} in a finished game.
   * {@link #withLine}, {@link #withSolved} and {@link #withMoveScores} add the rest.
   */
  public Result(int move, int score, int depth, long nodes) {
    this(
        move == Position.NO_MOVE ? List.of() : List.of(move), score, depth, nodes, false, Map.of());
  }

  Result(
      List<Integer> line,
      int score,
      int depth,
      long nodes,
      boolean solved,
      Map<Integer, Integer> moveScores) {
    this(line, score, depth, nodes, solved, moveScores, List.of());
  }

  private Result(
      List<Integer> line,
      int score,
      int depth,
      long nodes,
      boolean solved,
      Map<Integer, Integer> moveScores,
      List<Variation> runnersUp) {
    this.runnersUp = List.copyOf(runnersUp);
    this.line = List.copyOf(line);
    this.score = score;
    this.depth = depth;
    this.nodes = nodes;
    this.solved = solved;
    this.moveScores = Collections.unmodifiableMap(new LinkedHashMap<>(moveScores));
  }

  /** The best move: a legal one, or {@link Position#NO_MOVE} if the game is over. */
  public int move() {
    return line.isEmpty() ? Position.NO_MOVE : line.get(0);
  }

  /**
   * One of the moves that share the best score, each as likely as the others. It needs {@link
   * #moveScores}, so search with {@link Limits.Builder#everyMove}; without them it is {@link
   * #move()}.
   */
  public int anyBestMove(RandomGenerator random) {
    if (moveScores.isEmpty()) {
      return move();
    }
    int best = Collections.max(moveScores.values());
    List<Integer> ties =
        moveScores.entrySet().stream()
            .filter(each -> each.getValue() == best)
            .map(Map.Entry::getKey)
            .toList();
    return ties.get(random.nextInt(ties.size()));
  }

  /** The value of the position for the side to move. */
  public int score() {
    return score;
  }

  /** The depth that was searched in full, which is 0 if a limit struck before any was. */
  public int depth() {
    return depth;
  }

  /** How many positions were visited, over all threads. */
  public long nodes() {
    return nodes;
  }

  /**
   * The principal variation, starting with {@link #move()}. Only a deepening {@link
   * TournamentSearch} gives more than that first move.
   */
  public List<Integer> line() {
    return line;
  }

  /**
   * The best lines, best first: {@link #line()} with {@link #score()}, and once a depth has been
   * searched in full, as many more as {@link Limits.Builder#multiPv} asked for. It is empty if the
   * game is over.
   */
  public List<Variation> variations() {
    List<Variation> all = new ArrayList<>(runnersUp);
    if (!line.isEmpty()) {
      all.add(0, new Variation(line, score));
    }
    return List.copyOf(all);
  }

  /**
   * Whether the score is proven to be the game's true value, and the move a perfect one. The same
   * then holds for {@link #moveScores} and {@link #variations}. A {@linkplain Policy#isSelective
   * selective} search proves nothing.
   */
  public boolean isSolved() {
    return solved;
  }

  /**
   * Each legal move's score in order of generation. It is empty unless {@link
   * Limits.Builder#everyMove} asked for it and a depth was searched in full.
   */
  public Map<Integer, Integer> moveScores() {
    return moveScores;
  }

  /** This result with another principal variation, whose first move becomes {@link #move()}. */
  public Result withLine(List<Integer> moves) {
    return new Result(moves, score, depth, nodes, solved, moveScores, runnersUp);
  }

  /** This result, saying whether its score is the game's true value. */
  public Result withSolved(boolean proven) {
    return new Result(line, score, depth, nodes, proven, moveScores, runnersUp);
  }

  /** This result with a score for each legal move. */
  public Result withMoveScores(Map<Integer, Integer> scores) {
    return new Result(line, score, depth, nodes, solved, scores, runnersUp);
  }

  /** This result with the next best lines, for {@link #variations}. */
  public Result withRunnersUp(List<Variation> others) {
    return new Result(line, score, depth, nodes, solved, moveScores, others);
  }

  /** This result with another count of nodes. */
  public Result withNodes(long total) {
    return new Result(line, score, depth, total, solved, moveScores, runnersUp);
  }

  @Override
  public String toString() {
    return "depth " + depth + ", score " + score + ", " + nodes + " nodes, line " + line;
  }
}
