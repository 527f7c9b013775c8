package dev.plywood.arena.tree;

import dev.plywood.search.ChancePosition;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Utility;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Searches every legal move, to find the one that a narrowed tree must not leave out. */
final class FullWidthSearch {
  private static final int TABLE_MEGABYTES = 4;

  private final Function<Limits, Result> search;
  private final boolean hasChance;
  private final BooleanSupplier stop;
  private boolean ranOut;

  /** A search from wherever {@code position} stands when it is asked. */
  <P extends Position> FullWidthSearch(
      P position, Utility<P> utility, boolean hasChance, BooleanSupplier stop) {
    this.hasChance = hasChance;
    this.stop = stop;
    if (hasChance) {
      Expectimax<ChancePosition> expectimax =
          new Expectimax<>((same, ply) -> utility.score(position, ply));
      search = limits -> expectimax.search((ChancePosition) position, limits);
    } else {
      // Only the scores are passed on, since a game's own policy may prune the best move.
      TournamentSearch<P> exact =
          TournamentSearch.<P>builder((at, ply) -> utility.score(at, ply))
              .tableMegabytes(TABLE_MEGABYTES)
              .build();
      search = limits -> exact.search(position, limits);
    }
  }

  /**
   * The best move at this depth, unless one of {@code kept} is as good. The limit is on nodes and
   * not on time, so that every machine gives the same answer.
   */
  OptionalInt betterThan(List<Integer> kept, int depth, long nodes) {
    Limits.Builder limits = Limits.builder().depth(depth).nodes(nodes).stopWhen(stop);
    Result best = search.apply(limits.build());
    ranOut |= best.depth() < depth && best.nodes() >= nodes;
    if (best.depth() == 0 || kept.contains(best.move())) {
      return OptionalInt.empty();
    }
    // Averages are rounded, so with chance two equal scores do not show a tie.
    boolean isTie =
        !hasChance
            && search.apply(limits.depth(best.depth()).rootMoves(kept).build()).score()
                == best.score();
    return isTie ? OptionalInt.empty() : OptionalInt.of(best.move());
  }

  /** Whether any search ran out of nodes before its depth. */
  boolean ranOut() {
    return ranOut;
  }
}
