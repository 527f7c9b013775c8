package dev.plywood.arena.web;

import dev.plywood.arena.tree.Conventions;
import dev.plywood.arena.tree.Explanation;
import dev.plywood.arena.tree.GameTree;
import dev.plywood.arena.tree.Homework;
import dev.plywood.arena.tree.Lesson;
import dev.plywood.arena.tree.Method;
import dev.plywood.arena.tree.NotationException;
import dev.plywood.arena.tree.Problem;
import java.io.IOException;
import java.util.Map;

/** The route that serves trees. A request's fields are named as the options of the command. */
record TreeRoutes(ServedGames games, Searches searches) {
  void answer(Call call, Fields request) throws IOException {
    Method method = Method.named(request.text("search"));
    Conventions conventions =
        new Conventions(request.isOn("right-to-left"), !request.isOn("no-prune-on-ties"));
    searches.run(
        () -> {
          Problem problem = problem(request, new ProgressStream(call));
          call.stream(new Lesson(Explanation.of(problem, method, conventions)));
        });
  }

  private Problem problem(Fields request, ProgressStream stream) {
    return switch (request.text("source")) {
      case "homework" -> typed(request);
      case "random" ->
          Homework.random(
              request.whole("seed", 0, Long.MAX_VALUE),
              request.count("depth", Homework.MAX_DEPTH),
              request.text("branching"),
              request.isOn("min"));
      default ->
          GameTree.of(
              games.state(request),
              request.count("depth", GameTree.MAX_DEPTH),
              request.count("width", GameTree.MAX_WIDTH),
              stream::isDone);
    };
  }

  private static Problem typed(Fields request) {
    try {
      return Homework.typed(request.text("tree"), request.text("branching"), request.isOn("min"));
    } catch (NotationException e) {
      throw new Refusal(
          Refusal.BAD_REQUEST,
          String.valueOf(e.getMessage()),
          Map.of("start", e.start(), "end", e.end()));
    }
  }
}
