package dev.plywood.dots.engine;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.search.Position;
import java.util.Arrays;

/**
 * The game as the engine searches it: {@linkplain Chain chains} between joints, with the geometry
 * forgotten, as in Berlekamp's strings-and-coins. It has the same value as the real board, and a
 * far smaller tree.
 *
 * <p>A move opens a whole chain, and the opponent's sure captures are part of it as a negative
 * reward. After a long chain or a loop, the opponent has one real choice: {@link #TAKE} the last
 * boxes and move, or {@link #DECLINE} them and keep control, which is called double-dealing.
 */
final class ChainPosition implements Position {
  /** The score of one box. Estimates need fractions. */
  static final int BOX = 16;

  static final int CHAIN_DOUBLE_DEAL = 2;
  static final int LOOP_DOUBLE_DEAL = 4;
  static final int TAKE = Chain.LIMIT;
  static final int DECLINE = Chain.LIMIT + 1;

  private final Grid grid;
  private final GraphHash hash;

  /** The chains before each opening so far, so that taking one back costs nothing. */
  private final ChainGraph[] graphs;

  private final int[] offers;
  private int openings;
  private int ply;
  private int side;

  /** The position after the board's sure captures, with its offer if one is left. */
  static ChainPosition of(Board board, Captures captures) {
    Board rest = board.draw(captures.sure(), Mark.X);
    int offer = 0;
    if (captures.offer().isPresent()) {
      rest = rest.draw(captures.offer().get().take(), Mark.X);
      offer = captures.offer().get().boxes();
    }
    return new ChainPosition(board.grid(), ChainFinder.chainsOf(rest), offer, 0);
  }

  private ChainPosition(Grid grid, int[] chains, int offer, int side) {
    this.grid = grid;
    this.side = side;
    graphs = new ChainGraph[chains.length + 1];
    for (int i = 0; i < graphs.length; i++) {
      graphs[i] = new ChainGraph(chains);
    }
    offers = new int[2 * chains.length + 2];
    offers[0] = offer;
    hash = new GraphHash(graphs[0]);
  }

  ChainPosition copy() {
    return new ChainPosition(grid, Arrays.copyOf(graph().chains, graph().count), offer(), side);
  }

  Grid grid() {
    return grid;
  }

  ChainGraph graph() {
    return graphs[openings];
  }

  /** How many boxes the mover must take or decline before anything else: 0, 2 or 4. */
  int offer() {
    return offers[ply];
  }

  /** How many boxes are still to be won. */
  int boxes() {
    return graph().boxes + offer();
  }

  @Override
  public int maxMoves() {
    return Math.max(2, graphs.length);
  }

  @Override
  public int moves(int[] buffer) {
    if (offer() > 0) {
      buffer[0] = TAKE;
      buffer[1] = DECLINE;
      return 2;
    }
    System.arraycopy(graph().chains, 0, buffer, 0, graph().count);
    return graph().count;
  }

  @Override
  public int reward(int move) {
    if (move >= TAKE) {
      return BOX * (move == TAKE ? offer() : -offer());
    }
    return BOX * (doubleDealCost(move) - graph().boxesGivenBy(move));
  }

  /**
   * How many of the chain's boxes the opponent would give up by double-dealing, or 0 if it can't.
   */
  static int doubleDealCost(int chain) {
    if (Chain.length(chain) < Chain.LONG) {
      return 0;
    }
    return Chain.isLoop(chain) ? LOOP_DOUBLE_DEAL : CHAIN_DOUBLE_DEAL;
  }

  @Override
  public void make(int move) {
    side ^= move == TAKE ? 0 : 1;
    if (move >= TAKE) {
      offers[++ply] = 0;
    } else {
      offers[++ply] = doubleDealCost(move);
      graphs[openings + 1].open(graphs[openings], move);
      openings++;
    }
  }

  @Override
  public void unmake(int move) {
    side ^= move == TAKE ? 0 : 1;
    ply--;
    openings -= move >= TAKE ? 0 : 1;
  }

  @Override
  public int side() {
    return side;
  }

  @Override
  public boolean isOver() {
    return boxes() == 0;
  }

  /**
   * An offer is seldom searched, and both answers to it lead to a full key, so it gets a quick one.
   */
  @Override
  public long key() {
    return offer() > 0 ? graph().quickHash + offer() : graph().key(hash);
  }

  @Override
  public int maxPliesLeft() {
    return 2 * graph().count + (offer() > 0 ? 1 : 0);
  }

  /** Positions that share a key name their chains differently, so the table keeps no move. */
  @Override
  public int toCanonical(int move) {
    return NO_MOVE;
  }

  @Override
  public String notation(int move) {
    if (move >= TAKE) {
      return move == TAKE ? "take" : "decline";
    }
    return grid.name(Chain.edge(move));
  }
}
