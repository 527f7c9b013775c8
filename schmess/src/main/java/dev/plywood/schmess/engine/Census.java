package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/** Counts into each side's tally the terms that the pawns and kings alone do not decide. */
final class Census {
  private final Tally light;
  private final Tally dark;
  private final Coverage byLight = new Coverage();
  private final Coverage byDark = new Coverage();

  Census(Tally light, Tally dark) {
    this.light = light;
    this.dark = dark;
  }

  /** Counts them all. */
  void countPlay(Board board) {
    byLight.survey(board, Piece.LIGHT);
    byDark.survey(board, Piece.DARK);
    countPlay(board, Piece.LIGHT, byLight, byDark, light);
    countPlay(board, Piece.DARK, byDark, byLight, dark);
  }

  /** Counts only those that need no piece's attacks, which takes a fraction of the time. */
  void countPosture(Board board) {
    byLight.glance(board, Piece.LIGHT);
    byDark.glance(board, Piece.DARK);
    countPosture(board, Piece.LIGHT, byLight, byDark, light);
    countPosture(board, Piece.DARK, byDark, byLight, dark);
  }

  private static void countPlay(Board board, int side, Coverage own, Coverage enemy, Tally tally) {
    countPosture(board, side, own, enemy, tally);
    PieceTerms.countActivity(board, side, own, tally);
    RoomTerms.count(board, side, own, enemy, tally);
    ThreatTerms.count(board, side, own, enemy, tally);
    KingTerms.count(board, side, own, enemy, tally);
  }

  private static void countPosture(
      Board board, int side, Coverage own, Coverage enemy, Tally tally) {
    tally.add(Terms.TEMPO, 1 ^ side ^ board.side());
    PieceTerms.countPlaces(board, side, tally);
    PawnTerms.countAdvance(board, side, own, enemy, tally);
  }
}
