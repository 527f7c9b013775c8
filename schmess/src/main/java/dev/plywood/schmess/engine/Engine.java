package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.search.Limits;
import dev.plywood.search.Policy;
import dev.plywood.search.Result;
import dev.plywood.search.TournamentSearch;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Chooses Schmess moves. It remembers from move to move, and runs one search at a time. */
public final class Engine {
  /** The table's size, in megabytes, unless another is asked for. */
  public static final int DEFAULT_MEGABYTES = 16;

  /** It holds one move's inner nodes, and is fastest if it fits the cache. */
  private static final int FULL_WIDTH_MEGABYTES = 2;

  private final TournamentSearch<SearchBoard> search;
  private final SearchBoard position;
  private final LongSupplier salts;
  private Consumer<Result> progress = result -> {};

  private Engine(
      SearchBoard position,
      Supplier<Policy<SearchBoard>> policy,
      int threads,
      int megabytes,
      LongSupplier salts) {
    this.salts = salts;
    this.position = position;
    search =
        TournamentSearch.<SearchBoard>builder(SearchBoard::score)
            .policy(policy)
            .tableMegabytes(megabytes)
            .threads(threads, SearchBoard::copy)
            .onIteration(result -> progress.accept(result))
            .build();
  }

  /** The strongest player. On one thread and without a clock, it always plays the same. */
  public static Engine tournament(int threads, int megabytes) {
    return tournament(threads, megabytes, Weights.standard());
  }

  /** The same with other weights, to try them out. */
  public static Engine tournament(int threads, int megabytes, Weights weights) {
    SearchBoard position = new SearchBoard(weights, Board.start(), SearchBoard.NO_SALT);
    return new Engine(
        position, SelectivePolicy::new, threads, megabytes, () -> SearchBoard.NO_SALT);
  }

  /** The strongest player on one thread, with a random term so that its games differ. */
  public static Engine tournament(Random random) {
    return tournament(random, DEFAULT_MEGABYTES, Weights.standard());
  }

  /** The same with a table of another size, and other weights. */
  public static Engine tournament(Random random, int megabytes, Weights weights) {
    // One salt for the whole game keeps the table useful from move to move.
    long salt = random.nextLong();
    SearchBoard position = new SearchBoard(weights, Board.start(), salt);
    return new Engine(position, SelectivePolicy::new, 1, megabytes, () -> salt);
  }

  /**
   * The course's player: it searches every move to the depth limit and then plays out captures,
   * with a random term drawn afresh for each move.
   */
  public static Engine fullWidth(Random random) {
    SearchBoard position = new ContemptBoard(Weights.standardTerms());
    return new Engine(position, FullWidthPolicy::new, 1, FULL_WIDTH_MEGABYTES, random::nextLong);
  }

  /** Searches until a limit strikes, and leaves the board as it was. */
  public Result search(Board board, Limits limits) {
    return search(board, limits, result -> {});
  }

  /** The same, reporting each finished depth on the calling thread. */
  public Result search(Board board, Limits limits, Consumer<Result> observer) {
    progress = observer;
    return search.search(position(board), limits);
  }

  /**
   * The board as the engine sees it for one move, which any search can use with {@link
   * SearchBoard#score}. It is valid until the engine is next used.
   */
  public SearchBoard position(Board board) {
    position.reset(board.copy(), salts.getAsLong());
    return position;
  }

  /** The nodes of the current or latest search. Any thread may ask. */
  public long nodes() {
    return search.nodes();
  }

  /** The static score for the side to move, in about hundredths of a pawn. */
  public int evaluate(Board board) {
    position.reset(board, SearchBoard.NO_SALT);
    return position.score(0);
  }

  /** Forgets all earlier searches. */
  public void newGame() {
    search.clear();
  }
}
