package dev.plywood.arena.train;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.math.StatsAccumulator;
import com.google.common.primitives.Ints;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Game;
import dev.plywood.search.LearnedGame;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.Search;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.console.UsageException;
import dev.plywood.search.support.Features;
import dev.plywood.search.support.ValueNetwork;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Trains a {@link ValueNetwork} for a user's game, knowing nothing but its rules. */
public final class CustomTrainee implements Trainee<Position> {
  /** In minutes, many shallow searches teach more than a few deep ones. */
  private static final Schedule SCHEDULE = new Schedule(80, Integer.MAX_VALUE, 1, 0.7f, 0.4f);

  /**
   * With no opponent to see through, one ply a move gives the most games, and the targets are how
   * those went on.
   */
  private static final Schedule SOLITAIRE_SCHEDULE = new Schedule(1, Integer.MAX_VALUE, 1, 0.7f, 1);

  private static final int RANDOM_PERCENT = 15;
  private static final int SAMPLE_GAMES = 200;
  private static final int MAX_SAMPLE_PLIES = 1000;
  private static final int MAX_INPUTS = 2000;

  /** A fact that is seen fewer times than this would learn only noise. */
  private static final int MIN_SIGHTINGS = 10;

  private final CustomGame custom;
  private final Supplier<Survey> survey = Suppliers.memoize(this::survey);
  private final ThreadLocal<Game<Position>> games = ThreadLocal.withInitial(this::instance);

  /**
   * What random games show.
   *
   * @param spread the usual size of the game's estimates or, if it counts points, of its results
   */
  private record Survey(boolean countsPoints, boolean hasChance, int spread, int plies) {}

  /** The trainee of this game. */
  public CustomTrainee(CustomGame custom) {
    this.custom = custom;
  }

  @Override
  public float scale() {
    Survey game = survey.get();
    return game.countsPoints()
        ? game.spread()
        : game.hasChance() ? 2 * LearnedGame.SURE_WIN : LearnedGame.ODDS_SCORE;
  }

  /** Scores that are averaged or added up stay as they are, but for their scale. */
  @Override
  public float expectation(int score) {
    return survey.get().countsPoints() || survey.get().hasChance()
        ? 0.5f + score / scale()
        : Trainee.super.expectation(score);
  }

  @Override
  public float result(Position end, int outcome) {
    return survey.get().countsPoints()
        ? expectation((end.side() == 0 ? 1 : -1) * games.get().score(end, 0))
        : Trainee.super.result(end, outcome);
  }

  @Override
  public Schedule schedule() {
    return custom.sides().size() == 1 ? SOLITAIRE_SCHEDULE : SCHEDULE;
  }

  /** Each round carries the result back about 1 / (1 - lambda) plies, so a long game needs more. */
  @Override
  public float lambda() {
    return Math.max(Trainee.super.lambda(), 1 - 8f / survey.get().plies());
  }

  @Override
  public boolean explores(long seed, int ply) {
    // A game of chance varies enough without random moves.
    return !survey.get().hasChance()
        && new SplittableRandom(31 * seed + ply).nextInt(100) < RANDOM_PERCENT;
  }

  /** No game is called early, since the last moves have to be learned too. */
  @Override
  public int resignScore() {
    return Score.INFINITY;
  }

  /** A network that knows no facts, and so plays by the game's own estimate. */
  @Override
  public Map<String, int[]> standardWeights() {
    Map<String, int[]> weights = new LinkedHashMap<>();
    weights.put(ValueNetwork.FORMAT, new int[] {ValueNetwork.VERSION});
    weights.put(ValueNetwork.GAME, custom.name().codePoints().toArray());
    weights.put(
        ValueNetwork.SCALE, new int[] {survey.get().countsPoints() ? 1 : 0, survey.get().spread()});
    int[] outputs = new int[ValueNetwork.OUTPUT_COUNT];
    outputs[ValueNetwork.WIDTH] = ValueNetwork.UNIT;
    weights.put(ValueNetwork.OUTPUTS, outputs);
    return weights;
  }

  @Override
  public Searcher<Position> player(Map<String, int[]> weights) {
    return searcher(new LearnedGame<>(instance(), new ValueNetwork(custom.name(), weights)));
  }

  /** The engine for an instance of the game. */
  static Searcher<Position> searcher(Game<Position> game) {
    if (game.start() instanceof ChancePosition) {
      Expectimax<ChancePosition> search = new Expectimax<>(game);
      return new Searcher<>(
          () -> {},
          (position, limits) ->
              atLeastOnePly(
                  search,
                  (ChancePosition) position,
                  search.search((ChancePosition) position, limits)));
    }
    TournamentSearch<Position> search = TournamentSearch.builder(game).tableMegabytes(1).build();
    return new Searcher<>(
        search::clear,
        (position, limits) -> atLeastOnePly(search, position, search.search(position, limits)));
  }

