package dev.plywood.search;

/**
 * What a game teaches the {@link TournamentSearch}. Every method has a default, and with all the
 * defaults the search is exact: it returns {@link Minimax}'s value. So a policy can grow one job at
 * a time, and each job has a small interface:
 *
 * <ol>
 *   <li>{@link MoveGeneration} supplies the moves, best first. It makes the search faster, and
 *       changes no value.
 *   <li>{@link Tactics} sees past the horizon, with quiescence, extensions and known outcomes.
 *   <li>{@link NodePruning}, {@link MovePruning} and {@link StaticEvaluation} search deeper by
 *       skipping what probably does not matter. They apply only if {@link #isSelective} says so.
 * </ol>
 *
 * <p>Each thread has its own policy, so one may keep scratch space. Methods that take a move are
 * called before it is made.
 *
 * @param <P> the game's position
 */
public interface Policy<P extends Position>
    extends MoveGeneration<P>, Tactics<P>, NodePruning<P>, MovePruning<P>, StaticEvaluation<P> {
  /** What {@link MovePruning#choose} does with a move. */
  enum Choice {
    /** Search it. */
    SEARCH,
    /** Pass over it. */
    SKIP,
    /** Pass over it and the rest of its stage. */
    SKIP_STAGE
  }

  /**
   * Whether the search may be selective, which buys depth at the risk of a wrong value. Only then
   * does it prune, give inner nodes a static score, and accept a table entry from a deeper search
   * than it needs. A search {@linkplain Limits.Builder#toEnd to the end} is never selective.
   */
  default boolean isSelective() {
    return false;
  }

  /** Whether a selective search should use this technique too. It asks once for each search. */
  default boolean uses(Refinement refinement) {
    return false;
  }
}
