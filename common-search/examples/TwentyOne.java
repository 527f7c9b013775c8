import dev.plywood.search.StateGame;
import java.util.List;

/**
 * Twenty-one with a die. The first player rolls as often as they dare, adding up the pips, and then
 * sticks. The second does the same. Going over 21 loses at once; otherwise the higher total wins.
 */
public class TwentyOne implements StateGame.WithChance<TwentyOne.State, String> {
  /** Expectimax averages scores, so with 100 for a win a value reads as a percentage lead. */
  private static final int WIN = 100;

  enum Phase {
    CHOOSING,
    ROLLING,
    DONE
  }

  record State(int side, int total, int toBeat, Phase phase) {}

  public State initialState() {
    return new State(0, 0, 0, Phase.CHOOSING);
  }

  public int side(State s) {
    return s.side;
  }

  public boolean isOver(State s) {
    return s.total > 21 || s.phase == Phase.DONE;
  }

  public boolean isChance(State s) {
    return s.phase == Phase.ROLLING;
  }

  /** A roll is two moves: the player's choice, and then the die's. Its faces are equally likely. */
  public List<String> moves(State s) {
    return isChance(s) ? List.of("1", "2", "3", "4", "5", "6") : List.of("roll", "stick");
  }

  public State next(State s, String move) {
    if (isChance(s)) {
      return new State(s.side, s.total + Integer.parseInt(move), s.toBeat, Phase.CHOOSING);
    } else if (move.equals("roll")) {
      return new State(s.side, s.total, s.toBeat, Phase.ROLLING);
    } else if (s.side == 0) {
      return new State(1, 0, s.total, Phase.CHOOSING);
    }
    return new State(1, s.total, s.toBeat, Phase.DONE);
  }

  /** For the side to move, which at the end is the one that has just gone bust or stuck. */
  public int utility(State s, int ply) {
    if (s.total > 21) {
      return -WIN;
    }
    return s.phase == Phase.DONE ? WIN * Integer.signum(s.total - s.toBeat) : 0;
  }

  public String show(State s) {
    return "total " + s.total + (s.side == 1 ? ", to beat " + s.toBeat : "");
  }
}
