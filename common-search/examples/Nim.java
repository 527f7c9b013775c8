import dev.plywood.search.Score;
import dev.plywood.search.StateGame;
import java.util.List;

/** Take 1, 2 or 3 of ten matches. Whoever takes the last one wins. */
public class Nim implements StateGame<Nim.Pile, Integer> {
  record Pile(int left, int side) {}

  public Pile initialState() {
    return new Pile(10, 0);
  }

  public int side(Pile p) {
    return p.side;
  }

  public boolean isOver(Pile p) {
    return p.left == 0;
  }

  public List<Integer> moves(Pile p) {
    return List.of(1, 2, 3).subList(0, Math.min(3, p.left));
  }

  public Pile next(Pile p, Integer take) {
    return new Pile(p.left - take, 1 - p.side);
  }

  public int utility(Pile p, int ply) {
    return isOver(p) ? Score.lossAt(ply) : 0;
  }
}
