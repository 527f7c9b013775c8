package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;
import java.util.Arrays;

/**
 * What the {@link Network} sees in a position. A network could work all of it out from the pieces'
 * squares, but would need far more games to learn how.
 *
 * <ul>
 *   <li>Each piece on its square, in a state: unattacked, attacked, or attacked by a cheaper piece;
 *       and defended or not.
 *   <li>The same once more if it has a free run: a passed pawn, a knight or bishop that no pawn can
 *       chase away, or a rook with no pawn of its own in front.
 *   <li>Each side's {@link Gauges}.
 * </ul>
 *
 * <p>A side sees the board from its own end, mirrored to put its king on the right.
 */
public final class NetworkInputs {
  /** Six kinds, of the viewer's and of the enemy's. */
  public static final int PIECES = 12;

  /** The state that stands for a free run. It follows the six others. */
  public static final int FREE = 6;

  /** The inputs below this are {@code (state * PIECES + piece) * 64 + square}. */
  public static final int PLACED = (FREE + 1) * PIECES * 64;

  /** How many inputs there are, and the number that stands for none. */
  public static final int COUNT = PLACED + 2 * Gauges.COUNT * Gauges.LEVELS;

  /** No position has more inputs than this. */
  public static final int MAX_ACTIVE = 32 + 30 + 2 * Gauges.COUNT;

  /** The bit of an input that tells dark's from light's. */
  private static final int DARKS = 64;

  // Where each of the inputs above starts in the slots.
  private static final int FREE_SLOTS = 64;
  private static final int GAUGE_SLOTS = 128;

  /** The inputs that came with the last position, at even indexes, and those that went, at odd. */
  final int[] changes = new int[4 * MAX_ACTIVE];

  /** The last position's inputs, as light would see them with no mirroring. */
  private final int[] slots = new int[GAUGE_SLOTS + 2 * Gauges.COUNT];

  private final AttackMap light = new AttackMap();
  private final AttackMap dark = new AttackMap();
  private final long[] bitboards = new long[Piece.KING + 5];
  private final int[] levels = new int[Gauges.COUNT];
  private int nextComing;
  private int nextGoing;

  /** Starts from an empty board. */
  public NetworkInputs() {
    Arrays.fill(slots, COUNT);
  }

  /** Moves on to a position, and returns the even number of its {@link #changes}. */
  public int update(Board board) {
    light.findAll(board, Piece.LIGHT);
    dark.findAll(board, Piece.DARK);
    nextComing = 0;
    nextGoing = 1;
    long moved = replace(0, board.army(Piece.LIGHT));
    for (int kind = Piece.PAWN; kind <= Piece.KING; kind++) {
      moved |= replace(kind, board.pieces(kind));
    }
    updateStates(board, moved);
    updateFreeRuns(board, moved);
    updateGauges(board, Piece.LIGHT, light, dark);
    updateGauges(board, Piece.DARK, dark, light);
    int count = Math.max(nextComing, nextGoing - 1);
    for (int i = Math.min(nextComing, nextGoing); i < count; i += 2) {
      changes[i] = COUNT;
    }
    return count;
  }

  /** Writes all the inputs of the last position, and counts them. */
  public int list(int[] inputs) {
    int count = 0;
    for (int input : slots) {
      inputs[count] = input;
      count += input == COUNT ? 0 : 1;
    }
    return count;
  }

  /** How a side looks at the board, for {@link #seenFrom}. */
  public static int viewpoint(Board board, int side) {
    return side * (DARKS + 56) ^ (Square.file(board.king(side)) < 4 ? 7 : 0);
  }

  /** An input as it looks from a viewpoint. Looking twice gives the first input back. */
  public static int seenFrom(int viewpoint, int input) {
    return Math.min(COUNT, input ^ (input < PLACED ? viewpoint : viewpoint & DARKS));
  }

  private void updateStates(Board board, long moved) {
    long lights = board.army(Piece.LIGHT);
    long darks = board.army(Piece.DARK);
    long attacked = (lights & dark.once) | (darks & light.once);
    long defended = (lights & light.once) | (darks & dark.once);
    long outbid = (lights & dark.dearerPrey(board)) | (darks & light.dearerPrey(board));
    long changed =
        moved
            | replace(Piece.KING + 1, attacked)
            | replace(Piece.KING + 2, defended)
            | replace(Piece.KING + 3, outbid);
    for (; changed != 0; changed &= changed - 1) {
      int square = Square.first(changed);
      int danger = Square.holds(attacked, square) + Square.holds(outbid, square);
      int input = placed(2 * danger + Square.holds(defended, square), board, square);
      set(square, board.pieceAt(square) == Piece.NONE ? COUNT : input);
    }
  }

  private void updateFreeRuns(Board board, long moved) {
    long free = PawnTerms.freeRuns(board, Piece.LIGHT) | PawnTerms.freeRuns(board, Piece.DARK);
    for (long set = replace(Piece.KING + 4, free) | (moved & free); set != 0; set &= set - 1) {
      int square = Square.first(set);
      set(
          FREE_SLOTS + square,
          Square.holds(free, square) == 0 ? COUNT : placed(FREE, board, square));
    }
  }

  private void updateGauges(Board board, int side, AttackMap own, AttackMap enemy) {
    Gauges.read(board, side, own, enemy, levels);
    for (int gauge = 0; gauge < Gauges.COUNT; gauge++) {
      int place = gauge * Gauges.LEVELS + levels[gauge];
      int input = PLACED + place / DARKS * 2 * DARKS + side * DARKS + place % DARKS;
      int slot = GAUGE_SLOTS + 2 * gauge + side;
      if (input != slots[slot]) {
        set(slot, input);
      }
    }
  }

  private static int placed(int state, Board board, int square) {
    return (state * PIECES + board.pieceAt(square) - Piece.of(Piece.PAWN, Piece.LIGHT)) * 64
        + square;
  }

  private void set(int slot, int input) {
    changes[nextGoing] = slots[slot];
    nextGoing += slots[slot] == COUNT ? 0 : 2;
    changes[nextComing] = input;
    nextComing += input == COUNT ? 0 : 2;
    slots[slot] = input;
  }

  /** Remembers a bitboard, and returns where it differs from the one before. */
  private long replace(int index, long bitboard) {
    long changed = bitboards[index] ^ bitboard;
    bitboards[index] = bitboard;
    return changed;
  }
}
