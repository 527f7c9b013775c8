package dev.plywood.search;

import dev.plywood.search.solver.Solver;
import dev.plywood.search.tournament.BusyNodes;
import dev.plywood.search.tournament.HelperThreads;
import dev.plywood.search.tournament.IterativeDeepening;
import dev.plywood.search.tournament.SearchControl;
import dev.plywood.search.tournament.ThreadData;
import dev.plywood.search.tournament.TranspositionTable;
import dev.plywood.search.tournament.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The search to play with: alpha-beta with iterative deepening, a transposition table, learned move
 * ordering, a clock and threads. A {@link Policy} adds what the game knows; without one the score
 * is exactly {@link Minimax}'s.
 *
 * <p>Keep one instance for a whole game, since it remembers from move to move.
 *
 * @param <P> the game's position
 */
public final class TournamentSearch<P extends Position> implements Search<P> {
  private final Utility<? super P> utility;
  private final UnaryOperator<P> copier;
  private final Consumer<Result> progress;
  private final LongSupplier clock;
  private final TranspositionTable table;
  private final List<ThreadData<P>> threads = new ArrayList<>();
  private volatile SearchControl control;

  private TournamentSearch(Builder<P> builder) {
    utility = builder.utility;
    copier = builder.copier;
    progress = builder.progress;
    clock = builder.clock;
    table = new TranspositionTable(builder.megabytes);
    for (int i = 0; i < builder.threads; i++) {
      threads.add(new ThreadData<>(builder.policy.get()));
    }
    control = new SearchControl(Limits.builder().build(), clock);
  }

  /** Starts to describe a search. With several threads, they all call the one {@code utility}. */
  public static <P extends Position> Builder<P> builder(Utility<P> utility) {
    return new Builder<>(utility);
  }

  @Override
  public Result search(P position, int depth) {
    return search(position, Limits.builder().depth(depth).build());
  }

  /**
   * Searches until a limit strikes or the outcome is certain, and leaves the position as it found
   * it. However tight the limits, the result holds a legal move unless the game is over.
   *
   * <p>If the game's code throws on any thread, all of them stop and this method throws the same.
   * The position may then be left in the middle of a line.
   *
   * @throws IllegalArgumentException if the utility or the policy gives a score off the {@link
   *     Score} scale, or one of the limits' root moves is not legal
   */
  public Result search(P position, Limits limits) {
    control = new SearchControl(limits, clock);
    if (position.isOver()) {
      int score = Score.checked(utility.score(position, 0));
      return new Result(Position.NO_MOVE, score, 0, 0).withSolved(true);
    }
    if (limits.toEnd && threads.get(0).policy().isSelective()) {
      // What a selective search left in the table is no proof.
      table.clear();
    }
    table.startSearch();
    boolean isAlone = threads.size() == 1 || !position.isThreadSafe();
    BusyNodes busy = new BusyNodes(!isAlone);
    HelperThreads helpers = new HelperThreads(control);
    Result result;
    try {
      for (int i = 1; !isAlone && i < threads.size(); i++) {
        int number = i;
        P copy = copier.apply(position);
        helpers.start(() -> help(number, copy, busy));
      }
      Worker<P> worker = worker(0, position);
      result =
          limits.toEnd
              ? new Solver<>(worker, busy).lead(progress)
              : new IterativeDeepening<>(worker, busy).lead(progress);
    } finally {
      helpers.finish();
    }
    return helpers.best(result).withNodes(control.nodes());
  }

  /** The nodes visited so far by the current or latest search. Any thread may ask. */
  public long nodes() {
    return control.nodes();
  }

  /** Forgets all earlier searches: for a new game, or after the utility has changed. */
  public void clear() {
    table.clear();
    threads.forEach(ThreadData::clear);
  }

  private Worker<P> worker(int number, P position) {
    return new Worker<>(position, utility, threads.get(number), table, control, number == 0);
  }

  /** A helper thread's work. In a search to the end, it has a result only if it solved the game. */
  private Optional<Result> help(int number, P position, BusyNodes busy) {
    Worker<P> worker = worker(number, position);
    Optional<Result> result =
        control.limits.toEnd
            ? new Solver<>(worker, busy).help()
            : Optional.of(new IterativeDeepening<>(worker, busy).help(number));
    worker.counter.report();
    return result;
  }

  /**
   * Collects the parts of a {@link TournamentSearch}.
   *
   * @param <P> the game's position
   */
  public static final class Builder<P extends Position> {
    private static final int MAX_THREADS = 256;

    private final Utility<P> utility;
    private Supplier<? extends Policy<P>> policy;
    private int megabytes = 16;
    private int threads = 1;
    private UnaryOperator<P> copier = UnaryOperator.identity();
    private Consumer<Result> progress = result -> {};
    private LongSupplier clock = System::nanoTime;

    private Builder(Utility<P> utility) {
      this.utility = utility;
      policy = utility instanceof Game<P> game ? game::policy : () -> new Policy<P>() {};
    }

    /**
     * Makes the policy, once for each thread. If the utility is a {@link Game}, that has its own.
     */
    public Builder<P> policy(Supplier<? extends Policy<P>> factory) {
      policy = factory;
      return this;
    }

    /** The size of the transposition table, from 1 to 16,000; 16 unless set. */
    public Builder<P> tableMegabytes(int size) {
      megabytes = within("the table's megabytes", size, TranspositionTable.MAX_MEGABYTES);
      return this;
    }

    /** Searches on {@code count} threads, each extra one on a position made by {@code copy}. */
    public Builder<P> threads(int count, UnaryOperator<P> copy) {
      threads = within("the number of threads", count, MAX_THREADS);
      copier = copy;
      return this;
    }

    /** Reports each finished depth, on the calling thread, with the position back at the root. */
    public Builder<P> onIteration(Consumer<Result> observer) {
      progress = observer;
      return this;
    }

    /** Replaces {@link System#nanoTime}, so that a test can play on a simulated clock. */
    public Builder<P> clock(LongSupplier nanoTime) {
      clock = nanoTime;
      return this;
    }

    /** Makes the search and its table. */
    public TournamentSearch<P> build() {
      return new TournamentSearch<>(this);
    }

    private static int within(String name, int value, int max) {
      if (value < 1 || value > max) {
        throw new IllegalArgumentException(name + " must be from 1 to " + max + ", not " + value);
      }
      return value;
    }
  }
}
