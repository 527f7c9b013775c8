package dev.plywood.search.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The default key of a state. */
class DeepHashTest {
  private enum Piece {
    KING,
    PAWN {
      @Override
      public String toString() {
        return "KING";
      }
    }
  }

  private record Rook(int file) {}

  private record Knight(int file) {}

  private record Bitboards(long own, long other, boolean flag) {}

  private static class Base {
    int inherited;
  }

  private static final class Board extends Base {
    static int made;
    final int[][] cells = new int[2][2];
    transient int cache = made++;
  }

  private final class Inner {}

  private static final class LibraryList extends java.util.AbstractList<Integer> {
    final transient int only;

    LibraryList(int only) {
      this.only = only;
    }

    @Override
    public Integer get(int index) {
      return only;
    }

    @Override
    public int size() {
      return 1;
    }
  }

  private static final class Bits extends BitSet {
    private static final long serialVersionUID = 1;
  }

  private Object outerState = 0;

  /** Ways to build a state from 12 bits. */
  private static List<IntFunction<Object>> states() {
    return List.of(
        n -> new int[] {n % 64, n / 64},
        n -> new byte[] {(byte) (n % 64), (byte) (n / 64)},
        n -> new long[] {(long) n % 64 << 58, (long) n / 64 << 58},
        n -> new double[] {n / 7.0},
        n -> IntStream.range(0, 12).mapToObj(i -> (n >> i & 1) != 0).toList(),
        n -> new char[] {(char) (n % 64), (char) (n / 64)},
        n -> "" + (char) (n % 64) + (char) (n / 64),
        n -> List.of(bits(n % 64), bits(n / 64)),
        n -> Set.copyOf(bits(n)),
        n -> Map.of(-1, n % 64, -2, n / 64),
        n -> Map.of(n, Piece.KING),
        n -> Optional.of(new Rook(n)),
        n -> java.nio.ByteBuffer.allocate(4).putInt(n),
        LibraryList::new,
        n -> new Bitboards((long) n % 64 << 58, (long) n / 128 << 59, (n & 64) != 0),
        n -> {
          Board board = new Board();
          board.inherited = n % 64;
          board.cells[1][0] = n / 64;
          return board;
        },
        n -> {
          Bits set = new Bits();
          bits(n).forEach(set::set);
          return set;
        });
  }

  @Test
  void equalContentsGiveEqualKeysAndAllOthersDiffer() {
    for (IntFunction<Object> state : states()) {
      assertThat(DeepHash.of(state.apply(1234))).isEqualTo(DeepHash.of(state.apply(1234)));
      assertThat(IntStream.range(0, 4096).mapToObj(state).map(DeepHash::of).distinct().count())
          .as("keys of states like %s", state.apply(1234))
          .isEqualTo(4096);
    }
  }

  @Test
  void typesEmptinessAndNullAllCount() {
    List<Object> states =
        Arrays.asList(
            new Rook(0),
            new Knight(0),
            Piece.KING,
            Piece.PAWN,
            "KING",
            true,
            1,
            1L,
            new Integer[] {null},
            new Integer[] {0},
            new int[0],
            new int[2]);

    assertThat(states.stream().map(DeepHash::of)).doesNotHaveDuplicates();
  }

  @Test
  void theOrderOfASetOrMapCountsSinceRulesCanSeeIt() {
    TreeMap<Integer, String> map = new TreeMap<>(Map.of(1, "a", 2, "b"));

    assertThat(DeepHash.of(new LinkedHashSet<>(List.of(1, 2))))
        .isNotEqualTo(DeepHash.of(new LinkedHashSet<>(List.of(2, 1))));
    assertThat(DeepHash.of(map)).isNotEqualTo(DeepHash.of(map.descendingMap()));
  }

  @Test
  void aMoveMayPointIntoAGraph() {
    record Point(int number, List<Point> neighbours) {}
    record Step(Point to) {}
    Point one = new Point(1, new ArrayList<>());
    Point other = new Point(2, List.of(one));
    one.neighbours().add(other);

    assertThat(DeepHash.shallow(new Step(one))).isNotEqualTo(DeepHash.shallow(new Step(other)));
  }

  @Test
  void theGameAroundAnInnerClassIsNoPartOfAState() {
    long key = DeepHash.of(new Inner());

    outerState = outerState + "changed";

    assertThat(DeepHash.of(new Inner())).isEqualTo(key);
  }

  @Test
  void aStateThatContainsItselfIsRefusedWithTheRemedy() {
    List<Object> loop = new ArrayList<>();
    loop.add(loop);

    assertThatIllegalStateException()
        .isThrownBy(() -> DeepHash.of(loop))
        .withMessageContaining("transient");
  }

  private static List<Integer> bits(int n) {
    return IntStream.range(0, 12).filter(i -> (n >> i & 1) != 0).boxed().toList();
  }
}
