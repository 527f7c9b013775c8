package dev.plywood.arena.games.schmess.train;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.games.schmess.SchmessGame;
import dev.plywood.arena.train.Learner;
import dev.plywood.arena.train.Tensor;
import dev.plywood.arena.train.Trainee;
import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.engine.Network;
import dev.plywood.schmess.engine.Trace;
import dev.plywood.schmess.engine.Weights;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.search.Limits;
import dev.plywood.search.Score;
import dev.plywood.search.weights.Kernels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Trains the Schmess evaluation, from openings of a few random moves. */
public final class SchmessTrainee implements Trainee<Board> {
  private static final int RESIGN_SCORE = 700;

  private static final int MIN_OPENING_PLIES = 4;
  private static final int MAX_OPENING_PLIES = 11;
  private static final int MAX_OPENING_LEAD = 250;

  /** Shuffling for longer than this teaches nothing. */
  private static final int DRAW_PLIES = 40;

  /** A score fades as a game stands still, and so stops being what the evaluation should give. */
  private static final int FRESH_PLIES = 24;

  /** Whether an evaluation can learn from a position in which the search chose this move. */
  static boolean isCalm(Board board, int move, int score) {
    return Move.isQuiet(move)
        && !Score.isDecisive(score)
        && board.quietPlies() < FRESH_PLIES
        && !board.isKingAttacked(Piece.LIGHT)
        && !board.isKingAttacked(Piece.DARK)
        && Trace.usesWeights(board);
  }

  @Override
  public float scale() {
    return Network.SCORE_UNIT;
  }

  @Override
  public float lambda() {
    return 0.75f;
  }

  @Override
  public Schedule schedule() {
    return new Schedule(300, 100_000, 1, 0.5f, 0.9f);
  }

  @Override
  public int resignScore() {
    return RESIGN_SCORE;
  }

  @Override
  public Map<String, int[]> standardWeights() {
    return Weights.standardArrays();
  }

  @Override
  public Searcher<Board> player(Map<String, int[]> weights) {
    Engine engine = Engine.tournament(1, 1, new Weights(weights));
    return new Searcher<>(engine::newGame, engine::search);
  }

  @Override
  public Board position(GameState state) {
    return SchmessGame.board(state);
  }

  @Override
  public GameState start(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    GameState state = new GameState(SchmessGame.USUAL);
    Board board = position(state);
    int[] moves = new int[board.maxMoves()];
    for (int left = random.nextInt(MIN_OPENING_PLIES, MAX_OPENING_PLIES + 1); left > 0; ) {
      int move = moves[random.nextInt(board.moves(moves))];
      board.make(move);
      boolean isCheck = board.isKingAttacked(Piece.LIGHT) || board.isKingAttacked(Piece.DARK);
      board.unmake(move);
      if (!isCheck) {
        state.play(move);
        left--;
      }
    }
    return state;
  }

  @Override
  public boolean isFair(Board opening, Searcher<Board> judge) {
    Limits glance = Limits.builder().depth(3).build();
    return Math.abs(judge.search().apply(opening, glance).score()) <= MAX_OPENING_LEAD;
  }

  @Override
  public boolean isDrawn(GameState state) {
    Board board = position(state);
    return board.quietPlies() >= DRAW_PLIES
        || board.isRepeated(8)
        || Long.bitCount(board.occupied()) == 2;
  }

  @Override
  public Learner<Board, ?> learner(Map<String, int[]> start) {
    int width = Network.width(start);
    return width == 0 ? new TermLearner(start) : new NetworkLearner(start, width);
  }

  @Override
  public int widthStep() {
    return Kernels.ACCUMULATOR_STEP;
  }

  @Override
  public Learner<Board, ?> newNetwork(Map<String, int[]> start, int width) {
    Map<String, int[]> arrays = new LinkedHashMap<>(start);
    int old = Network.width(start);
    if (old > 0 && old < width) {
      arrays.computeIfPresent(Network.ROWS, (name, rows) -> Tensor.padRows(rows, old, width));
      arrays.computeIfPresent(Network.OUTPUTS, (name, rows) -> Tensor.padRows(rows, old, width));
    } else {
      arrays.keySet().removeAll(List.of(Network.ROWS, Network.OUTPUTS, Network.BIASES));
    }
    return new NetworkLearner(arrays, width);
  }
}
