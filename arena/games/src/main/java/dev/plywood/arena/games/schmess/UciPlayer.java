package dev.plywood.arena.games.schmess;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.players.Protocol;
import dev.plywood.arena.players.UgiPlayer;
import dev.plywood.arena.process.Launch;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * An engine that speaks UCI, kept running between games. An ordinary chess engine can play too: it
 * is given positions with no right to castle or take en passant, and the moves to choose from.
 */
final class UciPlayer extends UgiPlayer {
  /**
   * Tells a Schmess engine from a chess engine by its name. One without a name is taken to know
   * Schmess.
   */
  static final Protocol EITHER =
      protocol("uci", id -> !id.isEmpty() && !id.toLowerCase(Locale.ROOT).contains("schmess"));

  static final Protocol CHESS = protocol("chess", id -> true);
  static final Protocol SCHMESS = protocol("schmess", id -> false);

  /** Told of 100 quiet plies, a chess engine scores every line as a draw and gives pieces away. */
  private static final int MAX_PLIES_SENT = 20;

  /** Tells from the name that an engine gives whether it knows only chess. */
  private final Predicate<String> isChessEngine;

  private UciPlayer(Launch launch, Map<String, String> options, Predicate<String> isChessEngine) {
    super("uci", List.of("w", "b"), launch, options);
    this.isChessEngine = isChessEngine;
  }

  private static Protocol protocol(String name, Predicate<String> isChessEngine) {
    return new Protocol(
        name,
        program -> true,
        Optional.of("Threads"),
        (launch, options) -> new UciPlayer(launch, options, isChessEngine));
  }

  /**
   * A chess engine gets the position after the last pawn move or capture, so that it sees no chance
   * of en passant, and then the latest moves since, so that it still sees repetitions.
   */
  @Override
  protected String position(GameState state) {
    boolean playsChess = isChessEngine.test(name());
    List<String> moves = state.moves();
    int quiet = Math.min(SchmessGame.board(state).quietPlies(), MAX_PLIES_SENT);
    int since = playsChess ? Math.min(moves.size(), quiet) : moves.size();
    int base = moves.size() - since;
    Board board = SchmessGame.board(state.upTo(base));
    String counters = (playsChess ? 0 : board.quietPlies()) + " " + (base / 2 + 1);
    String fen = Fen.format(board).replaceFirst("\\d+ 1$", counters);
    return (playsChess || !state.game().setup().isEmpty() ? "fen " + fen : "startpos")
        + moves(moves.subList(base, moves.size()));
  }

  /**
   * A chess engine chooses among the moves that both games allow. There is always one, since the
   * referee ends a game in which the king cannot be saved.
   */
  @Override
  protected String choices(GameState state) {
    Board board = SchmessGame.board(state);
    return !isChessEngine.test(name())
        ? ""
        : " searchmoves "
            + Arrays.stream(state.legalMoves())
                .filter(move -> !SchmessGame.exposesKing(board, move))
                .mapToObj(board::notation)
                .collect(Collectors.joining(" "));
  }
}
