package dev.plywood.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/**
 * Checks that a game keeps the promises the searches rely on. It plays seeded random games and, at
 * each position, tests the move list, undo, keys, notation, and {@link AlphaBeta} against {@link
 * Minimax}. It works in any test framework:
 *
 * <pre>{@code
 * Contract.of(ConnectFour::new, ConnectFour::score).depth(4).check();
 * }</pre>
 *
 * @param <P> the game's position
 */
public final class Contract<P extends Position> {
  /** Searching is the slow check, so it is made at one position in this many. */
  private static final int SEARCH_INTERVAL = 4;

  private final Supplier<P> start;
  private final Utility<? super P> utility;
  private int games = 10;
  private int plies = 200;
  private int depth = 2;
  private long seed = 1;

  private Contract(Supplier<P> start, Utility<? super P> utility) {
    this.start = start;
    this.utility = utility;
  }

  /** A contract for games that begin at a fresh position from {@code start}. */
  public static <P extends Position> Contract<P> of(Supplier<P> start, Utility<? super P> utility) {
    return new Contract<>(start, utility);
  }

  /** A contract for a whole game. */
  public static <P extends Position> Contract<P> of(Game<P> game) {
    return new Contract<>(game::start, game);
  }

  /** How many games to play; 10 unless set. */
  public Contract<P> games(int count) {
    games = positive("games", count);
    return this;
  }

  /** After how many plies to abandon a game; 200 unless set. */
  public Contract<P> plies(int count) {
    plies = positive("plies", count);
    return this;
  }

  /** How deep to compare the searches; 2 unless set. */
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
   * @throws AssertionError naming the broken promise and the moves that lead to it
   */
  public void check() {
    Random random = new Random(seed);
    Map<Long, List<Integer>> futures = new HashMap<>();
    for (int game = 0; game < games; game++) {
      new Playthrough(futures).play(random);
    }
  }

  private static int positive(String name, int count) {
    if (count < 1) {
      throw new IllegalArgumentException(name + " must be at least 1, not " + count);
    }
    return count;
  }

  private final class Playthrough {
    private final P position = start.get();
    private final List<String> record = new ArrayList<>();
    private final Map<Long, List<Integer>> futures;

    Playthrough(Map<Long, List<Integer>> futures) {
      this.futures = futures;
    }

    void play(Random random) {
      for (int ply = 0; ply < plies; ply++) {
        int[] moves = checkMoves();
        checkKey();
        if (moves.length == 0) {
          return;
        }
        for (int move : moves) {
          checkNotation(move);
          checkUndo(move);
        }
        checkChance(moves);
        if (ply % SEARCH_INTERVAL == 0) {
          checkSearches();
        }
        int move = moves[random.nextInt(moves.length)];
        record.add(position.notation(move));
        position.make(move);
      }
    }

    private int[] checkMoves() {
      int[] moves = RootMove.legalMoves(position);
      require(position.side() == 0 || position.side() == 1, "side() is neither 0 nor 1");
      require((moves.length == 0) == position.isOver(), "isOver() disagrees with moves()");
      require(Arrays.stream(moves).allMatch(move -> move >= 0), "a move is negative");
      require(Arrays.stream(moves).distinct().count() == moves.length, "a move is listed twice");
      return moves;
    }

    /** Two positions with one key must at least agree on being over, and on their score then. */
    private void checkKey() {
      List<Integer> future = position.isOver() ? List.of(utility.score(position, 0)) : List.of();
      List<Integer> earlier = futures.putIfAbsent(position.key(), future);
      require(earlier == null || earlier.equals(future), "different positions share a key()");
    }

    private void checkNotation(int move) {
      String text = position.notation(move);
      require(position.parseMove(text) == move, "parseMove() does not read back " + text);
      int canonical = position.toCanonical(move);
      require(
          canonical == Position.NO_MOVE || position.fromCanonical(canonical) == move,
          "fromCanonical() does not undo toCanonical() for " + text);
    }

    private void checkUndo(int move) {
      String text = position.notation(move);
      List<Object> before = snapshot();
      long key = position.key();
      int pliesLeft = position.maxPliesLeft();
      position.make(move);
      require(position.key() != key, "key() is unchanged by " + text);
      require(
          pliesLeft == Integer.MAX_VALUE || position.maxPliesLeft() < pliesLeft,
          "maxPliesLeft() does not fall after " + text);
      require(position.isOver() || position.maxPliesLeft() > 0, "maxPliesLeft() ran out early");
      checkKey();
      position.unmake(move);
      require(snapshot().equals(before), "unmake() does not restore the position after " + text);
    }

    private List<Object> snapshot() {
      String moves = Arrays.toString(RootMove.legalMoves(position));
      return List.of(position.key(), position.side(), moves, utility.score(position, 0));
    }

    private void checkChance(int[] moves) {
      if (position instanceof ChancePosition chance && chance.isChance()) {
        double total = Arrays.stream(moves).mapToDouble(chance::probability).sum();
        require(Math.abs(total - 1) < 1e-6, "the probabilities sum to " + total);
      }
    }

    private void checkSearches() {
      Result expected = new Minimax<P>(utility).search(position, depth);
      // Trying moves in a scrambled order catches a position that depends on the search's path.
      MoveOrder<P> scrambled = (at, move) -> (int) TranspositionTable.hash(move);
      Result actual = new AlphaBeta<P>(utility, scrambled).search(position, depth);
      require(
          actual.score() == expected.score() && actual.move() == expected.move(),
          "AlphaBeta found [" + actual + "] but Minimax [" + expected + "]");
    }

    private void require(boolean promise, String fault) {
      if (!promise) {
        throw new AssertionError(fault + ", after the moves " + record);
      }
    }
  }
}
