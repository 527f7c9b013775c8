package dev.plywood.schmess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TacticsTest {
  @Test
  void theGuardForeseesExactlyWhichMovesExposeOrAttackAKing() {
    Legality legality = new Legality();
    for (Board board : Positions.random(30)) {
      int side = board.side();
      if (board.isKingAttacked(side ^ 1)) {
        continue;
      }
      for (int move : Positions.moves(board)) {
        boolean safe = legality.isSafe(board, move);
        boolean attacks = Legality.attacksKing(board, move);
        board.make(move);
        assertThat(safe).isEqualTo(!board.isKingAttacked(side));
        assertThat(attacks).isEqualTo(board.isKingAttacked(side ^ 1));
        board.unmake(move);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "k7/8/8/3p4/8/8/8/K2R4 w,     d1d5, 100",
    "k7/8/4p3/3p4/8/8/8/K2R4 w,   d1d5, -400",
    "k2r4/8/8/3p4/8/8/3R4/K2R4 w, d2d5, 100",
    "8/8/4k3/3p4/8/8/3R4/K2R4 w,  d2d5, 100",
    "8/8/4k3/3p4/8/8/8/K2R4 w,    d1d5, -400",
    "k7/8/4p3/8/8/2N5/8/K7 w,     c3d5, -320",
    "k6r/4P3/8/8/8/8/8/K7 w,      e7e8, -100"
  })
  void anExchangeIsWorthWhatBestPlayOnItsSquareGives(String fen, String text, int worth) {
    Board board = Fen.parse(fen);
    assertThat(Exchange.reaches(board, board.parseMove(text), worth)).isTrue();
    assertThat(Exchange.reaches(board, board.parseMove(text), worth + 1)).isFalse();
  }
}
