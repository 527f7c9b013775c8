package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/** Counts into each side's sums the terms that the pawns and kings alone do not decide. */
final class TermCounter {
  private final TermSums light;
  private final TermSums dark;
  final AttackMap byLight = new AttackMap();
  final AttackMap byDark = new AttackMap();

  TermCounter(TermSums light, TermSums dark) {
    this.light = light;
    this.dark = dark;
  }

  /** Counts them all. */
  void countAll(Board board) {
    byLight.findAll(board, Piece.LIGHT);
    byDark.findAll(board, Piece.DARK);
    countAll(board, Piece.LIGHT, byLight, byDark, light);
    countAll(board, Piece.DARK, byDark, byLight, dark);
  }

  /** Counts only those that need no piece's attacks, which takes a fraction of the time. */
  void countPlacement(Board board) {
    byLight.findPawnAndKingAttacks(board, Piece.LIGHT);
    byDark.findPawnAndKingAttacks(board, Piece.DARK);
    countPlacement(board, Piece.LIGHT, byLight, byDark, light);
    countPlacement(board, Piece.DARK, byDark, byLight, dark);
  }

  private static void countAll(
      Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    countPlacement(board, side, own, enemy, sums);
    PieceTerms.countActivity(board, side, own, sums);
    SpaceTerms.count(board, side, own, enemy, sums);
    ThreatTerms.count(board, side, own, enemy, sums);
    KingTerms.count(board, side, own, enemy, sums);
  }

  private static void countPlacement(
      Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    sums.add(Terms.TEMPO, 1 ^ side ^ board.side());
    PieceTerms.countPlaces(board, side, sums);
    PawnTerms.countAdvance(board, side, own, enemy, sums);
  }
}
