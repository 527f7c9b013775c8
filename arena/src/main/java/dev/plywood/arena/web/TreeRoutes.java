package dev.plywood.arena.web;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.games.dots.DotsGame;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.games.mouse.MouseGame;
import dev.plywood.arena.games.schmess.SchmessGame;
import dev.plywood.arena.tree.DotsSubject;
import dev.plywood.arena.tree.Explanation;
import dev.plywood.arena.tree.GobangSubject;
import dev.plywood.arena.tree.Homework;
import dev.plywood.arena.tree.Method;
import dev.plywood.arena.tree.MouseSubject;
import dev.plywood.arena.tree.SchmessSubject;
import dev.plywood.arena.tree.Subject;
import dev.plywood.dots.rules.DotsPosition;
import java.io.IOException;

/** The routes that serve trees. */
record TreeRoutes(ServedGames games, Searches searches) {
  void answer(Call call) throws IOException {
    if (!call.path().equals("/api/tree")) {
      throw Refusal.noSuchPage();
    }
    Fields request = call.fields();
    Method method = Method.named(request.text("search"));
    searches.run(() -> call.stream(explain(request, method, new Audience(call))));
  }

  private Explanation explain(Fields request, Method method, Audience audience) {
    if (request.has("homework")) {
      return Explanation.of(
          new Homework(request.text("homework"), !request.isTrue("min")), method, audience::isDone);
    }
    return Explanation.of(
        subject(games.state(request)),
        method,
        request.count("depth", Explanation.MAX_DEPTH),
        request.count("width", Explanation.MAX_WIDTH),
        audience::isDone);
  }

  private static Subject subject(GameState state) {
    return switch (state.game().name()) {
      case "gobang" -> new GobangSubject(GobangGame.board(state));
      case "schmess" -> new SchmessSubject(SchmessGame.board(state));
      case "dots-and-boxes" ->
          new DotsSubject(new DotsPosition(DotsGame.board(state), DotsGame.mark(state.side())));
      case "mouse-cats" -> new MouseSubject(MouseGame.scene(state));
      default -> throw new IllegalArgumentException("this game has no tree");
    };
  }
}
