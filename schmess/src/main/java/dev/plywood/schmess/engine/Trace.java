package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/** Takes an evaluation apart into what its weights multiply, for the trainer. */
public final class Trace {
  private final TermSums light;
  private final TermSums dark;
  private final TermCounter counter;
  private final NetworkInputs inputs;

  /** Is told of each term as it is counted. */
  public interface Listener {
    /** The side has this term {@code count} more times, which may be none. */
    void counted(int side, int term, int count);
  }

  /** A trace that reports to this listener. */
  public Trace(Listener listener) {
    light = new Reporter(Piece.LIGHT, listener);
    dark = new Reporter(Piece.DARK, listener);
    counter = new TermCounter(light, dark);
    inputs = new NetworkInputs(counter);
  }

  /** Whether the weights decide this position's score, rather than a rule for won endings. */
  public static boolean usesWeights(Board board) {
    return !Endings.isHunting(board, Piece.LIGHT) && !Endings.isHunting(board, Piece.DARK);
  }

  /** Reports all that the tournament player's evaluation counts on this board. */
  public void count(Board board) {
    PawnTerms.countStructure(board, Piece.LIGHT, light);
    PawnTerms.countStructure(board, Piece.DARK, dark);
    counter.countAll(board);
    inputs.update(board);
  }

  /** The network's input for an occupied square there, as light would see it with no mirroring. */
  public int input(int square) {
    return inputs.bySquare[square];
  }

  /** The share of the opening weights, from 1 down to 0. */
  public static float phase(Board board) {
    return Evaluation.phase(board) / (float) TermSums.OPENING;
  }

  /** What a score that favours {@code leader} is multiplied by. */
  public static float scale(Board board, int leader) {
    return Endings.scale(board, leader) / (float) Endings.FULL_SCALE;
  }

  /** Passes each count on in place of weighing it. */
  private static final class Reporter extends TermSums {
    private final int side;
    private final Listener listener;

    Reporter(int side, Listener listener) {
      super(new long[0]);
      this.side = side;
      this.listener = listener;
    }

    @Override
    void add(int term, int count) {
      listener.counted(side, term, count);
    }
  }
}
