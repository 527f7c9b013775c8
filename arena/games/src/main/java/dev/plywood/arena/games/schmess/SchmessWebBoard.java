package dev.plywood.arena.games.schmess;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.web.WebBoard;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;
import java.util.List;
import java.util.stream.IntStream;

/** Schmess on the page. */
final class SchmessWebBoard implements WebBoard {
  /**
   * A position.
   *
   * @param squares a FEN letter or a dot for each square, from a1 and b1 to h8
   * @param attacked the squares of kings that are under attack
   */
  private record Picture(String squares, List<String> attacked) {}

  @Override
  public Record picture(GameState state) {
    Board board = SchmessGame.board(state);
    StringBuilder squares = new StringBuilder(".".repeat(Long.SIZE));
    for (long left = board.occupied(); left != 0; left &= left - 1) {
      int square = Square.first(left);
      squares.setCharAt(square, Piece.letter(board.pieceAt(square)));
    }
    List<String> attacked =
        IntStream.of(Piece.LIGHT, Piece.DARK)
            .filter(side -> !board.isOver() && board.isKingAttacked(side))
            .mapToObj(side -> Square.name(board.king(side)))
            .toList();
    return new Picture(squares.toString(), attacked);
  }

  @Override
  public String write(GameState state, int move) {
    return San.write(SchmessGame.board(state), move);
  }

  @Override
  public int read(GameState state, String text) {
    String squares = text.strip().replace("-", "");
    boolean isAlgebraic =
        !squares.matches("(?i)[a-h][1-8] *[a-h][1-8].?") && San.looksLike(squares);
    return isAlgebraic
        ? San.read(SchmessGame.board(state), squares)
        : state.position().parseMove(squares);
  }
}
