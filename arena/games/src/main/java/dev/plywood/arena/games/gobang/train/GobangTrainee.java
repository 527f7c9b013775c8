package dev.plywood.arena.games.gobang.train;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.train.Learner;
import dev.plywood.arena.train.Tensor;
import dev.plywood.arena.train.Trainee;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.Weights;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Limits;
import dev.plywood.search.Score;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Trains gobang's network, from openings of a few random stones anywhere on the board. */
public final class GobangTrainee implements Trainee<Board> {
  private static final int[] SIZES = {11, 13, 15, 15, 15, 15, 15, 15, 15, 20};
  private static final int UNITS = 32;
  private static final int MIN_STONES = 2;
  private static final int MAX_STONES = 7;

  /**
   * Most random openings are won for one side. A tiny search rejects the worst of them, and a
   * larger one the rest.
   */
  private static final Limits GLANCE = Limits.builder().nodes(100).build();

  private static final Limits LOOK = Limits.builder().nodes(1500).build();
  private static final int FAIR_SCORE = 150;

  /** A game that fills this share of the board has nothing left to teach. */
  private static final double FULL = 0.5;

  @Override
  public float scale() {
    return Network.SCORE_UNIT;
  }

  @Override
  public Schedule schedule() {
    return new Schedule(700, 100_000, 2, 0.4f, 0.8f);
  }

  /** Only a proven win is called: how to turn an advantage into one is most of what is learned. */
  @Override
  public int resignScore() {
    return Score.MAX_ESTIMATE;
  }

  @Override
  public Map<String, int[]> standardWeights() {
    return Weights.standardArrays();
  }

  @Override
  public Searcher<Board> player(Map<String, int[]> weights) {
    Engine engine =
        Engine.builder().weights(new Weights(weights)).tableMegabytes(2).unvaried().build();
    return new Searcher<>(engine::newGame, engine::think);
  }

  @Override
  public Board position(GameState state) {
    return GobangGame.board(state);
  }

  @Override
  public GameState start(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int size = SIZES[random.nextInt(SIZES.length)];
    GameState state = new GameState(new GobangGame(size, false));
    int column = random.nextInt(size);
    int row = random.nextInt(size);
    int reach = random.nextInt(2, 5);
    for (int left = random.nextInt(MIN_STONES, MAX_STONES + 1); left > 0; ) {
      int point =
          Board.point(
              column + random.nextInt(-reach, reach + 1), row + random.nextInt(-reach, reach + 1));
      if (position(state).stoneAt(point) == Board.EMPTY) {
        state.play(point);
        left--;
      }
    }
    return state;
  }

  @Override
  public boolean isFair(Board opening, Searcher<Board> judge) {
    return Math.abs(judge.search().apply(opening, GLANCE).score()) < 2 * FAIR_SCORE
        && Math.abs(judge.search().apply(opening, LOOK).score()) < FAIR_SCORE;
  }

  @Override
  public boolean isDrawn(GameState state) {
    Board board = position(state);
    return board.maxPliesLeft() < board.maxMoves() * (1 - FULL);
  }

  @Override
  public Learner<Board, ?> learner(Map<String, int[]> start) {
    return new GobangLearner(start, Network.width(start), Network.units(start));
  }

  @Override
  public int widthStep() {
    return Network.BLOCK;
  }

  @Override
  public Learner<Board, ?> newNetwork(Map<String, int[]> start, int width) {
    int old = Network.width(start);
    if (!start.containsKey(Network.OUTPUT) || old >= width) {
      return new GobangLearner(Map.of(), width, UNITS);
    }
    Map<String, int[]> arrays = new LinkedHashMap<>(start);
    for (String name : List.of(Network.WINDOWS, Network.SURROUNDINGS)) {
      arrays.computeIfPresent(name, (key, rows) -> Tensor.padRows(rows, old, width));
    }
    for (String name : List.of(Network.HIDDEN, Network.SITUATIONS)) {
      arrays.computeIfPresent(name, (key, rows) -> widenHidden(rows, old, width));
    }
    return new GobangLearner(arrays, width, Network.units(start));
  }

  /** Each hidden unit has a row for the mover's pool, one for the opponent's, and then its bias. */
  private static int[] widenHidden(int[] hidden, int width, int wider) {
    // With its bias padded to a third row, all of a unit's rows can be widened alike.
    int[] rows = Tensor.padRows(Tensor.padRows(hidden, 2 * width + 1, 3 * width), width, wider);
    return IntStream.range(0, rows.length)
        .filter(i -> i % (3 * wider) <= 2 * wider)
        .map(i -> rows[i])
        .toArray();
  }
}
