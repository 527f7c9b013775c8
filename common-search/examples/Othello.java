import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.List;

/** Othello on bitboards. Its estimate counts corners and mobility. */
public class Othello implements StateGame<Othello.Discs, Integer> {
  private static final int PASS = 64;
  private static final long CORNERS = 0x8100000000000081L;
  private static final int[] STEPS = {1, 7, 8, 9, -1, -7, -8, -9};

  /** A finished game outweighs any estimate. */
  private static final int PER_DISC = 1000;

  // 'arena tune' can improve these.
  int cornerWeight = 100;
  int mobilityWeight = 10;

  /** A bit for each square from a1 to h8: the mover's discs, and the other side's. */
  record Discs(long own, long other, int side) {}

  public Discs initialState() {
    return new Discs(0x0000000810000000L, 0x0000001008000000L, 0);
  }

  public int side(Discs d) {
    return d.side;
  }

  public boolean isOver(Discs d) {
    return places(d.own, d.other) == 0 && places(d.other, d.own) == 0;
  }

  public List<Integer> moves(Discs d) {
    List<Integer> moves = new ArrayList<>();
    for (long left = places(d.own, d.other); left != 0; left &= left - 1) {
      moves.add(Long.numberOfTrailingZeros(left));
    }
    return moves.isEmpty() ? List.of(PASS) : moves;
  }

  public Discs next(Discs d, Integer square) {
    long placed = square == PASS ? 0 : 1L << square;
    long flipped = 0;
    for (int step : STEPS) {
      long run = run(placed, d.other, step);
      flipped |= (shift(run, step) & d.own) == 0 ? 0 : run;
    }
    return new Discs(d.other ^ flipped, d.own | placed | flipped, 1 - d.side);
  }

  public int utility(Discs d, int ply) {
    long ours = places(d.own, d.other);
    long theirs = places(d.other, d.own);
    if ((ours | theirs) == 0) {
      return PER_DISC * lead(d.own, d.other);
    }
    return cornerWeight * lead(d.own & CORNERS, d.other & CORNERS)
        + mobilityWeight * lead(ours, theirs);
  }

  public String notation(Integer square) {
    return square == PASS ? "pass" : "" + (char) ('a' + square % 8) + (square / 8 + 1);
  }

  public String sideName(int side) {
    return side == 0 ? "Black" : "White";
  }

  public String show(Discs d) {
    long black = d.side == 0 ? d.own : d.other;
    StringBuilder board = new StringBuilder("  a b c d e f g h");
    for (int square = 0; square < 64; square++) {
      boolean isEmpty = ((d.own | d.other) >>> square & 1) == 0;
      board.append(square % 8 == 0 ? "\n" + (square / 8 + 1) + " " : " ");
      board.append(isEmpty ? '.' : (black >>> square & 1) != 0 ? 'X' : 'O');
    }
    return board.toString();
  }

  /** The empty squares at the far end of a run of the other side's discs. */
  private static long places(long own, long other) {
    long ends = 0;
    for (int step : STEPS) {
      ends |= shift(run(own, other, step), step);
    }
    return ends & ~(own | other);
  }

  /** The discs that follow these squares without a gap, in one direction. */
  private static long run(long from, long discs, int step) {
    long run = 0;
    for (long next = shift(from, step) & discs; next != 0; next = shift(next, step) & discs) {
      run |= next;
    }
    return run;
  }

  /** Moves every bit a step, and drops those that would wrap round the edge. */
  private static long shift(long bits, int step) {
    long moved = step > 0 ? bits << step : bits >>> -step;
    int sideways = Math.floorMod(step, 8);
    return moved & (sideways == 0 ? -1 : sideways == 1 ? ~0x0101010101010101L : ~0x8080808080808080L);
  }

  private static int lead(long ours, long theirs) {
    return Long.bitCount(ours) - Long.bitCount(theirs);
  }
}
