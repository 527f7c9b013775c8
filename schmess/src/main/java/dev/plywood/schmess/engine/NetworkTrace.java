package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import java.util.Optional;

/** Shows the trainer what a {@link Network} sees, and the score that it has to correct. */
public final class NetworkTrace {
  private final FullEvaluation terms;
  private final NetworkInputs inputs;

  /** A trace with the terms of these weights. */
  public NetworkTrace(Weights weights) {
    terms = new FullEvaluation(weights, Optional.empty());
    inputs = new NetworkInputs(terms.counter);
  }

  /** Looks at a position, and returns what the terms alone give the mover. */
  public int inspect(Board board) {
    int score = terms.learnedScore(board);
    inputs.update(board);
    return score;
  }

  /** The input of an occupied square there, as light would see it with no mirroring. */
  public int input(int square) {
    return inputs.bySquare[square];
  }
}
