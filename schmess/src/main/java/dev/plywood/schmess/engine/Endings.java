package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/**
 * What material alone says about an ending. A king with no safe move is captured, so stalemate
 * wins: two knights beat a lone king, and a rook's pawn is as good as any other.
 */
final class Endings {
  /** The scale of a score that stands as it is. */
  static final int FULL_SCALE = 16;

  /** A won ending outscores nearly any position that still has to be won. */
  private static final int WON = 2000;

  // How a hunt for a lone king is judged: by its room, its distance from the edge and the gap
  // between the kings.
  private static final int PER_SQUARE_OF_ROOM = 10;
  private static final int PER_STEP_TO_CORNER = 20;
  private static final int PER_STEP_BETWEEN_KINGS = 30;

  // A pawn gains less by a step than it loses by leaving its king behind.
  private static final int PER_RANK = 30;
  private static final int PER_STEP_FROM_ESCORT = 50;

  private Endings() {}

  /** Whether this side faces a lone king, with pieces enough to corner it. */
  static boolean isHunting(Board board, int side) {
    return Long.bitCount(board.army(side ^ 1)) == 1
        && force(board, side) >= Material.value(Piece.ROOK);
  }

  /** The hunter's score. Its slope leads to the capture even for a shallow search. */
  static int huntScore(Board board, int side) {
    int prey = board.king(side ^ 1);
    int king = board.king(side);
    int fromCentre = Math.abs(2 * Square.file(prey) - 7) + Math.abs(2 * Square.rank(prey) - 7);
    int gap =
        Math.abs(Square.file(prey) - Square.file(king))
            + Math.abs(Square.rank(prey) - Square.rank(king));
    return WON
        + Material.of(board, side)
        + PER_STEP_TO_CORNER * fromCentre / 2
        - PER_STEP_BETWEEN_KINGS * gap
        - PER_SQUARE_OF_ROOM * Long.bitCount(room(board, side ^ 1));
  }

  /** Whether this side has a pawn to bring home against a lone king, and needs it to win. */
  static boolean isEscorting(Board board, int side) {
    return Long.bitCount(board.army(side ^ 1)) == 1
        && board.pieces(Piece.PAWN) != 0
        && !isHunting(board, side);
  }

  /**
   * The escort's score. It keeps a search too shallow to see a pawn's fate from sending it ahead.
   */
  static int escortScore(Board board, int side) {
    int best = Integer.MIN_VALUE;
    for (long set = board.pieces(Piece.PAWN); set != 0; set &= set - 1) {
      int pawn = Square.seenBy(side, Square.first(set));
      int gap = Square.distance(Square.seenBy(side, board.king(side)), pawn + 8);
      best = Math.max(best, PER_RANK * Square.rank(pawn) - PER_STEP_FROM_ESCORT * gap);
    }
    return WON / 2 + Material.of(board, side) + best;
  }

  /** How much of the leader's score to believe, out of {@link #FULL_SCALE}. */
  static int scale(Board board, int leader) {
    if (board.pieces(Piece.PAWN, leader) != 0) {
      return hasOppositeBishopsOnly(board) ? FULL_SCALE / 2 : FULL_SCALE;
    }
    int force = force(board, leader);
    int lead = force - force(board, leader ^ 1);
    if (force <= Material.value(Piece.BISHOP)) {
      return 1;
    }
    if (lead < Material.value(Piece.PAWN)) {
      return FULL_SCALE / 4;
    }
    return lead <= Material.value(Piece.BISHOP) ? FULL_SCALE / 2 : FULL_SCALE;
  }

  private static boolean hasOppositeBishopsOnly(Board board) {
    long pieces = board.officers(Piece.LIGHT) | board.officers(Piece.DARK);
    return Long.bitCount(pieces) == 2
        && pieces == board.pieces(Piece.BISHOP)
        && Long.bitCount(pieces & board.army(Piece.LIGHT)) == 1
        && Long.bitCount(pieces & PieceTerms.DARK_SQUARES) == 1;
  }

  private static int force(Board board, int side) {
    int pawns = Long.bitCount(board.pieces(Piece.PAWN, side));
    return Material.of(board, side) - pawns * Material.value(Piece.PAWN);
  }

  /** The squares that a lone king could walk to if the hunter stood still. */
  private static long room(Board board, int side) {
    long reached = board.army(side);
    long hunters = board.army(side ^ 1);
    long fence = Attacks.pawns(side ^ 1, board.pieces(Piece.PAWN));
    for (long set = hunters & ~board.pieces(Piece.PAWN); set != 0; set &= set - 1) {
      int square = Square.first(set);
      fence |= Attacks.of(Piece.kind(board.pieceAt(square)), square, hunters);
    }
    long before = 0;
    while (reached != before) {
      before = reached;
      long row = reached | Square.beside(reached);
      reached |= (row | row << 8 | row >>> 8) & ~fence;
    }
    return reached;
  }
}
