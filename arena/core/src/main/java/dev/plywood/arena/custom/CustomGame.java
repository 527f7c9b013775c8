package dev.plywood.arena.custom;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Verdict;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Contract;
import dev.plywood.search.Game;
import dev.plywood.search.LearnedGame;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.Search;
import dev.plywood.search.support.ValueNetwork;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Any {@link Game}, with all that the arena needs worked out from its positions and scores. A
 * user's class need not be safe for threads, so each game that is played has an instance of its
 * own.
 */
public final class CustomGame implements ArenaGame {
  private static final int MAX_MOVES = 1000;
  private static final int MAX_SOLITAIRE_MOVES = 50_000;
  private static final int REPETITIONS = 3;
  private static final int SAMPLE_GAMES = 20;

  private final UserClass code;
  private final String setup;
  private final Function<CustomGame, List<Capability>> extras;
  private final Supplier<List<Capability>> capabilities;
  private final String name;
  private final List<String> sideNames;
  private final Supplier<List<Integer>> choosers = Suppliers.memoize(this::sampleChoosers);

  /**
   * The arena's view of a user's game.
   *
   * @param extras gives it what it offers to tools
   */
  public CustomGame(UserClass code, String setup, Function<CustomGame, List<Capability>> extras) {
    this.code = code;
    this.setup = setup;
    this.extras = extras;
    capabilities = Suppliers.memoize(() -> extras.apply(this));
    Game<?> game = instance();
    name = UserCode.call(() -> game.name().strip(), () -> "in name()");
    sideNames =
        UserCode.call(() -> List.of(game.sideName(0), game.sideName(1)), () -> "in sideName()");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String fingerprint() {
    return code.fingerprint();
  }

  /** The game's class. */
  public UserClass code() {
    return code;
  }

  /** A new instance of it, for this thread. */
  public Game<?> instance() {
    return GameLoader.instantiate(code.type(), setup);
  }

  @Override
  public String setup() {
    return setup;
  }

  @Override
  public CustomGame withSetup(String text) {
    return text.strip().equals(setup) ? this : new CustomGame(code, text.strip(), extras);
  }

  @Override
  public List<Capability> capabilities() {
    return capabilities.get();
  }

  @Override
  public List<String> sides() {
    return choosers.get().stream().map(sideNames::get).toList();
  }

  @Override
  public Position start() {
    return TracedPosition.start(instance());
  }

  /** The winner is the side that is ahead on the final score and the rewards together. */
  @Override
  public Verdict verdict(GameState finished) {
    int lead = lead(finished, choosers.get().get(0));
    if (isSolitaire()) {
      String result =
          Score.isDecisive(lead) ? (lead > 0 ? "Won" : "Lost") : "The final score is " + lead;
      return Verdict.byRules(lead == 0 ? Outcome.TIE : Outcome.winFor(lead > 0 ? 0 : 1), result);
    }
    int winner = lead > 0 ? 0 : 1;
    boolean hasRewards = finished.history().stream().anyMatch(ply -> ply.reward() != 0);
    String margin = hasRewards ? " by " + Math.abs(lead) : "";
    return lead == 0
        ? Verdict.tie("A draw")
        : Verdict.win(winner, sideNames.get(winner) + " wins" + margin);
  }

  /** A solitaire's points are its whole score. */
  @Override
  public int points(GameState state, int side) {
    return isSolitaire() ? lead(state, choosers.get().get(0)) : state.points(side);
  }

  /** Draws a game that is going round in circles. */
  @Override
  public Optional<Verdict> adjudication(GameState unfinished) {
    int limit = isSolitaire() ? MAX_SOLITAIRE_MOVES : MAX_MOVES;
    if (unfinished.history().size() >= limit) {
      return Optional.of(Verdict.tie("A draw: the game went on for " + limit + " moves"));
    }
    return occurrences(unfinished) < REPETITIONS
        ? Optional.empty()
        : Optional.of(Verdict.tie("A draw: the same position came up three times"));
  }

  @Override
  public String picture(GameState state) {
    return traced(state).picture();
  }

  @Override
  public Game<?> analysis(GameState state) {
    return analysis(traced(state).game, List.copyOf(state.history()));
  }

  private static <P extends Position> Game<?> analysis(Game<P> game, List<GameState.Ply> history) {
    Supplier<TracedPosition<P>> positions =
        () -> {
          TracedPosition<P> position = TracedPosition.start(game);
          history.forEach(ply -> position.make(ply.move()));
          return position;
        };
    return new Analysis<>(positions, TracedPosition::score, () -> TracedPolicy.of(game));
  }

  @Override
  public Contract<?> contract() {
    return Contract.of(instance());
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    return new CustomEngine(level, megabytes, UnaryOperator.identity());
  }

  @Override
  public Evaluation withWeights(Map<String, int[]> weights) {
    ValueNetwork network = new ValueNetwork(name, weights);
    return new Evaluation() {
      @Override
      public Game<?> analysis(GameState state) {
        return CustomGame.analysis(
            new LearnedGame<>(traced(state).game, network), List.copyOf(state.history()));
      }

      @Override
      public Player engine(Level level, long seed, int megabytes) {
        return new CustomEngine(level, megabytes, game -> new LearnedGame<>(game, network));
      }
    };
  }

  /** The user's own position in a game of theirs. */
  public static Position position(GameState state) {
    return traced(state).inner;
  }

  static TracedPosition<?> traced(GameState state) {
    return (TracedPosition<?>) state.position();
  }

  private boolean isSolitaire() {
    return choosers.get().size() == 1;
  }

  /** The sides that choose moves in random games: both, unless only one ever does. */
  private List<Integer> sampleChoosers() {
    Random random = new Random(1);
    Set<Integer> seen = new HashSet<>();
    try {
      for (int i = 0; i < SAMPLE_GAMES; i++) {
        Position position = start();
        for (int ply = 0; ply < MAX_MOVES && !position.isOver() && seen.size() < 2; ply++) {
          if (!(position instanceof ChancePosition chance && chance.isChance())) {
            seen.add(position.side());
          }
          int[] moves = GameState.legalMoves(position);
          position.make(moves[random.nextInt(moves.length)]);
        }
      }
    } catch (GameCodeException reportedWhenPlayed) {
      return List.of(0, 1);
    }
    return seen.size() == 1 ? List.copyOf(seen) : List.of(0, 1);
  }

  /** How far a side is ahead, on the score and the rewards together. */
  private static int lead(GameState state, int side) {
    int score = traced(state).score(Math.min(state.history().size(), Search.MAX_DEPTH));
    return (state.position().side() == side ? score : -score)
        + state.points(side)
        - state.points(side ^ 1);
  }

  /** How often this position has come up since chance last moved or anyone scored. */
  private static int occurrences(GameState state) {
    long key = state.position().key();
    int count = 1;
    for (GameState.Ply ply : Lists.reverse(state.history())) {
      if (ply.isChance() || ply.reward() != 0) {
        break;
      } else if (ply.keyBefore() == key && ply.side() == state.side()) {
        count++;
      }
    }
    return count;
  }
}
