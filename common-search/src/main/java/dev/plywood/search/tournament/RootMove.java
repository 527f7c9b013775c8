package dev.plywood.search.tournament;

import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.Variation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A move at the root, with what the search has learned about it so far. */
public final class RootMove {
  public static final Comparator<RootMove> BEST_FIRST = (a, b) -> Integer.compare(b.score, a.score);

  public final int move;
  final int priority;
  public int score;
  long nodes;

  /** The move, and the best play after it as far as that is known. */
  List<Integer> line;

  private RootMove(int move, int priority) {
    this.move = move;
    this.priority = priority;
    line = List.of(move);
  }

  /**
   * The moves to search at the root, most promising first. Those that the policy leaves out are
   * added only if the limits ask for a choice of moves, or if there is no other.
   */
  public static <P extends Position> List<RootMove> of(Worker<P> worker) {
    P position = worker.position;
    Limits limits = worker.control.limits;
    Frame root = worker.node(0);
    root.open(1, -Score.INFINITY, Score.INFINITY, false);
    worker.table.probe(TranspositionTable.hash(position.key()), position, root);
    root.threatened = worker.policy.isThreatened(position);
    worker.evaluate(root);
    Map<Integer, RootMove> moves = new LinkedHashMap<>();
    MovePicker<P> picker = worker.startMoves(root);
    while (picker.next()) {
      moves.put(root.move, new RootMove(root.move, root.movePriority));
    }
    if (limits.scoresSeveralMoves() || limits.restrictsRoot() || moves.isEmpty()) {
      List<Integer> wanted = Arrays.stream(limits.rootMoves(position)).boxed().toList();
      moves.keySet().retainAll(wanted);
      wanted.forEach(move -> moves.putIfAbsent(move, new RootMove(move, 0)));
    }
    return new ArrayList<>(moves.values());
  }

  /**
   * Adds to a result what the limits ask for beyond the best move.
   *
   * @param ranked the root's moves, best first, of which as many as were asked for have exact
   *     scores
   */
  public static Result report(
      Result result, List<RootMove> ranked, Limits limits, Position position) {
    List<Variation> runnersUp = new ArrayList<>();
    for (RootMove each : ranked.subList(1, Math.min(limits.multiPv, ranked.size()))) {
      runnersUp.add(new Variation(each.line, each.score));
    }
    Map<Integer, Integer> scores = new LinkedHashMap<>();
    if (limits.everyMove) {
      // The first pass fixes the map's order, which is the position's own.
      for (int move : limits.rootMoves(position)) {
        scores.put(move, Score.UNKNOWN);
      }
      ranked.forEach(each -> scores.put(each.move, each.score));
    }
    return result.withRunnersUp(runnersUp).withMoveScores(scores);
  }

  public static int[] legalMoves(Position position) {
    int[] moves = new int[position.maxMoves()];
    return Arrays.copyOf(moves, position.moves(moves));
  }
}
