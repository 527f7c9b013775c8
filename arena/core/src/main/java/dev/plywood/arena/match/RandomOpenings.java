package dev.plywood.arena.match;

import com.google.common.collect.Maps;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;

/** Makes openings for any game that vary its games without deciding them. */
public record RandomOpenings(ArenaGame game, int plies, long seed) implements Openings {
  private static final int USUAL_PLIES = 4;
  private static final int SAMPLE_GAMES = 10;
  private static final Limits GLANCE = Limits.builder().nodes(20_000).everyMove().build();

  @Override
  public String description() {
    return plies == 0
        ? "0 openings"
        : "random openings of " + (plies == 1 ? "1 ply" : plies + " plies");
  }

  @Override
  public String fingerprint() {
    // With no plies, they are the same as a book that holds only the start.
    return plies == 0 ? Fingerprint.of("[[]]") : description();
  }

  /** The same openings for every caller, of the usual length. */
  public static Openings usual(ArenaGame game) {
    return new RandomOpenings(game, usualPlies(game), 1);
  }

  /** Four plies, or a third of a random game if that is less. Chance needs none to vary a game. */
  static int usualPlies(ArenaGame game) {
    Random random = new Random(1);
    int plies = 0;
    for (int i = 0; i < SAMPLE_GAMES; i++) {
      GameState state = new GameState(game);
      while (!state.position().isOver() && state.history().size() < 3 * USUAL_PLIES) {
        int[] moves = state.legalMoves();
        if (state.isChance()) {
          return 0;
        }
        state.play(moves[random.nextInt(moves.length)]);
        plies++;
      }
    }
    return Math.max(1, plies / SAMPLE_GAMES / 3);
  }

  /** It is shorter than {@code plies} only where the next move would end the game. */
  @Override
  public Opening forPair(int pair) {
    SplittableRandom random = new SplittableRandom((seed << Integer.SIZE) + pair);
    GameState state = new GameState(game);
    for (int ply = 0; ply < plies && state.refereesVerdict().isEmpty(); ply++) {
      if (state.isChance()) {
        state.playChance(random);
      } else {
        List<Integer> moves = soundMoves(game.analysis(state));
        state.play(moves.get(random.nextInt(moves.size())));
      }
      if (state.refereesVerdict().isPresent()) {
        return Opening.of(state.upTo(ply));
      }
    }
    return Opening.of(state);
  }

  /** The better half of the moves, less any that a short search proves to throw the result away. */
  private static <P extends Position> List<Integer> soundMoves(Game<P> game) {
    Result result =
        TournamentSearch.builder(game).tableMegabytes(1).build().search(game.start(), GLANCE);
    List<Integer> scores = result.moveScores().values().stream().sorted().toList();
    if (scores.isEmpty()) {
      return List.of(result.move());
    }
    ToIntFunction<Integer> proof =
        score -> result.isSolved() || Score.isDecisive(score) ? Integer.signum(score) : 0;
    int median = scores.get((scores.size() - 1) / 2);
    int best = proof.applyAsInt(Collections.max(scores));
    return List.copyOf(
        Maps.filterValues(
                result.moveScores(), score -> score >= median && proof.applyAsInt(score) == best)
            .keySet());
  }
}
