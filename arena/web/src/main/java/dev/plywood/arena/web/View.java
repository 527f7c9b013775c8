package dev.plywood.arena.web;

import static dev.plywood.arena.game.Outcome.TIE;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the page draws of a position.
 *
 * @param side the side to move, or {@link #CHANCE}
 * @param moves the moves so far, in the rules' own notation
 * @param written the same, as the game's players usually write them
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
    List<String> written,
    List<Integer> movers,
    List<String> legal,
    List<Integer> points,
    String result,
    int winner,
    @Nullable Verdict verdict,
    Object picture) {
  static final int CHANCE = -1;
  static final int NOBODY = -1;

  /** The view of a game, which {@code machines} may be playing against each other. */
  static View of(GameState state, boolean machines) {
    ArenaGame game = state.game();
    Optional<Verdict> verdict = verdict(state, machines);
    return new View(
        game.setup(),
        game.sides(),
        state.isChance() ? CHANCE : state.seat(),
        state.moves(),
        written(state),
        state.history().stream()
            .map(ply -> ply.isChance() ? CHANCE : ply.side() % game.sides().size())
            .toList(),
        verdict.isPresent() ? List.of() : state.legalNotations(),
        points(state),
        verdict.map(Verdict::reason).orElse(""),
        verdict.map(View::winner).orElse(NOBODY),
        verdict.orElse(null),
        picture(state));
  }

  /** How the game ended. One that machines would never finish is drawn, as the referee draws it. */
  static Optional<Verdict> verdict(GameState state, boolean machines) {
    return machines
        ? state.refereesVerdict().filter(v -> state.position().isOver() || v.outcome() == TIE)
        : state.verdict();
  }

  private static List<String> written(GameState end) {
    Optional<WebBoard> board = end.game().capability(WebBoard.class);
    if (board.isEmpty()) {
      return end.moves();
    }
    GameState state = end.upTo(0);
    List<String> moves = new ArrayList<>();
    for (GameState.Ply ply : end.history()) {
      moves.add(board.get().write(state, ply.move()));
      state.play(ply.move());
    }
    return moves;
  }

  static List<Integer> points(GameState state) {
    return List.of(state.points(0), state.points(1));
  }

  static Object picture(GameState state) {
    Optional<WebBoard> board = state.game().capability(WebBoard.class);
    return board.isPresent() ? board.get().picture(state) : state.picture();
  }

  private static int winner(Verdict verdict) {
    return switch (verdict.outcome()) {
      case FIRST -> 0;
      case SECOND -> 1;
      case TIE, UNKNOWN -> NOBODY;
    };
  }
}
