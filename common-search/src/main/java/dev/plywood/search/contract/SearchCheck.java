package dev.plywood.search.contract;

import static dev.plywood.search.contract.Fault.require;

import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Contract;
import dev.plywood.search.Limits;
import dev.plywood.search.Minimax;
import dev.plywood.search.MoveOrder;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Utility;
import dev.plywood.search.tournament.TranspositionTable;
import java.util.List;

/** The part of {@link Contract} that runs the searches on one game, and compares their answers. */
public final class SearchCheck<P extends Position> {
  /** The searches are compared at greater and greater depths, until one takes this many nodes. */
  private static final int DEEP_ENOUGH = 200;

  private static final int MAX_DEPTH = 16;

  /** What a search that might go on for long may spend at one position. */
  private static final int MAX_NODES = 1000;

  private static final Limits TO_END = Limits.builder().toEnd().nodes(MAX_NODES).build();

  private final Utility<P> utility;

  /** The utility without its estimates, which may differ between mirror images that share a key. */
  private final Utility<P> finalScores;

  private final TournamentSearch<P> exact;
  private boolean reachedHorizon;

  public SearchCheck(Utility<? super P> utility) {
    this.utility = utility::score;
    finalScores =
        (position, ply) -> {
          reachedHorizon |= !position.isOver();
          return position.isOver() ? utility.score(position, ply) : 0;
        };
    exact = TournamentSearch.builder(finalScores).tableMegabytes(1).build();
  }

  /** A search whose policy is watched by a {@link PolicyCheck}. */
  public TournamentSearch<P> searchWith(Policy<P> policy) {
    return TournamentSearch.builder(utility)
        .policy(() -> PolicyCheck.watch(policy))
        .tableMegabytes(1)
        .build();
  }

  public void checkAlphaBeta(P position, int depth) {
    Result expected = new Minimax<P>(utility).search(position, depth);
    // Trying moves in a scrambled order catches a position that depends on the search's path.
    MoveOrder<P> scrambled = (at, move) -> (int) TranspositionTable.hash(move);
    Result actual = new AlphaBeta<P>(utility, scrambled).search(position, depth);
    require(
        actual.score() == expected.score() && actual.move() == expected.move(),
        "AlphaBeta found [" + actual + "] but Minimax [" + expected + "]",
        "unmake() forgets something that shows only moves later, or the utility keeps state");
  }

  /** The table lasts from one position to the next, as it does in play. */
  public void checkTournamentSearch(P position) {
    Result expected = searchDeeply(position);
    requireSameScore(exact.search(position, expected.depth()), expected);
    if (expected.isSolved()) {
      Result proof = exact.search(position, TO_END);
      if (proof.isSolved()) {
        requireSameScore(proof, expected);
      }
    }
  }

  private static void requireSameScore(Result actual, Result expected) {
    require(
        actual.score() == expected.score(),
        "TournamentSearch found [" + actual + "] but AlphaBeta [" + expected + "]",
        "key() leaves out something that the rules or the utility use, maxPliesLeft() is too low,"
            + " or the utility uses the ply other than through Score.winAt and Score.lossAt");
  }

  /** Runs a policy within a limit. It may change scores, but not the position. */
  public void checkPolicy(Playthrough<P> game, TournamentSearch<P> search, int depth) {
    List<Object> before = game.snapshot(utility);
    search.search(game.position, Limits.builder().depth(depth).nodes(MAX_NODES).build());
    require(
        game.snapshot(utility).equals(before),
        "a search with the policy changed the position",
        "the policy makes a move or a pass that it does not wholly take back");
  }

  /** Where the outcome is within reach, a policy must not prove a different one. */
  public void checkPolicyProof(P position, TournamentSearch<P> search) {
    Result truth = searchDeeply(position);
    if (truth.isSolved()) {
      Result proof = search.search(position, TO_END);
      if (proof.isSolved() && !outcome(proof).equals(outcome(truth))) {
        throw new Fault(
            "with the policy TournamentSearch proves "
                + outcome(proof)
                + ", but AlphaBeta proves "
                + outcome(truth)
                + " by "
                + position.notation(truth.move()),
            "generate() leaves out a move that matters, or verdict() or scoreWithoutMoves() is"
                + " wrong");
      }
    }
  }

  /** AlphaBeta's answer at the first depth that is large or settles the game. */
  private Result searchDeeply(P position) {
    AlphaBeta<P> search = new AlphaBeta<>(finalScores);
    for (int depth = 1; ; depth++) {
      reachedHorizon = false;
      Result result = search.search(position, depth);
      boolean solved = !reachedHorizon || Score.isDecisive(result.score());
      if (solved || result.nodes() >= DEEP_ENOUGH || depth == MAX_DEPTH) {
        return result.withSolved(solved);
      }
    }
  }

  /** A policy that sees a win coming need not know just how far off it is. */
  private static String outcome(Result result) {
    int score = result.score();
    return Score.isWin(score) ? "a win" : Score.isLoss(score) ? "a loss" : "a score of " + score;
  }
}
