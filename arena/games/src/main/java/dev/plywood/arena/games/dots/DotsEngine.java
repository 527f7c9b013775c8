package dev.plywood.arena.games.dots;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.dots.engine.Engine;
import dev.plywood.dots.engine.Plan;
import dev.plywood.dots.engine.Progress;
import dev.plywood.dots.engine.TurnBudget;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** The dots-and-boxes engine, which plans a whole turn. Its levels are counted in nodes. */
final class DotsEngine implements Player {
  private final Engine engine;
  private final long nodes;
  private Consumer<Progress> listener = step -> {};
  private String depth = "0";

  DotsEngine(Level level, int megabytes) {
    engine =
        Engine.builder()
            .tableMegabytes(megabytes)
            .onProgress(step -> listener.accept(step))
            .build();
    nodes =
        switch (level) {
          case BEGINNER -> 1;
          case CASUAL -> 300;
          case SKILLED -> 20_000;
          case STRONG, STRONGEST -> Long.MAX_VALUE;
        };
  }

  @Override
  public Reply move(Turn turn) {
    GameState state = turn.state();
    depth = "0";
    listener = step -> turn.progress().accept(soFar(state, step));
    TurnBudget budget = new TurnBudget(turn.clock().budget(), nodes, turn.stop());
    Plan plan = engine.plan(DotsGame.board(state), DotsGame.mark(state.side()), budget);

    return reply(
        state, plan.edges(), plan.solved() ? "solved" : depth, "", plan.value(), plan.nodes());
  }

  /** A step is an estimate at some depth, or a bound that a search to the end has proved. */
  private Reply soFar(GameState state, Progress step) {

    if (step.kind() != Progress.Kind.ESTIMATE) {
      return reply(state, step.edges(), "solving", step.claim() + " ", step.value(), step.nodes());
    }
    depth = Integer.toString(step.depth());
    return reply(state, step.edges(), depth, "", step.value(), step.nodes());
  }

  private static Reply reply(
      GameState state, List<Integer> edges, String depth, String claim, double value, long nodes) {
    List<String> names = edges.stream().map(state.position()::notation).toList();
    return new Reply(
        names,
        depth,
        (int) Math.round(value),
        claim + margin(state, value),
        nodes,
        names,
        Map.of());
  }

  /** The engine counts only open boxes, but a player wants the final margin. */
  private static String margin(GameState state, double openBoxes) {
    int lead = state.points(state.side()) - state.points(state.side() ^ 1);
    DecimalFormat signed = new DecimalFormat("+0.#;-0.#", new DecimalFormatSymbols(Locale.ROOT));
    return signed.format(lead + openBoxes) + " boxes";
  }
}
