package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The gobang player: the tournament search with gobang's policy and learned evaluation. */
public final class Engine {
  public static final int MAX_THREADS = 64;

  private final Weights weights;
  private final TournamentSearch<SearchBoard> search;
  private final FourSolver fours = new FourSolver();
  private final SplittableRandom random;
  private final List<GobangPolicy> policies = new ArrayList<>();
  private final boolean varied;
  private long salt;
  private int size;

  private Engine(Builder builder) {
    weights = builder.weights.get();
    varied = builder.varied;
    random = new SplittableRandom(builder.seed);
    salt = random.nextLong() | 1;
    search =
        TournamentSearch.builder(SearchBoard::score)
            .policy(this::newPolicy)
            .threads(builder.threads, SearchBoard::copy)
            .tableMegabytes(builder.megabytes)
            .onIteration(builder.progress)
            .clock(builder.clock)
            .build();
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Chooses a move for the side to move. */
  public Result think(Board board, Limits limits) {
    if (size != board.size()) {
      // The same stones have the same key on any board, so a new size needs an empty table.
      size = board.size();
      forget();
    }
    SearchBoard position = position(board);
    // A tie goes to the quicker player, so nothing is spent on a game that can only be tied.
    return position.map.isFivePossible()
        ? search.search(position, limits)
        : search.search(position, Limits.builder().nodes(1).build());
  }

  /** Forgets the last game, and draws new preferences among nearly equal moves. */
  public void newGame() {
    forget();
    salt = random.nextLong() | 1;
  }

  private void forget() {
    search.clear();
    policies.forEach(GobangPolicy::clear);
  }

  private GobangPolicy newPolicy() {
    GobangPolicy policy = new GobangPolicy(policies.isEmpty());
    policies.add(policy);
    return policy;
  }

  /** The board as the engine sees it, which any search can use with {@link SearchBoard#score}. */
  public SearchBoard position(Board board) {
    int[] moves = board.history();
    // A random term sends each game a different way, so that a line which won cannot be replayed.
    boolean noisy = varied && moves.length < SearchBoard.VARIED_PLIES;
    SearchBoard position =
        new SearchBoard(board.size(), weights, noisy ? salt : SearchBoard.NO_SALT);
    for (int move : moves) {
      position.make(move);
    }
    return position;
  }

  /** The nodes of the current or latest search. Any thread may ask. */
  public long nodes() {
    return search.nodes();
  }

  /**
   * The utility for a search with no policy, such as minimax. The network is trained on calm
   * positions only, so a win or loss that the threats prove comes first.
   */
  public int textbookScore(SearchBoard board, int ply) {
    int proven = board.isOver() ? Score.UNKNOWN : board.verdict(ply);
    return proven == Score.UNKNOWN ? board.score(ply) : proven;
  }

  /** A move order for plain alpha-beta: the points of greater threats first, then central ones. */
  public static int textbookPriority(SearchBoard board, int point) {
    int threats = board.map.threat(point, Board.DARK) + board.map.threat(point, Board.LIGHT);
    int middle = board.size() / 2;
    int offCentre = Math.abs(Board.column(point) - middle) + Math.abs(Board.row(point) - middle);
    return threats * Board.STRIDE - offCentre;
  }

  /** Whether the search relies on its estimate here, where threats alone decide nothing. */
  public boolean isCalm(SearchBoard board) {
    ThreatMap map = board.map;
    return !map.has(Board.DARK, Threat.FIVE)
        && !map.has(Board.LIGHT, Threat.FIVE)
        && map.pliesToPlainWin(board.side()) == 0
        && fours.solve(map, board.side()) == Position.NO_MOVE;
  }

  /** Collects an engine's settings. */
  public static final class Builder {
    private Supplier<Weights> weights = Weights::standard;
    private boolean varied = true;
    private int threads = 1;
    private int megabytes = 32;
    private long seed = System.nanoTime();
    private Consumer<Result> progress = result -> {};
    private LongSupplier clock = System::nanoTime;

    private Builder() {}

    public Builder weights(Weights learned) {
      weights = () -> learned;
      return this;
    }

    public Builder threads(int count) {
      threads = count;
      return this;
    }

    public Builder tableMegabytes(int size) {
      megabytes = size;
      return this;
    }

    /** With one thread and a limit on nodes or depth, a seed repeats its games. */
    public Builder seed(long value) {
      seed = value;
      return this;
    }

    /** Plays without the random term that makes each game different. */
    public Builder unvaried() {
      varied = false;
      return this;
    }

    public Builder onIteration(Consumer<Result> observer) {
      progress = observer;
      return this;
    }

    public Builder clock(LongSupplier nanoTime) {
      clock = nanoTime;
      return this;
    }

    public Engine build() {
      return new Engine(this);
    }
  }
}
