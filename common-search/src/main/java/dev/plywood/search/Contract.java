package dev.plywood.search;

import dev.plywood.search.contract.Fault;
import dev.plywood.search.contract.KeyCheck;
import dev.plywood.search.contract.Line;
import dev.plywood.search.contract.Playthrough;
import dev.plywood.search.contract.RulesCheck;
import dev.plywood.search.contract.ScoreCheck;
import dev.plywood.search.contract.SearchCheck;
import dev.plywood.search.contract.ViewpointCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Checks that a game keeps the promises the searches rely on. It plays seeded random games, and
 * tests the moves, undo, notation, the range and viewpoint of scores, keys, the searches against
 * each other, and any {@link Policy}. It works in any test framework:
 *
 * <pre>{@code
 * Contract.of(new ConnectFour()).check();
 * }</pre>
 *
 * @param <P> the game's position
 */
public final class Contract<P extends Position> {
  /** Minimax is the slow check, so it is made at one position in this many. */
  private static final int SEARCH_INTERVAL = 4;

  /** How many more games are played with only the quick tests, to gather evidence. */
  private static final int QUICK_GAMES = 200;

  private final Supplier<P> start;
  private final Utility<? super P> utility;
  private boolean wholeGame;
  private Optional<UnaryOperator<P>> copier = Optional.empty();
  private Optional<Supplier<? extends Policy<P>>> policy = Optional.empty();
  private int games = 10;
  private int plies = 200;
  private int depth = 2;
  private long seed = 1;

  private Contract(Supplier<P> start, Utility<? super P> utility) {
    this.start = start;
    this.utility = utility;
  }

  /** A contract for a whole game, with its policy and its copier. */
  public static <P extends Position> Contract<P> of(Game<P> game) {
    Contract<P> contract = new Contract<>(game::start, game).policy(game::policy);
    contract.wholeGame = true;
    contract.copier = game.copier();
    return contract;
  }

  /**
   * A contract for games that begin at a fresh position from {@code start}. If they have chance
   * moves or estimates that depend on the ply, and there is no {@link #policy}, the utility is
   * taken to be for searches without a table. Then equal keys need not have equal estimates.
   */
  public static <P extends Position> Contract<P> of(Supplier<P> start, Utility<? super P> utility) {
    return new Contract<>(start, utility);
  }

  /** Also tests the policy that {@code factory} makes. */
  public Contract<P> policy(Supplier<? extends Policy<P>> factory) {
    policy = Optional.of(factory);
    return this;
  }

  /** How many games to test in full; 10 unless set. */
  public Contract<P> games(int count) {
    games = positive("games", count);
    return this;
  }

  /** After how many plies to abandon a game; 200 unless set. */
  public Contract<P> plies(int count) {
    plies = positive("plies", count);
    return this;
  }

  /** How deep to compare {@link AlphaBeta} with {@link Minimax}; 2 unless set. */
  public Contract<P> depth(int plies) {
    depth = Limits.checkDepth(plies);
    return this;
  }

  /** Which random games to play. */
  public Contract<P> seed(long value) {
    seed = value;
    return this;
  }

  /**
   * Runs the checks.
   *
   * @throws AssertionError naming the broken promise, the moves that lead to it and the likely
   *     cause. If the game threw an exception, that is the error's cause.
   */
  public void check() {
    try {
      new Run().checkAll();
    } catch (RuntimeException e) {
      throw new AssertionError("the game threw " + e + ", while it was being set up", e);
    }
  }

  private static int positive(String name, int count) {
    if (count < 1) {
      throw new IllegalArgumentException(name + " must be at least 1, not " + count);
    }
    return count;
  }

  /** A random game, and the position on which it can be gone through again. */
  private record Played<P extends Position>(Playthrough<P> game, Line end) {
    /** Runs a test at each position that is 1, 2, 4, 8... plies from the end, up to a limit. */
    void checkNearEnd(int limit, Runnable test) {
      for (Line line : end.prefixes()) {
        int distance = end.length - line.length;
        if (Integer.bitCount(distance) == 1 && distance <= limit) {
          game.check(line, test);
        }
      }
    }
  }

