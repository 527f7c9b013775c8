package dev.plywood.arena.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.Sources;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.search.Game;
import dev.plywood.search.Minimax;
import dev.plywood.search.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gobang | 5 | a1 a2 b1 b2 c1 c2 d1 d2 E1 | FIRST | Dark has five in a line",
        "schmess | 4k3/8/8/8/8/8/8/4RK2 w - - 0 1 | e1e8 | FIRST | Dark lost its king",
        "dots-and-boxes | 1x1 | (0, 1) 0 2 (1,3) 2-3 | SECOND | o wins 1-0"
      })
  void aBuiltInGameIsPlayedFromTypedMovesToItsVerdict(
      String name, String setup, String moves, Outcome outcome, String reason) {
    GameState state = new GameState(new Games().find(name).orElseThrow().withSetup(setup));
    state.playAll(moves);
    assertThat(state.verdict()).contains(Verdict.byRules(outcome, reason));
  }

  @Test
  void everyBuiltInGameReadsItsOwnSetupAndHasABotThatPlaysLegally() throws Misconduct {
    for (ArenaGame game : new Games().builtIn()) {
      assertThat(game.withSetup(game.setup())).isEqualTo(game);
      GameState state = new GameState(game);
      Player engine = game.engine(Level.BEGINNER, 1, 1);
      List<String> turn =
          engine.move(Turn.of(state, Duration.ofMinutes(1), () -> false, so -> {})).moves();
      assertThat(state.legalNotations()).contains(turn.get(0));
      state.play(turn.get(0));
      assertThat(game.analysis(state).start().side()).isEqualTo(state.side());
      assertThat(state.picture()).isNotEqualTo(state.upTo(0).picture());
    }
  }

  @Test
  void aSourceFileIsAWholeGameWhateverItIsCalled() throws IOException {
    Path file = Files.writeString(folder.resolve("nim (1).java"), "\uFEFF" + Sources.NIM);
    GameState state = new GameState(new Games().load(file.toString(), List.of()));
    state.playAll("take 3 TAKE 3  take 2");
    assertThat(state.picture()).isEqualTo("||");
    state.play("take 2");
    assertThat(state.verdict()).contains(Verdict.win(1, "second wins"));
  }

  @Test
  void aGameWithNoChoiceOfSetupReadsOnlyItsOwn() throws IOException {
    ArenaGame game = load(Sources.NIM).game();
    assertThat(game.withSetup(game.setup())).isSameAs(game);
    assertThatThrownBy(() -> game.withSetup("7"))
        .hasMessageStartingWith("Nim has no set-up to choose");
  }

  @Test
  void aCompiledGameIsFoundOnTheClassPath() throws IOException {
    String file = Sources.save(folder, "package mine;" + Sources.NIM);
    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", folder.toString(), file);
    assertThat(new Games().load("mine.Nim", List.of(folder)).name()).isEqualTo("Nim");
    assertThatThrownBy(() -> new Games().load("mine.Nim", List.of()))
        .hasMessageContaining("one of gobang, schmess");
  }

  @Test
  void aCompileErrorShowsItsFileAndLine() {
    assertThatThrownBy(() -> load(Sources.NIM.replace("left = 10", "left = ten")))
        .isInstanceOf(GameCodeException.class)
        .hasMessageContaining("Nim.java:8: error: cannot find symbol");
  }

  @Test
  void anExceptionInsideASearchShowsTheUsersFramesAndTheMoves() throws IOException {
    GameState state = load(Sources.NIM.replace("left -= take;", "left -= take; take /= left - 5;"));
    state.play("take 3");
    assertThatThrownBy(() -> search(state.game().analysis(state)))
        .hasMessage(
            """
            the game threw java.lang.ArithmeticException: / by zero
                at Nim$Heap.make(Nim.java:15)
            after the moves: take 3 take 1 take 1
            'arena verify' looks for the cause.""");
  }

  @Test
  void chanceMovesWithItsOddsAndRewardsDecideTheWinner() throws IOException {
    GameState state = load(Sources.COIN);
    state.playAll("bank toss");
    SplittableRandom random = new SplittableRandom(1);
    long heads =
        IntStream.range(0, 1000)
            .filter(i -> state.upTo(2).playChance(random).equals("heads"))
            .count();
    assertThat(heads).isBetween(200L, 300L);
    state.play("heads");
    assertThat(state.verdict()).contains(Verdict.win(1, "second wins by 4"));
  }

  @Test
  void onlyARefereeDrawsAGameThatRepeats() throws IOException {
    GameState state = load(Sources.ENDLESS);
    state.playAll("take 1 take 1 take 1");
    assertThat(state.refereesVerdict()).isEmpty();
    state.play("take 1");
    assertThat(state.verdict()).isEmpty();
    assertThat(state.refereesVerdict().orElseThrow().outcome()).isEqualTo(Outcome.TIE);
  }

  private GameState load(String source) throws IOException {
    return new GameState(new Games().load(Sources.save(folder, source), List.of()));
  }

  private static <P extends Position> void search(Game<P> game) {
    new Minimax<>(game).search(game.start(), 4);
  }
}
