package dev.plywood.arena.players;

import com.google.common.collect.Lists;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.players.PlayerSpec.Kind;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.Minimax;
import dev.plywood.search.MonteCarloTreeSearch;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Search;
import dev.plywood.search.Utility;
import dev.plywood.search.console.Arguments.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The players that every game has. A move depends only on the seed and the game so far. */
public final class BuiltInPlayers {
  /** The names, for a command's help. */
  public static final String HELP =
      "random, minimax:DEPTH, alpha-beta:DEPTH, tournament, mcts or mcts:PLAYOUTS";

  /** The name of the game's own engine, which thinks for a given time. */
  public static final String TOURNAMENT = "tournament";

  private static final Pattern SEARCH = Pattern.compile("(minimax|alpha-beta):(.*)");
  private static final Pattern MONTE_CARLO = Pattern.compile("mcts(?::([^:=]*))?(?::c=(.*))?");
  private static final int MAX_EXPLORATION = 100;
  private static final int LEAVES_PER_POLL = 256;
  private static final int TABLE_MEGABYTES = 32;

  private BuiltInPlayers() {}

  /**
   * The player that the text names, if it is one of these or of the game's own.
   *
   * @throws UsageException if it names a search, with a number that is out of range
   */
  public static Optional<PlayerSpec> named(ArenaGame game, String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (name.equals("random")) {
      return Optional.of(
          PlayerSpec.random(
              text, seed -> turn -> anyMove(turn.state(), random(seed, turn.state()))));
    }
    return search(game, text)
        .or(
            () ->
                game.capabilities(PlayerSpec.class).stream()
                    .filter(own -> own.name().equals(name))
                    .findFirst()
                    .map(own -> PlayerSpec.random(text, own.players())));
  }

  /** The search that the text names, if it names one, which goes by this evaluation. */
  public static Optional<PlayerSpec> search(Evaluation evaluation, String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    Matcher search = SEARCH.matcher(name);
    Matcher sampling = MONTE_CARLO.matcher(name);
    if (name.equals(TOURNAMENT)) {
      return spec(text, true, seed -> evaluation.engine(Level.STRONGEST, seed, TABLE_MEGABYTES));
    } else if (search.matches()) {
      int depth =
          new Value(search.group(1) + "'s depth", search.group(2).strip())
              .asInt(1, Search.MAX_DEPTH);
      return spec(
          text,
          false,
          seed -> fixedDepth(evaluation, search.group(1).equals("alpha-beta"), depth, seed));
    } else if (sampling.matches()) {
      long playouts =
          sampling.group(1) == null
              ? Limits.NONE
              : new Value("mcts's playouts", sampling.group(1).strip()).asInt(1, Integer.MAX_VALUE);
      double exploration =
          sampling.group(2) == null
              ? MonteCarloTreeSearch.EXPLORATION
              : new Value("mcts's c", sampling.group(2)).asDouble(0, MAX_EXPLORATION);
      return spec(
          text,
          playouts == Limits.NONE,
          seed -> new MonteCarloPlayer(evaluation, playouts, exploration, seed));
    }
    return Optional.empty();
  }

  private static Optional<PlayerSpec> spec(
      String text, boolean isTimed, LongFunction<Player> players) {
    return Optional.of(
        new PlayerSpec(
            text,
            text,
            Fingerprint::ofEngines,
            isTimed ? Kind.TIMED_SEARCH : Kind.FIXED_SEARCH,
            players));
  }

  /** Random numbers for one move, which follow from the seed and the moves so far. */
  public static Random random(long seed, GameState state) {
    long moves = Lists.transform(state.history(), GameState.Ply::move).hashCode();
    // Random's first numbers are alike for neighbouring seeds, so the seed is mixed first.
    return new Random(
        new SplittableRandom(new SplittableRandom(seed).nextLong() ^ moves).nextLong());
  }

  private static Reply anyMove(GameState state, Random random) {
    int[] moves = state.legalMoves();
    return Reply.of(state.position().notation(moves[random.nextInt(moves.length)]));
  }

  private static Player fixedDepth(Evaluation evaluation, boolean prunes, int depth, long seed) {
    return turn -> {
      GameState state = turn.state();
      Random random = random(seed, state);
      Result result = fixedDepth(evaluation.analysis(state), prunes, depth, random, turn.stop());
      return result.move() == Position.NO_MOVE
          ? anyMove(state, random)
          : Reply.of(result, List.of(state.position().notation(result.move())), Reply::signed);
    };
  }

  /** With chance, both names mean expectimax: either search would let a side choose its dice. */
  private static <P extends Position> Result fixedDepth(
      Game<P> game, boolean prunes, int depth, Random random, BooleanSupplier stop) {
    P start = game.start();

    try {
      if (start instanceof ChancePosition chance) {
        Utility<ChancePosition> ofStart = (same, ply) -> game.score(start, ply);
        return new Expectimax<>(stoppable(ofStart, stop)).search(chance, depth, random);
      }
      Utility<P> utility = stoppable(game, stop);
      return prunes
          ? new AlphaBeta<>(utility).search(start, depth, random)
          : new Minimax<>(utility).search(start, depth, random);
    } catch (CancellationException stopped) {
      return new Result(Position.NO_MOVE, 0, 0, 0);
    }
  }

  /** The same utility, which throws {@link CancellationException} soon after {@code stop}. */
  public static <P extends Position> Utility<P> stoppable(
      Utility<P> utility, BooleanSupplier stop) {
    int[] leaves = {0};
    return (position, ply) -> {
      if (++leaves[0] % LEAVES_PER_POLL == 0 && stop.getAsBoolean()) {
        throw new CancellationException();
      }
      return utility.score(position, ply);
    };
  }
}
