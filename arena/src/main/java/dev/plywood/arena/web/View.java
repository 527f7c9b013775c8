package dev.plywood.arena.web;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * All that the page draws of a position.
 *
 * @param side the side to move, or {@link #CHANCE}
 * @param moves the moves so far, in the rules' own notation
 * @param movers the side that played each, or {@link #CHANCE}
 * @param points each side's rewards
 * @param result how the game ended, or the empty string
 * @param winner the side that won, or {@link #NOBODY}
 * @param picture what the game's {@link WebBoard} gives, or else its text picture
 */
record View(
    String setup,
    List<String> sides,
    int side,
    List<String> moves,
    List<Integer> movers,
    List<String> legal,
    List<Integer> points,
    String result,
    int winner,
    Object picture) {
  static final int CHANCE = -1;
  static final int NOBODY = -1;

  /** With {@code machines}, a game that would never end is drawn, as the referee draws it. */
  static View of(GameState state, boolean machines) {
    ArenaGame game = state.game();
    Optional<Verdict> verdict =
        state
            .verdict()
            .or(() -> game.adjudication(state).filter(v -> machines && v.outcome() == Outcome.TIE));
    return new View(
        game.setup(),
        game.sides(),
        state.isChance() ? CHANCE : state.side(),
        state.moves(),
        state.history().stream().map(ply -> ply.isChance() ? CHANCE : ply.side()).toList(),
        verdict.isPresent() ? List.of() : state.legalNotations(),
        List.of(state.points(0), state.points(1)),
        verdict.map(Verdict::reason).orElse(""),
        verdict.map(View::winner).orElse(NOBODY),
        game.capability(WebBoard.class)
            .<Object>map(board -> board.picture(state))
            .orElseGet(state::picture));
  }

  private static int winner(Verdict verdict) {
    return switch (verdict.outcome()) {
      case FIRST -> 0;
      case SECOND -> 1;
      case TIE, UNKNOWN -> NOBODY;
    };
  }
}
