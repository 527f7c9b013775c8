package dev.plywood.arena.games.schmess;

import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.schmess.train.SchmessTrainee;
import dev.plywood.schmess.console.Diagram;
import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.schmess.rules.Move;
import dev.plywood.search.Game;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/**
 * Schmess, which is chess won by capturing the king.
 *
 * @param setup the starting position as FEN, or the empty string for the usual one
 */
public record SchmessGame(String setup) implements ArenaGame {
  /** The usual starting position. */
  public static final SchmessGame USUAL = new SchmessGame("");

  /** The board of a game of Schmess, which is only to be read. */
  public static Board board(GameState state) {
    return (Board) state.position();
  }

  @Override
  public String name() {
    return "schmess";
  }

  @Override
  public List<String> sides() {
    return List.of("Light", "Dark");
  }

  @Override
  public String setupHelp() {
    return "Schmess's FEN";
  }

  @Override
  public SchmessGame withSetup(String text) {
    String fen = text.isBlank() ? Fen.START : Fen.format(Fen.parse(text));
    return fen.equals(Fen.START) ? USUAL : new SchmessGame(fen);
  }

  @Override
  public int size() {
    return 8;
  }

  @Override
  public Board start() {
    return setup.isEmpty() ? Board.start() : Fen.parse(setup);
  }

  @Override
  public GameState opening(String line) {
    return new SchmessBook(this).read(line);
  }

  @Override
  public Verdict verdict(GameState finished) {
    Board board = board(finished);
    return loss(board.winner() ^ 1, board.isKingCaptured() ? "lost its king" : "has no move");
  }

  /**
   * Ends the game as soon as a king's capture is certain. An engine that plays it as chess with an
   * ordinary king has no move to offer from then on, and may crash if it is asked for one.
   */
  @Override
  public Optional<Verdict> adjudication(GameState unfinished) {
    Board board = board(unfinished);
    int mover = board.side();
    if (board.isKingAttacked(mover ^ 1)) {
      return Optional.of(loss(mover ^ 1, "left its king to be captured"));
    } else if (board.quietPlies() >= Board.DRAW_PLIES) {
      return Optional.of(
          Verdict.tie(Board.DRAW_PLIES + " plies passed with no capture or pawn move"));
    }
    return Arrays.stream(unfinished.legalMoves()).allMatch(move -> exposesKing(board, move))
        ? Optional.of(loss(mover, "cannot save its king"))
        : Optional.empty();
  }

  /** Whether the mover's king could be captured after this move. */
  static boolean exposesKing(Board board, int move) {
    int mover = board.side();
    board.make(move);
    boolean attacked = board.isKingAttacked(mover);
    board.unmake(move);
    return attacked;
  }

  private Verdict loss(int loser, String why) {
    return Verdict.win(loser ^ 1, sides().get(loser) + " " + why);
  }

  @Override
  public String picture(GameState state) {
    return Diagram.of(board(state)).stripTrailing();
  }

  @Override
  public Game<Board> analysis(GameState state) {
    Engine engine = Engine.tournament(1, 1);
    return new Analysis<>(
        board(state).copy()::copy,
        (board, ply) -> {
          if (board.isOver()) {
            return board.winner() == board.side() ? Score.winAt(ply) : Score.lossAt(ply);
          }
          return engine.evaluate(board);
        });
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    Engine engine = Engine.tournament(new Random(seed), megabytes);
    return turn ->
        reply(
            engine.search(
                board(turn.state()),
                turn.limits(level),
                soFar -> turn.progress().accept(reply(soFar))));
  }

  private static Reply reply(Result result) {
    return Reply.of(
        result,
        result.line().stream().map(Move::text).toList(),
        score -> String.format(Locale.ROOT, "%+.2f pawns", score / 100.0));
  }

  @Override
  public List<Capability> capabilities() {
    return List.of(
        UciPlayer.EITHER,
        UciPlayer.CHESS,
        UciPlayer.SCHMESS,
        new Pgn(),
        new SchmessWebBoard(),
        new SchmessTreeHints(),
        new SchmessTrainee(),
        new SchmessCourse());
  }
}
