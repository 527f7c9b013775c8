package dev.plywood.arena.games.mouse;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.mouse.engine.Decision;
import dev.plywood.mouse.engine.HeatMap;
import dev.plywood.mouse.engine.Loss;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A mouse of the assignment as a player of one game, which keeps count of how it fared. */
public final class MousePlayer implements Player {
  private static final int NEVER = Integer.MIN_VALUE / 2;

  private final Mouse mouse;
  private final Function<Scene, Decision> decide;
  private final List<Scene> scenes = new ArrayList<>();
  private long nodes;
  private int lastStarved = NEVER;

  /** A mouse that always finishes its search. */
  public MousePlayer(Mouse mouse) {
    this.mouse = mouse;
    decide = mouse::decide;
  }

  /**
   * A mouse that throws {@link java.util.concurrent.CancellationException} soon after {@code stop}.
   */
  MousePlayer(Mouse mouse, BooleanSupplier stop) {
    this.mouse = mouse;
    decide = scene -> mouse.decide(scene, new HeatMap(), stop);
  }

  /** Plays until the game is over or has had this many rounds, and returns its end. */
  public GameState play(MouseGame game, int maxRounds) {
    Optional<Verdict> stalled = Optional.of(Verdict.tie("The mouse stalled"));
    Referee referee =
        new Referee(new GameState(game), List.of(Seat.untimed(this)))
            .adjudicatedBy(state -> stalled.filter(any -> state.history().size() >= maxRounds));
    referee.play("");
    return referee.state();
  }

  @Override
  public Reply move(Turn turn) {
    Scene scene = MouseGame.scene(turn.state());
    scenes.add(scene);
    Decision decision = decide.apply(scene);
    nodes += decision.nodes();
    if (mouse.isStarving()) {
      lastStarved = scenes.size();
    }
    return Reply.of(Direction.name(decision.direction()));
  }

  /** How many nodes it has searched. */
  public long nodes() {
    return nodes;
  }

  /** Why it was caught, once it has been. */
  public Loss loss() {
    return Loss.of(scenes.get(0), scenes.get(scenes.size() - 1), scenes.size() - lastStarved);
  }
}
