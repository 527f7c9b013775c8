package dev.plywood.arena.games.dots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.dots.rules.Grid;
import dev.plywood.search.console.UsageException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class DotsCommandTest {
  @Test
  void theRobotWinsEveryGameFromTheWinningSide() {
    StringWriter out = new StringWriter();
    new CommandLine(new DotsCommand())
        .setOut(new PrintWriter(out))
        .execute("greedy alpha-beta --boxes 2x2 --as x --games 10 --move-time 0".split(" "));
    assertThat(out.toString().lines())
        .containsExactly(
            "2x2 as x against greedy: +10 =0 -0, wins 100.0% (72.2 to 100.0)",
            "2x2 as x against alpha-beta: +10 =0 -0, wins 100.0% (72.2 to 100.0)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"greedy", "alpha-beta-4"})
  void anOpponentGivesAwayTheShorterChain(String name) throws Misconduct {
    GameState state = new GameState(new DotsGame(new Grid(2, 3)));
    state.playAll("(1,5) (4,5) (5,6) (6,7) (8,9) (9,10) (10,11) (1,2) (2,3) (2,6) (3,7)");
    Player opponent = SimplePlayers.named(name, Duration.ZERO).apply(new Random(1));
    Reply reply = opponent.move(Turn.of(state, Duration.ofDays(1), () -> false, soFar -> {}));
    assertThat(reply.moves().get(0)).isIn("(0,1)", "(0,4)");
  }

  @Test
  void anUnknownOpponentIsRefused() {
    assertThatThrownBy(() -> SimplePlayers.named("random", Duration.ZERO))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("greedy");
  }
}
