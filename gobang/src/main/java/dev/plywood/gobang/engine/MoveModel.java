package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.weights.WeightText;
import java.util.Arrays;
import java.util.Map;

/**
 * The linear part of the guess at which move a search would choose. A move's logit is what the
 * {@link Network}'s policy head gives it, plus a weight for each of its four windows and for each
 * of its features. Its chance is proportional to e to that power.
 */
public final class MoveModel {
  /** The array of weights: those of the kinds of window, and then those of the features. */
  public static final String ARRAY = "moves";

  /** How many features a move has. */
  public static final int FEATURES = 4;

  /** A logit of 1.0. */
  public static final int UNIT = 256;

  /** Distances from an earlier move are told apart up to this many columns and rows. */
  private static final int FAR = 5;

  private static final int DISTANCES = (FAR + 1) * (FAR + 1);
  private static final int OPPOSING = Threat.COMBINATIONS;
  private static final int FROM_LAST = 2 * Threat.COMBINATIONS;
  private static final int FROM_OWN = FROM_LAST + DISTANCES;
  private static final int PER_SITUATION = FROM_OWN + DISTANCES;

  /** How many weights there are. */
  public static final int SIZE = WindowKind.COUNT + SearchBoard.SITUATIONS * PER_SITUATION;

  private static final int DISTANCE_MASK = 4095;

  /** By the difference of two points: a number for how they lie to each other, 0 if far apart. */
  private static final byte[] DISTANCE = new byte[DISTANCE_MASK + 1];

  static {
    for (int rows = -FAR; rows <= FAR; rows++) {
      for (int columns = -FAR; columns <= FAR; columns++) {
        int longer = Math.max(Math.abs(rows), Math.abs(columns));
        int shorter = Math.min(Math.abs(rows), Math.abs(columns));
        DISTANCE[(rows * Board.STRIDE + columns) & DISTANCE_MASK] =
            (byte) (longer * (FAR + 1) + shorter);
      }
    }
  }

  /** By mover and kind of window. */
  private final int[][] windowWeights = new int[2][WindowKind.COUNT + 1];

  private final int[] featureWeights;

  MoveModel(Map<String, int[]> arrays) {
    int[] weights = WeightText.array(arrays, ARRAY, SIZE);
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      windowWeights[Board.DARK][kind] = weights[kind];
      windowWeights[Board.LIGHT][WindowKind.swapColours(kind)] = weights[kind];
    }
    featureWeights = Arrays.copyOfRange(weights, WindowKind.COUNT, SIZE);
  }

  /** Adds to the logit of each point, and returns the highest. */
  int addLogits(SearchBoard board, int[] points, int count, int[] logits) {
    int[] byKind = windowWeights[board.side()];
    int situation = board.situation();
    int top = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      int point = points[i];
      long windows = board.map.windows(point);
      logits[i] +=
          byKind[WindowKind.ofPooled(windows, 0)]
              + byKind[WindowKind.of(windows, 1)]
              + byKind[WindowKind.of(windows, 2)]
              + byKind[WindowKind.of(windows, 3)]
              + featureWeights[feature(board, situation, point, 0)]
              + featureWeights[feature(board, situation, point, 1)]
              + featureWeights[feature(board, situation, point, 2)]
              + featureWeights[feature(board, situation, point, 3)];
      top = Math.max(top, logits[i]);
    }
    return top;
  }

  /**
   * Which weight a move has for one of its features: the mover's shapes at the point, the
   * opponent's, how it lies from the last move, and from the mover's own last move.
   */
  public static int feature(SearchBoard board, int situation, int point, int feature) {
    int mover = board.side();
    return situation * PER_SITUATION
        + switch (feature) {
          case 0 -> Threat.combination(board.map.shapes(point, mover));
          case 1 -> OPPOSING + Threat.combination(board.map.shapes(point, 1 - mover));
          case 2 -> FROM_LAST + DISTANCE[(point - board.recentMove(1)) & DISTANCE_MASK];
          default -> FROM_OWN + DISTANCE[(point - board.recentMove(2)) & DISTANCE_MASK];
        };
  }
}
