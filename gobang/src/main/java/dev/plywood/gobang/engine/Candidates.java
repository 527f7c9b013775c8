package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;

/** Finds the moves worth searching. The sharper the threats on the board, the fewer they are. */
public final class Candidates {
  /** How soon a game ends when nothing stops an open four: a move, that four, a move, and five. */
  static final int PLIES_WITHOUT_DEFENCE = 4;

  private final int[] threats = new int[Board.POINTS];

  /** For each point, how many of the threats looked at so far a stone there would stop. */
  private final int[] stopped = new int[Board.POINTS];

  /** Writes the moves into {@code out} and counts them. None means that every move loses. */
  public int generate(SearchBoard board, int[] out) {
    ThreatMap map = board.map;
    int mover = board.side();
    int opponent = 1 - mover;
    if (map.has(mover, Threat.FIVE)) {
      return only(map.first(mover, Threat.FIVE), out);
    }
    if (map.has(opponent, Threat.FIVE)) {
      return only(map.first(opponent, Threat.FIVE), out);
    }
    if (map.has(mover, Threat.OPEN_FOUR)) {
      return only(map.first(mover, Threat.OPEN_FOUR), out);
    }
    if (map.has(opponent, Threat.OPEN_FOUR)) {
      int count = defences(map, mover, out);
      for (int four = Threat.LONE_FOUR; four <= Threat.FOUR_THREE; four++) {
        count = map.collect(mover, four, out, count);
      }
      return count;
    }
    int count = board.nearbyPoints(out);
    return count > 0 ? count : only(Board.point(board.size() / 2, board.size() / 2), out);
  }

  /** The same for an attacker, which blocks a four or else makes at least this {@link Shape}. */
  int threats(SearchBoard board, int weakest, int[] out) {
    int count = generate(board, out);
    if (board.map.has(1 - board.side(), Threat.FIVE)) {
      return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      out[kept] = out[i];
      kept += Shape.hasAtLeast(board.map.shapes(out[i], board.side()), weakest) ? 1 : 0;
    }
    return kept;
  }

  private static int only(int point, int[] out) {
    out[0] = point;
    return 1;
  }

  /** The moves, other than fours, that leave the opponent no open four to play. */
  private int defences(ThreatMap map, int mover, int[] out) {
    int opponent = 1 - mover;
    int total = map.collect(opponent, Threat.OPEN_FOUR, threats, 0);
    int count = 0;
    for (int i = 0; i < total; i++) {
      int threat = threats[i];
      // A defence must stop every threat, so only the moves that stop the first need to be tested.
      count = countStop(threat, i, out, count);
      for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
        if (Shape.inDirection(map.shapes(threat, opponent), direction) >= Shape.FOUR) {
          for (int n = direction * Window.SLOTS; n < (direction + 1) * Window.SLOTS; n++) {
            int point = threat + ThreatMap.OFFSETS[n];
            if (map.isEmpty(point) && map.threatIfBlocked(threat, opponent, n) < Threat.OPEN_FOUR) {
              count = countStop(point, i, out, count);
            }
          }
        }
      }
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (stopped[out[i]] == total && map.threat(out[i], mover) < Threat.LONE_FOUR) {
        out[kept++] = out[i];
      }
    }
    return kept;
  }

  private int countStop(int point, int threatIndex, int[] out, int count) {
    if (threatIndex > 0) {
      stopped[point]++;
      return count;
    }
    stopped[point] = 1;
    out[count] = point;
    return count + 1;
  }
}
