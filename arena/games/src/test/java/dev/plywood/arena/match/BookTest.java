package dev.plywood.arena.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.games.schmess.SchmessGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookTest {
  private static final String PAWN_ENDING = "7k/8/8/8/8/8/P7/K7 b - - ";

  private final List<String> notes = new ArrayList<>();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gobang | 0,0, 1,-1, 2,0 | f6 g5 h6
          gobang | "0,0,+1,−1";; # from a spreadsheet | f6 g5
          gobang | ,,,\\rF6g5, h6 | f6 g5 h6
          gobang | (;GM[4]SZ[11];B[ff];W[ge]) | f6 g5
          gobang | (;GaMe[4]SiZe[11];Black[ff];White[ge]) | f6 g5
          schmess | E2E4,e7e5 | e2e4 e7e5
          schmess | 1.e4 e5 2. Nf3 * | e2e4 e7e5 g1f3
          schmess | [Event "?"] 1. e4 {#1} e5 1/2-1/2 | e2e4 e7e5
          dots-and-boxes | (0,1) (4,5) | (0,1) (4,5)
          """)
  void readsTheNotationsOfOtherPrograms(String game, String book, String moves) throws IOException {
    assertThat(read(new Games().find(game).orElseThrow(), book, 99))
        .singleElement()
        .extracting(Opening::moves)
        .isEqualTo(List.of(moves.split(" ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "7k/8/8/8/8/8/P7/K7 b KQkq a3 | 0",
        "7k/8/8/8/8/8/P7/K7 b - - bm Kg8; id \"1 2\"; | 0",
        "7k/8/8/8/8/8/P7/K7 b - - 12 40 | 12",
        "7k/8/8/8/8/8/P7/K7 b | 0"
      })
  void aPositionInEpdOrFenIsASetUp(String line, int quietPlies) throws IOException {
    assertThat(read(SchmessGame.USUAL, line, 99))
        .containsExactly(new Opening(new SchmessGame(PAWN_ENDING + quietPlies + " 1"), List.of()));
  }

  @Test
  void aChessGameThatCastlesIsLeftOutUnlessItIsCutBefore() throws IOException {
    String book = "[Event \"a\"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O *\n[Event \"b\"]\n1. d4 *";
    assertThat(read(SchmessGame.USUAL, book, 6)).hasSize(2);
    assertThat(notes).isEmpty();
    assertThat(read(SchmessGame.USUAL, book, 7)).hasSize(1);
    assertThat(notes).singleElement().asString().contains("1 of 2 games are left out", "castling");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gobang | 8,-3, 6,-4 | opening 1, "8,-3, 6,-4": 8,-3 from the centre is off the board
          gobang | 0,0, 1 | in pairs
          gobang | a1 b1 a2 b2 a3 b3 a4 b4 a5 | the game is over
          gobang | [Event "?"] 1. e4 * | no games of gobang
          gobang | (;SZ[15];B[hh]) | holds no opening
          schmess | 7k/8/8/8/8/8/K7 b - - | 8 ranks
          """)
  void aBadBookIsExplained(String game, String book, String cause) {
    assertThatThrownBy(() -> read(new Games().find(game).orElseThrow(), book, 99))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "gobang, 11, gobang-openings-11, 40",
    "gobang, 15, gobang-openings-15, 100",
    "schmess, '', schmess-openings, 240"
  })
  void theShippedOpeningsAreLegal(String game, String setup, String file, int count)
      throws IOException {
    ArenaGame board = new Games().find(game).orElseThrow().withSetup(setup);
    assertThat(new Book(Path.of("../openings", file + ".txt"), board, 99, notes::add).size())
        .isEqualTo(count);
  }

  @Test
  void aLongBookIsReadOnlyAsFarAsItIsUsed() throws IOException {
    Path file = Files.writeString(folder.resolve("book"), "e4\n".repeat(1500) + "e9\nd4\n");
    Book book = new Book(file, SchmessGame.USUAL, 99, notes::add);

    assertThat(book.size()).isEqualTo(1502);
    assertThat(book.forPair(1500).moves()).containsExactly("d2d4");
    assertThat(book.forPair(1501).moves()).containsExactly("e2e4");
  }

  private List<Opening> read(ArenaGame game, String text, int maxPlies) throws IOException {
    Book book =
        new Book(
            Files.writeString(folder.resolve("book"), text.replace("\\r", "\r")),
            game,
            maxPlies,
            notes::add);
    return IntStream.range(0, book.size()).mapToObj(book::forPair).toList();
  }
}
