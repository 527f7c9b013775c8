package dev.plywood.arena.games.schmess;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.game.GameState;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;
import dev.plywood.search.console.Text;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Standard algebraic notation, as in {@code Nbd2}. Schmess has no check, so it is never marked. */
final class San {
  private static final Pattern MOVE =
      Pattern.compile("([NBRQK]?)([a-h]?[1-8]?)[x-]?([a-h][1-8])(=?[QRBNqrbn])?[+#!?]*");

  private San() {}

  static boolean looksLike(String text) {
    return MOVE.matcher(text).matches();
  }

  static String write(Board board, int move) {
    String from = Square.name(Move.from(move));
    String to = Square.name(Move.to(move));
    String capture = Move.captured(move) == Piece.NONE ? "" : "x";
    String letter = letter(move);
    if (letter.isEmpty()) {
      String file = capture.isEmpty() ? "" : from.substring(0, 1);
      return file + capture + to + (Move.isPromotion(move) ? "=Q" : "");
    }
    for (String hint : List.of("", from.substring(0, 1), from.substring(1))) {
      if (candidates(board, letter, hint, to).size() == 1) {
        return letter + hint + capture + to;
      }
    }
    return letter + from + capture + to;
  }

  /** Also reads a move given as two squares. */
  static int read(Board board, String text) {
    Matcher parts = MOVE.matcher(text);
    checkArgument(
        parts.matches(),
        "%s is not a Schmess move%s",
        Text.quote(text),
        text.matches("[O0]-[O0].*") ? ": there is no castling" : "");
    checkArgument(
        parts.group(4) == null || parts.group(4).matches("=?[Qq]"),
        "%s is not a Schmess move: a pawn always becomes a queen",
        Text.quote(text));
    if (parts.group(1).isEmpty() && parts.group(2).length() == 2) {
      return board.parseMove(parts.group(2) + parts.group(3));
    }
    // A pawn that names no file stays on its own.
    boolean push = parts.group(1).isEmpty() && parts.group(2).isEmpty();
    String hint = push ? parts.group(3).substring(0, 1) : parts.group(2);
    List<Integer> found = candidates(board, parts.group(1), hint, parts.group(3));
    if (found.size() > 1) {
      // Chess programs do not tell a piece apart from one that is pinned.
      found = found.stream().filter(move -> !SchmessGame.exposesKing(board, move)).toList();
    }
    if (found.size() != 1) {
      throw new IllegalArgumentException(Text.quote(text) + " is illegal in Schmess, or ambiguous");
    }
    return found.get(0);
  }

  private static List<Integer> candidates(Board board, String letter, String hint, String to) {
    return Arrays.stream(GameState.legalMoves(board))
        .filter(move -> letter(move).equals(letter) && Square.name(Move.to(move)).equals(to))
        .filter(move -> Square.name(Move.from(move)).contains(hint))
        .boxed()
        .toList();
  }

  private static String letter(int move) {
    int kind = Piece.kind(Move.piece(move));
    return kind == Piece.PAWN ? "" : String.valueOf(Piece.letter(Piece.of(kind, Piece.LIGHT)));
  }
}
