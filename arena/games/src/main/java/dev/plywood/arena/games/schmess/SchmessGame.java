package dev.plywood.arena.games.schmess;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.schmess.train.SchmessTrainee;
import dev.plywood.schmess.console.Diagram;
import dev.plywood.schmess.engine.Weights;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.search.Game;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    return new SchmessEvaluation(Weights.standard()).analysis(state);
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    return new SchmessEvaluation(Weights.standard()).engine(level, seed, megabytes);
  }

  @Override
  public Evaluation withWeights(Map<String, int[]> weights) {
    if (Collections.disjoint(weights.keySet(), Weights.standardArrays().keySet())) {
      throw new IllegalArgumentException("these are not weights for schmess");
    }
    return new SchmessEvaluation(new Weights(weights));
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
