package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.search.Position;

/** A board as one search thread holds it, with an evaluation of its own. */
public class SearchBoard implements Position {
  /** The salt that stands for no random term. */
  static final long NO_SALT = 0;

  /** The random term runs from -8 to 7. */
  private static final int NOISE_BITS = 4;

  // While nothing is captured and no pawn moves, the score soon starts to fade, by a 32nd every 8
  // plies, down to a quarter. So the side that is ahead looks for progress.
  private static final int PATIENT_PLIES = 16;
  private static final int PLIES_PER_FADE = 8;
  private static final int FADES = 32;
  static final int MAX_FADES = 24;

  /** Multiplying by this stirs every bit of a number into the top ones. */
  static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Weights weights;
  private final Evaluation evaluation;
  private Board board;
  private long salt;

  SearchBoard(Weights weights, Board board, long salt) {
    this(weights, new FullEvaluation(weights, weights.network), board, salt);
  }

  SearchBoard(Weights weights, Evaluation evaluation, Board board, long salt) {
    this.weights = weights;
    this.board = board;
    this.salt = salt;
    this.evaluation = evaluation;
  }

  /** Moves on to another position, with a salt that decides each position's random term. */
  void reset(Board root, long newSalt) {
    board = root;
    salt = newSalt;
  }

  SearchBoard copy() {
    return new SearchBoard(weights, board.copy(), salt);
  }

  Board board() {
    return board;
  }

  /** The utility of the position. */
  public int score(int ply) {
    if (board.isOver()) {
      return Material.outcome(board, ply);
    }
    int draw = drawScore();
    int lead = evaluation.estimate(board, draw) - draw;
    // A hash of the key, unlike a fresh random number, is the same each time the table meets it.
    int noise = salt == NO_SALT ? 0 : (int) ((key() * GOLDEN_RATIO) >> (64 - NOISE_BITS));
    return draw + lead * (FADES - fades()) / FADES + noise;
  }

  /** What a game that goes nowhere is worth to the side to move. */
  int drawScore() {
    return 0;
  }

  int fades() {
    return Math.min(Math.max(0, board.quietPlies() - PATIENT_PLIES) / PLIES_PER_FADE, MAX_FADES);
  }

  /** Covers all that the score depends on, so that the table never holds a stale one. */
  @Override
  public long key() {
    return board.key() ^ salt ^ fades() * GOLDEN_RATIO;
  }

  @Override
  public void make(int move) {
    board.make(move);
  }

  @Override
  public void unmake(int move) {
    board.unmake(move);
  }

  @Override
  public int maxMoves() {
    return board.maxMoves();
  }

  @Override
  public int moves(int[] buffer) {
    return board.moves(buffer);
  }

  @Override
  public int side() {
    return board.side();
  }

  @Override
  public boolean isOver() {
    return board.isOver();
  }

  @Override
  public String notation(int move) {
    return board.notation(move);
  }
}