  private static <P extends Position> Result atLeastOnePly(
      Search<P> search, P position, Result result) {
    return result.depth() > 0 ? result : search.search(position, 1);
  }

  /** Most openings are short. A few are long, so that play meets positions that it would avoid. */
  @Override
  public GameState start(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    GameState state = new GameState(custom);
    for (int left = 2 + (int) (Math.pow(random.nextDouble(), 2) * survey.get().plies() / 3);
        left > 0;
        left--) {
      playAtRandom(state, random);
      if (state.refereesVerdict().isPresent()) {
        return state.upTo(state.history().size() - 1);
      }
    }
    return state;
  }

  @Override
  public Position position(GameState state) {
    return CustomGame.position(state);
  }

  @Override
  public boolean isDrawn(GameState state) {
    return custom.adjudication(state).isPresent();
  }

  /** Adds the commonest facts that are new. What a move and its undoing change is no fact. */
  @Override
  public Map<String, int[]> extended(
      Map<String, int[]> weights, Consumer<Consumer<Position>> positions) {
    Multiset<Integer> seen = HashMultiset.create();
    Set<Integer> leftovers = new HashSet<>();
    positions.accept(
        position -> {
          Set<Integer> facts = facts(position);
          int move = GameState.legalMoves(position)[0];
          position.make(move);
          position.unmake(move);
          leftovers.addAll(Sets.symmetricDifference(facts, facts(position)));
          seen.addAll(facts);
        });
    Set<Integer> codes =
        new LinkedHashSet<>(Ints.asList(weights.getOrDefault(ValueNetwork.CODES, new int[0])));
    ImmutableSortedSet.copyOf(seen).stream()
        .filter(code -> seen.count(code) >= MIN_SIGHTINGS && !leftovers.contains(code))
        .sorted(Comparator.comparing(seen::count).reversed())
        .takeWhile(code -> codes.size() < MAX_INPUTS)
        .forEachOrdered(codes::add);
    Map<String, int[]> extended = new LinkedHashMap<>(weights);
    extended.put(ValueNetwork.CODES, Ints.toArray(codes));
    extended.put(
        ValueNetwork.ROWS,
        Arrays.copyOf(
            weights.getOrDefault(ValueNetwork.ROWS, new int[0]),
            2 * (codes.size() + 1) * ValueNetwork.WIDTH));
    return extended;
  }

  @Override
  public Learner<Position, ?> learner(Map<String, int[]> start) {
    return new ValueLearner(instance(), new ValueNetwork(custom.name(), start), start);
  }

  @Override
  public int widthStep() {
    return ValueNetwork.WIDTH;
  }

  @Override
  public Learner<Position, ?> newNetwork(Map<String, int[]> start, int width) {
    throw new UsageException(
        "a network for your own game is always " + ValueNetwork.WIDTH + " wide");
  }

  /** A new instance of the game, for this thread. It is only ever given its own positions. */
  @SuppressWarnings("unchecked")
  Game<Position> instance() {
    return (Game<Position>) custom.instance();
  }

  private Set<Integer> facts(Position position) {
    Features features = new Features();
    features.read(games.get(), position);
    return new HashSet<>(Ints.asList(features.codes).subList(0, features.count));
  }

  private Survey survey() {
    SplittableRandom random = new SplittableRandom(1);
    StatsAccumulator estimates = new StatsAccumulator();
    StatsAccumulator results = new StatsAccumulator();
    boolean hasRewards = false;
    long plies = 0;
    for (int i = 0; i < SAMPLE_GAMES; i++) {
      GameState state = new GameState(custom);
      int score = 0;
      while (state.refereesVerdict().isEmpty() && state.history().size() < MAX_SAMPLE_PLIES) {
        estimates.add(Score.isDecisive(score) ? 0 : Math.abs(score));
        playAtRandom(state, random);
        score = games.get().score(position(state), 0);
      }
      results.add(
          Score.isDecisive(score)
              ? Double.NaN
              : Math.abs(score) + Math.abs(state.points(0)) + Math.abs(state.points(1)));
      hasRewards |= state.history().stream().anyMatch(ply -> ply.reward() != 0);
      plies += state.history().size();
    }
    boolean countsPoints =
        (hasRewards || custom.sides().size() == 1) && !Double.isNaN(results.mean());
    double spread = 2 * (countsPoints ? results : estimates).mean();
    return new Survey(
        countsPoints,
        custom.start() instanceof ChancePosition,
        (int) Math.max(1, spread),
        (int) (plies / SAMPLE_GAMES));
  }

  private static void playAtRandom(GameState state, SplittableRandom random) {
    if (state.isChance()) {
      state.playChance(random);
    } else {
      int[] moves = state.legalMoves();
      state.play(moves[random.nextInt(moves.length)]);
    }
  }
}
