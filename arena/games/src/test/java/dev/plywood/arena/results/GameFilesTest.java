package dev.plywood.arena.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.games.dots.DotsGame;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.games.schmess.SchmessGame;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFilesTest {
  private static final List<ArenaGame> GAMES = new Games().builtIn();
  private static final Verdict NO_RESULT = Verdict.byRules(Outcome.UNKNOWN, "");
  private static final List<String> AWKWARD_NAMES = List.of("a]RE[B+](;\\", "\"] {Zoë} 1-0");
  private static final String FROM_FEN = "7k/8/8/8/8/8/P7/K7 b - - 0 1";

  @ParameterizedTest
  @CsvSource({
    "gobang, 5",
    "gobang, 26",
    "schmess, ''",
    "schmess, " + FROM_FEN,
    "dots-and-boxes, 2x3"
  })
  void randomGamesComeBackTheSameWhateverThePlayersAreCalled(String name, String setup) {
    ArenaGame game = new Games().find(name).orElseThrow().withSetup(setup);
    List<GameState> played = IntStream.range(0, 8).mapToObj(seed -> playOut(game, seed)).toList();
    GameFiles.Contents read =
        read(played.stream().map(GameFilesTest::text).collect(Collectors.joining()));
    assertThat(read.faults()).isEmpty();
    assertThat(read.games())
        .zipSatisfy(
            played,
            (saved, state) -> {
              assertThat(saved.moves()).isEqualTo(state.moves());
              assertThat(saved.setUp(game)).isEqualTo(game);
              assertThat(List.of(saved.name(0), saved.name(1))).isEqualTo(AWKWARD_NAMES);
              assertThat(saved.verdict().outcome())
                  .isEqualTo(state.verdict().map(Verdict::outcome).orElse(Outcome.UNKNOWN));
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"gobang", "schmess", "dots-and-boxes"})
  void aFileThatIsCutOffInsideAGameSaysSo(String name) {
    ArenaGame game = new Games().find(name).orElseThrow();
    String first = text(after(game, ""));
    String second = Iterables.getLast(Splitter.on("}}\n").split(text(playOut(game, 1)))).strip();
    for (int length = 1; length < second.length(); length += length < 250 ? 1 : 17) {
      GameFiles.Contents read = read(first + second.substring(0, length));
      assertThat(read.games()).as("cut at %d", length).hasSize(1);
      assertThat(read.faults())
          .as("cut at %d", length)
          .singleElement()
          .asString()
          .contains("cut off");
    }
  }

  @Test
  void writesTheUsualNotations() {
    assertThat(
            GameFiles.export(after(GobangGame.USUAL, "a1 c10"), List.of("a\nb", "c"), NO_RESULT)
                .text())
        .contains("SZ[11]", "PB[a b]", ";B[aa];W[cj])");
    assertThat(text(after(SchmessGame.USUAL, "g1f3 e7e5 d2d4 e5d4 b1d2")))
        .contains("\n1. Nf3 e5 2. d4 exd4 3. Nbd2 *\n")
        .doesNotContain("Variant");
    assertThat(text(after(SchmessGame.USUAL.withSetup(FROM_FEN), "h8g8 a2a4")))
        .contains("[SetUp \"1\"]\n[FEN \"" + FROM_FEN + "\"]", "\n1... Kg8 2. a4 *\n");
  }

  @Test
  void movesThatChessForbidsAreInACommentForOtherViewers() {
    assertThat(text(after(SchmessGame.USUAL, "e2e4 f7f6 d1h5 a7a6 h5e8")))
        .contains("\n1. e4 f6 2. Qh5 {Schmess: a6 3. Qxe8} 1-0\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          \uFEFF(;GM[4]SZ[15]C[a (b\\]] ;B[hh] (;W[hi];B[aa])(;W[ii])) | h8 h9 a1
          (;GM[1]SZ[15:15]RU[Japanese];B[hh];W[];B[ii];W[tt];B[]) | h8 pass i9
          (;GM[4]RU[0]AB[aa][bb]AW[cc];W[dd]) | a1 c3 b2 d4
          (;GM[4]AB[aa:ac];B[dd]) | a1 pass a2 pass a3 pass d4
          [Event "?"] 1.e4 {best} e5 $1 (1... c5 (1... c6) 2. Nf3) 2. Qh5!? Ke7 +- 3. Qxe5# 1-0 | e2e4 e7e5 d1h5 e8e7 h5e5
          [Variant "schmess"] 1. f3 e5 0-1 | f2f3 e7e5
          [FEN "7k/8/8/8/8/8/P7/K7 b KQkq - 3 40"] 40... Kg8 { [%clk 0:01:00] } 41 a4 ½-½ | h8g8 a2a4
          e2e4 e7-e5 | e2e4 e7e5
          """)
  void readsTheMainLineOfOtherProgramsFiles(String file, String moves) {
    GameRecord game = read(file).games().get(0);
    assertThat(game.moves()).containsExactly(moves.split(" "));
    assertThat(game.replay(new Games().find(game.game()).orElseThrow()).moves())
        .isEqualTo(game.moves());
  }

  @Test
  void aStoneAfterAPassHasItsOwnColour() {
    GameRecord game = read("(;SZ[5];B[aa];W[];B[ba];W[ca])").games().get(0);
    assertThat(game.replay(GobangGame.USUAL).picture()).contains(" 1 D D L . .");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;FF[4];B[aa]) | (;FF[4];B[hh] | cut off
          (;FF[4];B[aa]) | (;SZ[15];B[hh];W[hh]) | already taken
          (;FF[4];B[aa]) | (;SZ[15];B[hh];B[ii]) | out of turn
          (;FF[4];B[aa]) | (;GM[3];B[hh]) | not gobang
          (;FF[4];B[aa]) | (;RU[4];B[hh]) | not renju
          (;FF[4];B[aa]) | (;B[hh] 7) | not SGF
          [Event "?"] 1. d4 * | [Event "?"] 1. e4 e5 2. O-O * | no castling
          [Event "?"] 1. d4 * | [Event "?"] 1. Qd4 * | illegal
          [Event "?"] 1. d4 * | [Event "?"] 1. e4 -- 2. d4 * | not a Schmess move
          [Event "?"] 1. d4 {ok} * | [Event "?"] 1. e4 {open * | left open
          [Event "?"] 1. d4 * | [Event "?"] 1. e4 (1. d4 * | do not match
          [Event "?"] 1. d4 * | [Variant "Atomic"] 1. e4 * | Atomic
          """)
  void aBadGameIsNamedAndTheRestOpen(String good, String bad, String cause) {
    GameFiles.Contents read = read(String.join("\n", good, bad, good));
    assertThat(read.games()).hasSize(2);
    assertThat(read.faults()).singleElement().asString().startsWith("game 2: ").contains(cause);
  }

  @Test
  void aBadLineOfResultsIsNamedAndTheRestOpen() {
    String good = text(after(DotsGame.USUAL, "(0,1)"));
    GameFiles.Contents read = read(good + "oops\n" + good.replace("(0,1)", "(0,9)") + good);
    assertThat(read.games()).hasSize(2);
    assertThat(read.faults())
        .satisfiesExactly(
            fault -> assertThat(fault).startsWith("line 3 is damaged"),
            fault -> assertThat(fault).startsWith("game '1': "));
  }

  @ParameterizedTest
  @CsvSource({"'', no game", "Dear Sir, not a file of games", "%PDF-1.4, a PDF", "1. Qd4, illegal"})
  void aFileWithNoGoodGameIsExplained(String file, String cause) {
    assertThatIllegalArgumentException().isThrownBy(() -> read(file)).withMessageContaining(cause);
  }

  private static GameFiles.Contents read(String text) {
    return GameFiles.read(text, GAMES);
  }

  private static String text(GameState state) {
    return GameFiles.export(state, AWKWARD_NAMES, state.verdict().orElse(NO_RESULT)).text();
  }

  private static GameState after(ArenaGame game, String moves) {
    GameState state = new GameState(game);
    state.playAll(moves);
    return state;
  }

  private static GameState playOut(ArenaGame game, int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    GameState state = new GameState(game);
    while (state.verdict().isEmpty() && state.history().size() < 200) {
      int[] moves = state.legalMoves();
      state.play(moves[random.nextInt(moves.length)]);
    }
    return state;
  }
}
