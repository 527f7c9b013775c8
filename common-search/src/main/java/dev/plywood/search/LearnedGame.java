package dev.plywood.search;

import dev.plywood.search.support.Features;
import dev.plywood.search.support.ValueNetwork;
import dev.plywood.search.weights.WeightText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A game whose estimates come from weights that {@code arena learn} wrote. Every search takes it.
 *
 * <pre>{@code
 * var learned = LearnedGame.read(new Othello(), Path.of("othello.weights"));
 * Result result = new AlphaBeta<>(learned).search(learned.start(), 6);
 * }</pre>
 *
 * @param <P> the game's position
 */
public final class LearnedGame<P extends Position> implements Game<P> {
  /** The score at which the odds of winning are e to 1, in a game without chance. */
  public static final int ODDS_SCORE = 150;

  /** The score of a win in a game of chance, where scores are averaged. */
  public static final int SURE_WIN = 10_000;

  private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

  private final Game<P> game;
  private final ValueNetwork network;

  private static final class Scratch {
    final Features features = new Features();
    final int[] rows = new int[Features.MAX_COUNT + 2];
    final float[] units = new float[ValueNetwork.WIDTH];
  }

  /** The game with a network that is known to be its own. */
  public LearnedGame(Game<P> game, ValueNetwork network) {
    this.game = game;
    this.network = network;
  }

  /**
   * The game with the weights in a file.
   *
   * @throws IllegalArgumentException if they are another game's, or damaged
   */
  public static <P extends Position> LearnedGame<P> read(Game<P> game, Path weights)
      throws IOException {
    return new LearnedGame<>(
        game, new ValueNetwork(game.name().strip(), WeightText.parse(Files.readAllBytes(weights))));
  }

  /** In points, for a solitaire or a game with rewards. In any other, only winning counts. */
  @Override
  public int score(P position, int ply) {
    int own = game.score(position, ply);
    boolean hasChance = position instanceof ChancePosition;
    if (position.isOver() || Score.isDecisive(own)) {
      return network.countsPoints || (Score.isDecisive(own) && !hasChance)
          ? own
          : Integer.signum(own) * (hasChance ? SURE_WIN : Score.winAt(ply));
    }
    Scratch scratch = SCRATCH.get();
    scratch.features.read(game, position);
    int count = network.rowsOf(scratch.features, scratch.rows);
    float output = network.output(scratch.rows, count, own, scratch.units);
    double score =
        network.countsPoints
            ? output * network.spread
            : hasChance ? SURE_WIN * Math.tanh(output / 2) : output * ODDS_SCORE;
    return (int) Math.max(-Score.MAX_ESTIMATE, Math.min(Score.MAX_ESTIMATE, Math.round(score)));
  }

  @Override
  public P start() {
    return game.start();
  }

  @Override
  public String name() {
    return game.name();
  }

  @Override
  public String sideName(int side) {
    return game.sideName(side);
  }

  @Override
  public String picture(P position) {
    return game.picture(position);
  }

  /** The game's own, unless that prunes: its margins are on another scale. */
  @Override
  public Policy<P> policy() {
    Policy<P> own = game.policy();
    return own.isSelective() ? Game.super.policy() : own;
  }

  @Override
  public Optional<UnaryOperator<P>> copier() {
    return game.copier();
  }
}
