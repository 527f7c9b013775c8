package dev.plywood.search.console;

import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Minimax;
import dev.plywood.search.MoveOrder;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Search;
import dev.plywood.search.TreeObserver;
import dev.plywood.search.Utility;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The option {@code --search minimax|alpha-beta}, which has {@link Minimax} or {@link AlphaBeta}
 * play in place of a game's strongest search, so that a grader can watch and compare them.
 */
public final class TextbookSearch {
  private final boolean prunes;
  private final RandomGenerator random;

  /** Not volatile, which would slow the search: a progress line may show a slightly old count. */
  private long nodes;

  private TextbookSearch(boolean prunes, RandomGenerator random) {
    this.prunes = prunes;
    this.random = random;
  }

  /**
   * Takes {@code --search} from the command line.
   *
   * @param random chooses among equally good moves, in the same way for both searches
   */
  public static Optional<TextbookSearch> option(Arguments arguments, RandomGenerator random) {
    return arguments
        .option("--search")
        .map(name -> name.asOneOf("minimax", "alpha-beta"))
        .map(name -> new TextbookSearch(name.equals("alpha-beta"), random));
  }

  /** Takes {@code --depth} from the command line, for a game that has no depth of its own. */
  public static int depth(Arguments arguments, int usual) {
    return arguments.option("--depth").map(n -> n.asInt(1, Search.MAX_DEPTH)).orElse(usual);
  }

  /** Searches to a fixed depth. Only alpha-beta has a use for the move order. */
  public <P extends Position> Result search(
      P position, Utility<? super P> utility, MoveOrder<? super P> order, int depth) {
    nodes = 0;
    TreeObserver<P> counter =
        new TreeObserver<>() {
          @Override
          public void enter(P node, int move, int alpha, int beta) {
            nodes++;
          }
        };
    return prunes
        ? new AlphaBeta<P>(utility, order, counter).search(position, depth, random)
        : new Minimax<P>(utility, counter).search(position, depth, random);
  }

  /** About how many nodes the current search has visited. Any thread may ask. */
  public long nodes() {
    return nodes;
  }
}
