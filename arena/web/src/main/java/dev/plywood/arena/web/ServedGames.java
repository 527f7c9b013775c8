package dev.plywood.arena.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.console.Text;
import java.util.List;
import java.util.Optional;

/** The games on the page. A request can name no other, so it never loads code. */
record ServedGames(List<ArenaGame> all) {
  static final int MAX_MOVES = 5000;

  Optional<ArenaGame> find(String name) {
    return all.stream().filter(game -> game.name().equals(name)).findFirst();
  }

  ArenaGame named(String name) {
    return find(name)
        .orElseThrow(
            () -> new IllegalArgumentException("there is no game called " + Text.quote(name)));
  }

  /** The request's {@code game} with its {@code setup}, which is the usual one if left empty. */
  ArenaGame game(Fields request) {
    ArenaGame game = named(request.text("game"));
    String setup = request.text("setup");
    return setup.isBlank() ? game : game.withSetup(setup);
  }

  /** That game after the request's {@code moves}. */
  GameState state(Fields request) {
    List<String> moves = request.texts("moves");
    checkArgument(moves.size() <= MAX_MOVES, "a game may have %s moves at most", MAX_MOVES);
    GameState state = new GameState(game(request));
    Optional<WebBoard> board = state.game().capability(WebBoard.class);
    for (String move : moves) {
      try {
        checkArgument(!state.position().isOver(), "the game is over");
        state.play(
            board.isPresent() ? board.get().read(state, move) : state.position().parseMove(move));
      } catch (IllegalArgumentException e) {
        throw Refusal.ofMove(state.history().size() + 1, String.valueOf(e.getMessage()));
      }
    }
    return state;
  }
}