  /** Each step relies on those before it, so that a fault is named for its root cause. */
  private final class Run {
    private final Random random = new Random(seed);
    private final ScoreCheck<P> scores = new ScoreCheck<>(utility);
    private final List<Played<P>> fullGames = new ArrayList<>();
    private final List<Played<P>> quickGames = new ArrayList<>();

    void checkAll() {
      for (int i = 0; i < games; i++) {
        fullGames.add(checkRules());
      }
      for (int i = 0; i < QUICK_GAMES; i++) {
        quickGames.add(playQuickly(fullGames.get(i % games).game));
      }
      boolean chance = fullGames.get(0).game.position instanceof ChancePosition;
      boolean forTables = policy.isPresent() || !(chance || scores.estimatesUsePly());
      if (policy.isPresent()) {
        atEachPosition(quickGames, (game, line) -> scores.checkUseOfPly(game.position));
      }
      checkViewpoint();
      checkKeys(forTables);
      SearchCheck<P> searches = new SearchCheck<>(utility);
      atEachPosition(
          fullGames,
          (game, line) -> {
            if (line.length % SEARCH_INTERVAL == 0) {
              searches.checkAlphaBeta(game.position, depth);
            }
          });
      if (forTables && !chance) {
        checkTournamentSearch(searches);
        policy.ifPresent(factory -> checkPolicy(searches, factory.get()));
      }
    }

    private Played<P> checkRules() {
      Playthrough<P> game = new Playthrough<>(start.get());
      game.check(
          Line.START,
          () ->
              Fault.require(
                  start.get() != game.position,
                  "start() gives the same position twice",
                  "it returns a field, and must make a new position each time"));
      RulesCheck<P> rules = new RulesCheck<>(game, utility);
      Line end =
          game.playAtRandom(
              random,
              plies,
              () -> {
                rules.checkMoveList();
                rules.checkEachMove();
                scores.check(game);
                copier.ifPresent(rules::checkCopy);
              });
      if (wholeGame) {
        game.check(end, () -> rules.checkReplay(start.get()));
      }
      return new Played<>(game, end);
    }

    private Played<P> playQuickly(Playthrough<P> game) {
      RulesCheck<P> rules = new RulesCheck<>(game, utility);
      Runnable test =
          () -> {
            rules.checkMoveList();
            scores.check(game);
          };
      return new Played<>(game, game.playAtRandom(random, plies, test));
    }

    private void checkViewpoint() {
      ViewpointCheck<P> viewpoint = new ViewpointCheck<>(utility);
      quickGames.forEach(each -> each.game.check(each.end, () -> viewpoint.observe(each.game)));
      viewpoint.check();
    }

    private void checkKeys(boolean withEstimates) {
      KeyCheck<P> keys = new KeyCheck<>(utility);
      Playthrough<P> first = fullGames.get(0).game;
      first.check(Line.START, () -> keys.explore(first));
      quickGames.forEach(each -> each.game.check(each.end, () -> keys.checkGame(each.game)));
      fullGames.forEach(each -> each.checkNearEnd(plies, () -> keys.explore(each.game)));
      if (withEstimates) {
        keys.checkEstimates();
      }
    }

    private void checkTournamentSearch(SearchCheck<P> searches) {
      for (Played<P> each : fullGames) {
        each.checkNearEnd(plies, () -> searches.checkTournamentSearch(each.game.position));
      }
    }

    private void checkPolicy(SearchCheck<P> searches, Policy<P> tested) {
      TournamentSearch<P> search = searches.searchWith(tested);
      // Shallow searches come first, so that the moves in a report lead close to the fault.
      atEachPosition(fullGames, (game, line) -> searches.checkPolicy(game, search, 1));
      for (Played<P> each : fullGames) {
        each.checkNearEnd(plies, () -> searches.checkPolicy(each.game, search, Search.MAX_DEPTH));
        each.checkNearEnd(plies, () -> searches.checkPolicyProof(each.game.position, search));
      }
      for (Played<P> each : quickGames) {
        each.checkNearEnd(1, () -> searches.checkPolicyProof(each.game.position, search));
      }
    }

    private void atEachPosition(List<Played<P>> played, BiConsumer<Playthrough<P>, Line> test) {
      for (Played<P> each : played) {
        for (Line line : each.end.prefixes()) {
          each.game.check(line, () -> test.accept(each.game, line));
        }
      }
    }
  }
}
