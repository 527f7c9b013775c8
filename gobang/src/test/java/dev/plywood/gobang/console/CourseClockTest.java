package dev.plywood.gobang.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.gobang.rules.Board;
import dev.plywood.gobang.rules.Boards;
import dev.plywood.search.TournamentSearch;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games on a simulated clock, with a search that never finds a reason to stop early. */
class CourseClockTest {
  private final AtomicLong now = new AtomicLong();

  @ParameterizedTest(name = "size {0}, {1} ms a move, {2} ms to read the clock, {3} ms stalls")
  @CsvSource({
    "26, 4000, 15, 0",
    "26, 4000, 40, 0",
    "26, 25000, 20, 800",
    "11, 4000, 100, 0",
    "5, 25000, 100, 0"
  })
  void gameThatFillsTheBoardStaysWithinTheLimits(int size, int moveTime, int tick, int stall) {
    CourseClock clock = new CourseClock(Duration.ofMillis(moveTime), now::get);
    TournamentSearch<Board> search = searchThatTicks(tick * 1_000_000L);
    Board board = new Board(size);
    long longest = 0;
    while (!board.isOver()) {
      if (board.side() == Board.DARK) {
        long start = now.get();
        clock.startTurn();
        search.search(board, clock.limits(board));
        now.addAndGet(board.maxPliesLeft() % 20 == 0 ? stall * 1_000_000L : 0);
        clock.endTurn();
        longest = Math.max(longest, now.get() - start);
      }
      board.make(nextTiedMove(board));
    }

    assertThat(board.maxPliesLeft()).isZero();
    assertThat(Duration.ofNanos(now.get())).isLessThan(Duration.ofSeconds(100));
    assertThat(Duration.ofNanos(longest)).isLessThan(Duration.ofMillis(moveTime + 1000));
  }

  @Test
  void aLongPauseLeavesTheNextMoveHalfItsTime() {
    CourseClock clock = new CourseClock(Duration.ofMillis(20), now::get);
    TournamentSearch<Board> search = searchThatTicks(100_000);
    Board board = new Board(15);
    clock.startTurn();
    clock.limits(board);
    long pauseEnd = now.addAndGet(Duration.ofMillis(400).toNanos());
    clock.endTurn();

    search.search(board, clock.limits(board));

    assertThat(Duration.ofNanos(now.get() - pauseEnd).toMillis()).isEqualTo(10);
  }

  @ParameterizedTest(name = "{0} microseconds to read the clock")
  @ValueSource(ints = {1, 250})
  void smallBoardGetsTheSameSearchOnASlowMachine(int tick) {
    TournamentSearch<Board> search = searchThatTicks(tick * 1_000L);
    Board board = new Board(8);

    search.search(board, CourseClock.usual(8, now::get).limits(board));

    assertThat(search.nodes()).isEqualTo(8_000);
  }

  /** A search that moves the clock on by this much whenever it reads it. */
  private TournamentSearch<Board> searchThatTicks(long nanos) {
    return TournamentSearch.<Board>builder((board, ply) -> (int) (board.key() % 1000))
        .tableMegabytes(1)
        .clock(() -> now.addAndGet(nanos))
        .build();
  }

  private static int nextTiedMove(Board board) {
    int[] moves = new int[board.maxMoves()];
    return Arrays.stream(moves, 0, board.moves(moves))
        .filter(move -> Boards.tiedColour(move) == board.side())
        .findFirst()
        .orElse(moves[0]);
  }
}
