package dev.plywood.arena.games.mouse;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.mouse.engine.Decision;
import dev.plywood.mouse.engine.HeatMap;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A mouse. Its effort is counted in nodes, so that only the stop signal cuts a search short. */
final class MouseEngine implements Player {
  private static final int SHALLOW = 2;

  private final Mode mode;
  private final int depth;

  /** A mouse remembers where it has been, so it is kept for as long as it makes every step. */
  private Optional<Mouse> runner = Optional.empty();

  private int nextRound;

  MouseEngine(Level level) {
    mode =
        switch (level) {
          case BEGINNER, CASUAL, SKILLED -> Mode.ALPHA_BETA;
          case STRONG -> Mode.EXPECTIMAX;
          case STRONGEST -> Mode.PLANNER;
        };
    depth =
        switch (level) {
          case BEGINNER -> SHALLOW;
          case CASUAL -> 6;
          case SKILLED, STRONG, STRONGEST -> 12;
        };
  }

  @Override
  public Reply move(Turn turn) {
    GameState state = turn.state();
    Scene scene = MouseGame.scene(state);
    int round = state.history().size();
    Mouse mouse =
        runner
            .filter(kept -> round == nextRound)
            .orElseGet(() -> Mouse.of(mode, depth, UtilityKind.PATHS, scene));
    nextRound = round + 1;
    HeatMap heat = new HeatMap();
    try {
      Decision decision = mouse.decide(scene, heat, turn.stop());
      runner = Optional.of(mouse);
      int planned = decision.route().size() * (scene.cats().size() + 1);
      return reply(scene, decision, mode == Mode.PLANNER ? planned : depth, heat);
    } catch (CancellationException stopped) {
      runner = Optional.empty();
      Decision decision =
          Mouse.of(Mode.ALPHA_BETA, SHALLOW, UtilityKind.PATHS, scene).decide(scene);
      return reply(scene, decision, SHALLOW, new HeatMap());
    }
  }

  private static Reply reply(Scene scene, Decision decision, int depth, HeatMap heat) {
    List<String> line = new ArrayList<>();
    int from = scene.mouse();
    for (int to : decision.route()) {
      line.add(Direction.name(scene.maze().toward(from, to)));
      from = to;
    }
    Map<Integer, Integer> warmth =
        IntStream.range(0, Grid.CELLS)
            .filter(heat::isReached)
            .boxed()
            .collect(
                Collectors.toMap(cell -> cell, cell -> (int) Math.round(100 * heat.warmth(cell))));
    return new Reply(
        List.of(Direction.name(decision.direction())),
        Integer.toString(depth),
        decision.score(),
        Reply.inWords(decision.score(), Reply::signed),
        decision.nodes(),
        line,
        warmth);
  }
}
