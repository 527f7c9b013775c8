package dev.plywood.schmess.rules;

import dev.plywood.search.Position;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A Schmess position and the moves that led to it. The game is over once a king is captured or the
 * side to move cannot move at all.
 */
public final class Board implements Position {
  /** Between two machines, this many plies with no capture or pawn move end the game drawn. */
  public static final int DRAW_PLIES = 200;

  /** No side has over 16 pieces, and no piece over 27 moves. */
  public static final int MAX_MOVES = 16 * 27;

  /** Zobrist keys: a random number for each piece on each square. */
  private static final long[] KEYS = new long[16 * 64];

  private static final long DARK_KEY;

  static {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 64; i < KEYS.length; i++) {
      KEYS[i] = random.nextLong();
    }
    DARK_KEY = random.nextLong();
  }

  // One bitboard for each kind of piece and each side, and the same again by square.
  private final long[] kinds = new long[Piece.KING + 1];
  private final long[] sides = new long[2];
  private final byte[] squares = new byte[64];

  private int side;
  private long key;
  private int quietPlies;

  // What each move so far overwrote.
  private long[] earlierKeys = new long[8];
  private int[] earlierQuietPlies = new int[8];
  private int played;

  /** An empty board with light to move. */
  Board() {}

  /** The usual set-up. */
  public static Board start() {
    return Fen.parse(Fen.START);
  }

  /** An independent board with the same position and past. */
  public Board copy() {
    Board copy = new Board();
    System.arraycopy(kinds, 0, copy.kinds, 0, kinds.length);
    System.arraycopy(sides, 0, copy.sides, 0, sides.length);
    System.arraycopy(squares, 0, copy.squares, 0, squares.length);
    copy.side = side;
    copy.key = key;
    copy.quietPlies = quietPlies;
    copy.earlierKeys = earlierKeys.clone();
    copy.earlierQuietPlies = earlierQuietPlies.clone();
    copy.played = played;
    return copy;
  }

  /** The piece on a square, or {@link Piece#NONE}. */
  public int pieceAt(int square) {
    return squares[square];
  }

  public long pieces(int kind, int owner) {
    return kinds[kind] & sides[owner];
  }

  /** Both sides' pieces of a kind. */
  public long pieces(int kind) {
    return kinds[kind];
  }

  public long army(int owner) {
    return sides[owner];
  }

  /** A side's pieces other than its pawns and king. */
  public long officers(int owner) {
    return sides[owner] & ~kinds[Piece.PAWN] & ~kinds[Piece.KING];
  }

  public long occupied() {
    return sides[Piece.LIGHT] | sides[Piece.DARK];
  }

  public boolean hasKing(int owner) {
    return pieces(Piece.KING, owner) != 0;
  }

  /** The square of a king that is still on the board. */
  public int king(int owner) {
    return Square.first(pieces(Piece.KING, owner));
  }

  /** Plies since the last capture or pawn move. */
  public int quietPlies() {
    return quietPlies;
  }

  /** Sets up a position: puts a piece, or {@link Piece#NONE}, in place of whatever is there. */
  public void put(int square, int piece) {
    if (squares[square] != Piece.NONE) {
      toggle(squares[square], square);
    }
    if (piece != Piece.NONE) {
      toggle(piece, square);
    }
    squares[square] = (byte) piece;
  }

  /** Takes a side's whole army off the board, as the capture of its king does for show. */
  public void disband(int owner) {
    while (army(owner) != 0) {
      put(Square.first(army(owner)), Piece.NONE);
    }
  }

  void setUp(int mover, int quiet) {
    key ^= mover == side ? 0 : DARK_KEY;
    side = mover;
    quietPlies = quiet;
  }

  @Override
  public int maxMoves() {
    return MAX_MOVES;
  }

  @Override
  public int moves(int[] buffer) {
    return isKingCaptured() ? 0 : Moves.generate(this, ~army(side), ~army(side), buffer);
  }

  @Override
  public void make(int move) {
    remember();
    int piece = Move.piece(move);
    int captured = Move.captured(move);
    int arriving = Move.arriving(move);
    if (captured != Piece.NONE) {
      toggle(captured, Move.to(move));
    }
    toggle(piece, Move.from(move));
    toggle(arriving, Move.to(move));
    squares[Move.from(move)] = Piece.NONE;
    squares[Move.to(move)] = (byte) arriving;
    quietPlies = captured != Piece.NONE || Piece.kind(piece) == Piece.PAWN ? 0 : quietPlies + 1;
  }

  @Override
  public void unmake(int move) {
    int captured = Move.captured(move);
    flip(squares[Move.to(move)], Move.to(move));
    flip(Move.piece(move), Move.from(move));
    if (captured != Piece.NONE) {
      flip(captured, Move.to(move));
    }
    squares[Move.from(move)] = (byte) Move.piece(move);
    squares[Move.to(move)] = (byte) captured;
    unpass();
  }

  /** Hands over the turn, which the rules forbid but a search may try. */
  public void pass() {
    remember();
    quietPlies++;
  }

  /** Takes back a {@link #pass}. */
  public void unpass() {
    played--;
    side ^= 1;
    key = earlierKeys[played];
    quietPlies = earlierQuietPlies[played];
  }

  @Override
  public int side() {
    return side;
  }

  @Override
  public boolean isOver() {
    // A king with room to step settles it nearly always, and saves counting moves.
    return isKingCaptured()
        || ((Attacks.king(king(side)) & ~army(side)) == 0 && Moves.count(this) == 0);
  }

  /** Who won a game that {@linkplain #isOver is over}. */
  public int winner() {
    return hasKing(side ^ 1) ? side ^ 1 : side;
  }

  public boolean isKingCaptured() {
    return !hasKing(Piece.LIGHT) || !hasKing(Piece.DARK);
  }

  /** Whether this side's king is on the board and attacked. */
  public boolean isKingAttacked(int owner) {
    return hasKing(owner) && attackers(king(owner), owner ^ 1, occupied()) != 0;
  }

  /** The pieces of side {@code by} that attack a square if only {@code occupied} block them. */
  public long attackers(int square, int by, long occupied) {
    long found =
        (Attacks.pawn(by ^ 1, square) & kinds[Piece.PAWN])
            | (Attacks.knight(square) & kinds[Piece.KNIGHT])
            | (Attacks.king(square) & kinds[Piece.KING]);
    long diagonal = diagonalSliders(by) & Attacks.diagonals(square);
    long straight = straightSliders(by) & Attacks.straights(square);
    found |= diagonal == 0 ? 0 : Attacks.bishop(square, occupied) & diagonal;
    found |= straight == 0 ? 0 : Attacks.rook(square, occupied) & straight;
    return found & sides[by];
  }

  /** Bishops and queens. */
  public long diagonalSliders(int owner) {
    return (kinds[Piece.BISHOP] | kinds[Piece.QUEEN]) & sides[owner];
  }

  /** Rooks and queens. */
  public long straightSliders(int owner) {
    return (kinds[Piece.ROOK] | kinds[Piece.QUEEN]) & sides[owner];
  }

  /** Whether this position also stood on the board at least {@code plies} plies ago. */
  public boolean isRepeated(int plies) {
    int reach = Math.min(Math.min(quietPlies, played), DRAW_PLIES);
    for (int back = Math.max(4, plies + (plies & 1)); back <= reach; back += 2) {
      if (earlierKeys[played - back] == key) {
        return true;
      }
    }
    return false;
  }

  @Override
  public long key() {
    return key;
  }

  @Override
  public String notation(int move) {
    return Move.text(move);
  }

  @Override
  public int parseMove(String text) {
    return MoveParser.parse(this, text);
  }

  /** The position in FEN. */
  @Override
  public String toString() {
    return Fen.format(this);
  }

  private void remember() {
    if (played == earlierKeys.length) {
      earlierKeys = Arrays.copyOf(earlierKeys, 2 * played);
      earlierQuietPlies = Arrays.copyOf(earlierQuietPlies, 2 * played);
    }
    earlierKeys[played] = key;
    earlierQuietPlies[played++] = quietPlies;
    side ^= 1;
    key ^= DARK_KEY;
  }

  private void toggle(int piece, int square) {
    flip(piece, square);
    key ^= KEYS[64 * piece + square];
  }

  private void flip(int piece, int square) {
    kinds[Piece.kind(piece)] ^= 1L << square;
    sides[Piece.side(piece)] ^= 1L << square;
  }
}
