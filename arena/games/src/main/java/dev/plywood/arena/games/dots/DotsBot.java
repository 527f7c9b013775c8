package dev.plywood.arena.games.dots;

import com.google.common.base.CharMatcher;
import dev.plywood.arena.game.Bot;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Thought;
import dev.plywood.dots.engine.Engine;
import dev.plywood.dots.engine.Plan;
import dev.plywood.dots.engine.Progress;
import dev.plywood.dots.engine.TurnBudget;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The dots-and-boxes engine, which plans a whole turn. Its levels are counted in nodes. */
final class DotsBot implements Bot {
  private final Engine engine;
  private final long nodes;
  private Consumer<Progress> listener = step -> {};
  private String depth = "0";

  DotsBot(Settings settings) {
    engine =
        Engine.builder()
            .tableMegabytes(settings.megabytes())
            .onProgress(step -> listener.accept(step))
            .build();
    nodes =
        switch (settings.level()) {
          case BEGINNER -> 1;
          case CASUAL -> 300;
          case SKILLED -> 20_000;
          case STRONG, STRONGEST -> Long.MAX_VALUE;
        };
  }

  @Override
  public Thought think(
      GameState state, Duration time, BooleanSupplier stop, Consumer<Thought> progress) {
    depth = "0";
    listener = step -> progress.accept(soFar(state, step));
    TurnBudget budget = new TurnBudget(time, nodes, stop);
    Plan plan = engine.plan(DotsGame.board(state), DotsGame.mark(state.side()), budget);
    String score = margin(state, plan.value());
    return thought(state, plan.edges(), plan.solved() ? "solved" : depth, score, plan.nodes());
  }

  /** A step is an estimate at some depth, or a bound that a search to the end has proved. */
  private Thought soFar(GameState state, Progress step) {
    String digits = CharMatcher.inRange('0', '9').retainFrom(step.claim());
    String score = margin(state, step.value());
    if (digits.isEmpty()) {
      return thought(state, step.edges(), "solving", step.claim() + " " + score, step.nodes());
    }
    depth = digits;
    return thought(state, step.edges(), depth, score, step.nodes());
  }

  private static Thought thought(
      GameState state, List<Integer> edges, String depth, String score, long nodes) {
    List<String> names = edges.stream().map(state.position()::notation).toList();
    return new Thought(names, depth, score, nodes, names, Map.of());
  }

  /** The engine counts only open boxes, but a player wants the final margin. */
  private static String margin(GameState state, double openBoxes) {
    int lead = state.points(state.side()) - state.points(state.side() ^ 1);
    DecimalFormat signed = new DecimalFormat("+0.#;-0.#", new DecimalFormatSymbols(Locale.ROOT));
    return signed.format(lead + openBoxes) + " boxes";
  }
}
