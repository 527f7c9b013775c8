package dev.plywood.arena.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GameFilesTest {
  private static final List<String> AWKWARD_NAMES = List.of("a]RE[B+](;\\", "\"] {Zoë} 1-0");

  @ParameterizedTest
  @EnumSource(names = {"GOBANG", "SCHMESS"})
  void randomGamesComeBackTheSameWhateverThePlayersAreCalled(Game game) {
    SplittableRandom random = new SplittableRandom(1);
    List<GameRecord> games = new ArrayList<>();
    for (int i = 0; i < 22; i++) {
      int size = game == Game.GOBANG ? 5 + i : 8;
      Position board =
          game == Game.GOBANG ? new Board(size) : dev.plywood.schmess.rules.Board.start();
      Verdict verdict = new Verdict(Outcome.winFor(i % 2), i < 9 ? "timeout" : "rules", "a } b");
      games.add(
          GameRecord.untimed("" + i, game, size, AWKWARD_NAMES, verdict, playOut(board, random)));
    }
    assertThat(GameFiles.read(GameFiles.write(games))).isEqualTo(games);
  }

  @Test
  void writesTheUsualNotations() {
    assertThat(text(Game.GOBANG, 11, "a1 c10")).contains("SZ[11]", "PB[a b]", ";B[aa];W[cj])");
    assertThat(text(Game.SCHMESS, 8, "g1f3 e7e5 d2d4 e5d4 b1d2"))
        .contains("[White \"a b\"]\n", "\n1. Nf3 e5 2. d4 exd4 3. Nbd2 1/2-1/2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          \uFEFF(;GM[4]SZ[15]C[a (b\\]] ;B[hh] (;W[hi];B[aa])(;W[ii])) | h8 h9 a1
          [Event "?"] 1.e4 {best} e5 $1 (1... c5 2. Nf3) 2. Qh5!? Ke7 3. Qxe5# 1-0 | e2e4 e7e5 d1h5 e8e7 h5e5
          e2e4 e7-e5 | e2e4 e7e5
          """)
  void readsTheMainLineOfOtherProgramsFiles(String file, String moves) {
    assertThat(GameFiles.read(file).get(0).moves()).containsExactly(moves.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "'', no game",
    "(;SZ[15];B[hh], brackets",
    "(;SZ[15];B[hh];W[hh]), already taken",
    "(;SZ[15];B[hh];B[ii]), out of turn",
    "(;GM[1];B[hh]), not gobang",
    "1. e4 e5 2. O-O, not a Schmess move",
    "1. Qd4, illegal",
    "1. e4 {open, not PGN"
  })
  void aBadFileIsExplained(String file, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameFiles.read(file))
        .withMessageContaining(cause);
  }

  private static String text(Game game, int size, String moves) {
    Verdict tie = Verdict.byRules(Outcome.TIE, "");
    List<String> names = List.of("a\nb", "c");
    return GameFiles.write(
        List.of(GameRecord.untimed("1", game, size, names, tie, List.of(moves.split(" ")))));
  }

  private static List<String> playOut(Position board, SplittableRandom random) {
    List<String> played = new ArrayList<>();
    int[] moves = new int[board.maxMoves()];
    while (!board.isOver() && played.size() < 300) {
      int move = moves[random.nextInt(board.moves(moves))];
      played.add(board.notation(move));
      board.make(move);
    }
    return played;
  }
}
