package dev.plywood.search;

import java.util.List;
import java.util.stream.IntStream;

/** A small Kalah, which has extra turns. Pits 0 to 3 and store 4 are side 0's; 5 to 9 side 1's. */
class Kalah implements StateGame<Kalah.Board, Integer> {
  private static final int PITS = 4;
  private static final int ROW = PITS + 1;

  record Board(int[] seeds, int side) {}

  /** How far side 0 is ahead. Seeds that are left in the pits count for nobody. */
  int lead(Board board) {
    return board.seeds[PITS] - board.seeds[ROW + PITS];
  }

  @Override
  public Board initialState() {
    return new Board(new int[] {3, 3, 3, 3, 0, 3, 3, 3, 3, 0}, 0);
  }

  @Override
  public int side(Board board) {
    return board.side;
  }

  @Override
  public boolean isOver(Board board) {
    return inPits(board, 0) == 0 || inPits(board, 1) == 0;
  }

  @Override
  public List<Integer> moves(Board board) {
    return IntStream.range(0, PITS)
        .filter(i -> board.seeds[ROW * board.side + i] > 0)
        .boxed()
        .toList();
  }

  @Override
  public Board next(Board board, Integer move) {
    int[] seeds = board.seeds.clone();
    int store = ROW * board.side + PITS;
    int at = ROW * board.side + move;
    int hand = seeds[at];
    seeds[at] = 0;
    while (hand > 0) {
      at = (at + 1) % seeds.length;
      if (at == store || at % ROW != PITS) {
        seeds[at]++;
        hand--;
      }
    }
    return new Board(seeds, at == store ? board.side : 1 - board.side);
  }

  @Override
  public int utility(Board board, int ply) {
    return board.side == 0 ? lead(board) : -lead(board);
  }

  private static int inPits(Board board, int side) {
    int sum = 0;
    for (int i = 0; i < PITS; i++) {
      sum += board.seeds[ROW * side + i];
    }
    return sum;
  }
}
