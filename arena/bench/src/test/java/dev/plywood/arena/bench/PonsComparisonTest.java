package dev.plywood.arena.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Limits;
import dev.plywood.search.TournamentSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PonsComparisonTest {
  @TempDir Path folder;

  @Test
  void thePolicyChangesNoValue() {
    TournamentSearch<FourInARow> search =
        TournamentSearch.<FourInARow>builder(FourInARow::score).policy(ThreatPolicy::new).build();
    Random random = new Random(1);
    int[] moves = new int[FourInARow.COLUMNS];
    for (int solved = 0; solved < 100; ) {
      FourInARow board = new FourInARow();
      while (!board.isOver() && board.maxPliesLeft() > 14) {
        board.make(moves[random.nextInt(board.moves(moves))]);
      }
      if (!board.isOver()) {
        assertThat(search.search(board, Limits.builder().toEnd().build()).score())
            .isEqualTo(new AlphaBeta<>(FourInARow::score).search(board, 14).score());
        solved++;
      }
    }
  }

  @Test
  void aNearWinInTheOpeningTakesFewNodes() throws IOException {
    // The first side makes an open three, and wins with its fourth disc.
    Path file = Files.writeString(folder.resolve("set"), "\uFEFF4455 18\r\n\r\n44553 -18\r\n");

    assertThat(new PonsComparison().meanNodes(file, 2)).isBetween(1.0, 100.0);
  }

  @ParameterizedTest
  @CsvSource({
    "4455 17, 'we score it 18, not 17'",
    "4485 18, expected columns",
    "1111111 0, move 7 is not legal"
  })
  void aWrongLineIsNamed(String line, String fault) throws IOException {
    Path file = Files.writeString(folder.resolve("set"), line);

    assertThatIOException()
        .isThrownBy(() -> new PonsComparison().meanNodes(file, 1))
        .withMessageContaining("position 1: " + fault);
  }
}
