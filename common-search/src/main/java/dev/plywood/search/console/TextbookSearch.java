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

/**
 * The option {@code --search minimax|alpha-beta}, which has {@link Minimax} or {@link AlphaBeta}
 * play in place of a game's strongest search, so that a grader can watch and compare them.
 */
public final class TextbookSearch {
  private final boolean prunes;

  /** Not volatile, which would slow the search: a progress line may show a slightly old count. */
  private long nodes;

  private TextbookSearch(boolean prunes) {
    this.prunes = prunes;
  }

  /** Takes {@code --search} from the command line. */
  public static Optional<TextbookSearch> option(Arguments arguments) {
    return arguments
        .option("--search")
        .map(name -> new TextbookSearch(!name.asOneOf("minimax", "alpha-beta").equals("minimax")));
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
    Search<P> search =
        prunes ? new AlphaBeta<>(utility, order, counter) : new Minimax<>(utility, counter);
    return search.search(position, depth);
  }

  /** About how many nodes the current search has visited. Any thread may ask. */
  public long nodes() {
    return nodes;
  }
}
