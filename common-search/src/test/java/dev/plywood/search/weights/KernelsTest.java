package dev.plywood.search.weights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Both forms of each kernel must give what its definition does, and agree to the last bit. */
class KernelsTest {
  private static final int ROWS = 20;
  private static final int WIDTH = 256;
  private static final int GROUPS = 6;

  private final Random random = new Random(1);
  private final int[] weights = random.ints(ROWS * WIDTH, -248, 249).toArray();
  private final float[] table = floats(ROWS * WIDTH);
  private final int[] rows = random.ints(6 * GROUPS, 0, ROWS).map(row -> row * WIDTH).toArray();
  private final int[] packedRows =
      Arrays.stream(rows).map(row -> PackedRows.start(row / WIDTH, WIDTH)).toArray();

  @Test
  @Timeout(120)
  void theVectorFormTakesOverWhereTheModuleIsPresent() throws InterruptedException {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()) {
      while (Kernels.fastest().getClass() == Kernels.class) {
        Thread.sleep(20);
      }
      assertThat(Kernels.fastest()).hasSameClassAs(Kernels.load());
      assertThat(TrainingKernels.FASTEST).isNotExactlyInstanceOf(TrainingKernels.class);
    }
    assertThat(VectorModule.load(String.class, "NeverCompiled", "plain")).isEqualTo("plain");
  }

  @Test
  void anAccumulatorGainsAndLosesRowsByTurns() {
    int[] expected = new int[WIDTH];
    Arrays.setAll(expected, i -> weights[i] + sum(0, 1, i) - sum(1, 1, i));
    Arrays.setAll(expected, i -> expected[i] + sum(2, 1, i) - sum(3, 1, i));
    for (Kernels kernels : forms()) {
      long[] accumulator = accumulator(Arrays.copyOf(weights, WIDTH));
      kernels.accumulate(accumulator, PackedRows.pack(weights), packedRows, 4);
      assertThat(accumulator).isEqualTo(accumulator(expected));
    }
  }

  @Test
  void valuesAreClippedAndSquaredBeforeTheyAreWeighed() {
    int[] values = random.ints(WIDTH, -200, 500).toArray();
    System.arraycopy(new int[] {Short.MAX_VALUE, Short.MIN_VALUE, 255, 256}, 0, values, 0, 4);
    int[] factors = random.ints(2 * WIDTH, -127, 128).toArray();
    long expected = 0;
    for (int i = 0; i < WIDTH; i++) {
      int clipped = Math.max(0, Math.min(255, values[i]));
      expected += Math.round(clipped * clipped / 256.0) * factors[WIDTH + i];
    }
    for (Kernels kernels : forms()) {
      assertThat(kernels.squaredDot(accumulator(values), shorts(factors), WIDTH))
          .isEqualTo(expected);
    }
  }

  @Test
  void aPoolChangesByWhatItsRectifiedGroupsDo() {
    for (Kernels kernels : forms()) {
      long[] change = new long[WIDTH / PackedRows.LANES];
      kernels.poolChange(biasedTable(), withBiases(6), rows.length, change);
      for (int i = 0; i < WIDTH; i++) {
        int expected = 0;
        for (int first = 0; first < rows.length; first += 6) {
          expected += Math.max(0, sum(first, 5, i));
          expected -= Math.max(0, sum(first, 4, i) + sum(first + 5, 1, i));
        }
        assertThat(PackedRows.lane(change[i / 4], i % 4)).isEqualTo(expected);
      }
    }
  }

  @Test
  void eachGroupIsRectifiedAndWeighed() {
    int[] factors = random.ints(PackedRows.STEP, -127, 128).toArray();
    int[] expected = new int[GROUPS];
    for (int i = 0; i < GROUPS * factors.length; i++) {
      int lane = i / GROUPS;
      expected[i % GROUPS] += Math.max(0, sum(5 * (i % GROUPS), 5, lane)) / 4 * factors[lane];
    }
    for (Kernels kernels : forms()) {
      int[] dots = new int[GROUPS];
      kernels.dots(biasedTable(), withBiases(5), GROUPS, shorts(factors), dots);
      assertThat(dots).isEqualTo(expected);
    }
  }

  @Test
  void aDenseLayerAddsEachRowTimesItsInput() {
    float[] inputs = floats(ROWS);
    float[][] outputs = new float[2][WIDTH];
    new Kernels().addProduct(inputs, table, outputs[0]);
    Kernels.load().addProduct(inputs, table, outputs[1]);
    float expected = 0;
    for (int row = 0; row < ROWS; row++) {
      expected += inputs[row] * table[row * WIDTH + 7];
    }
    assertThat(outputs[1]).isEqualTo(outputs[0]);
    assertThat(outputs[0][7]).isCloseTo(expected, within(1e-4f));
  }

  @Test
  void gatheringAddsRowsUpAndScatteringAddsToThem() {
    float[] sums = agreed(WIDTH, (kernels, out) -> kernels.gather(table, rows, 2, out));
    assertThat(sums[70]).isEqualTo(table[rows[0] + 70] + table[rows[1] + 70]);
    int[] twice = {WIDTH, WIDTH};
    float[] spread = agreed(2 * WIDTH, (kernels, out) -> kernels.scatter(sums, twice, 2, out));
    assertThat(spread[70]).isZero();
    assertThat(spread[WIDTH + 70]).isEqualTo(2 * sums[70]);
  }

  @Test
  void productsOfFloatsAreTheUsualOnes() {
    float[] values = floats(WIDTH);
    float[] factors = {2, 3};
    float[] outer =
        agreed(2 * WIDTH, (kernels, out) -> kernels.addOuterProduct(factors, values, out));
    assertThat(outer[WIDTH + 5]).isEqualTo(3 * values[5]);
    float[] dot = agreed(1, (kernels, out) -> out[0] = kernels.dot(values, table, WIDTH));
    float expected = 0;
    for (int i = 0; i < WIDTH; i++) {
      expected += values[i] * table[WIDTH + i];
    }
    assertThat(dot[0]).isCloseTo(expected, within(1e-3f));
  }

  @Test
  void anyNumberOfFloatsCanBeAdded() {
    float[] sums = agreed(40, (kernels, out) -> kernels.add(2, table, 5, out, 3, 35));
    for (int i = 0; i < sums.length; i++) {
      assertThat(sums[i]).isEqualTo(i >= 3 && i < 38 ? 2 * table[i + 2] : 0);
    }
  }

  @Test
  void aClippedSquareHasASlopeOnlyBetweenItsLimits() {
    float[] sums = Arrays.copyOf(new float[] {-1, 0, 0.5f, 1, 2}, 16);
    assertThat(agreed(16, (kernels, out) -> kernels.clipAndSquare(sums, out)))
        .startsWith(0, 0, 0.25f, 1, 1);
    assertThat(agreed(16, (kernels, out) -> kernels.unsquare(sums, 4, table, 16, out)))
        .startsWith(0, 0, 4 * table[18], 0, 0);
  }

  @Test
  void gradientsGoBackThroughThePoolOnlyWhereAGroupWasActive() {
    float[] activations = new float[WIDTH];
    int[] group = {0, WIDTH, 2 * WIDTH, 3 * WIDTH, 4 * WIDTH};
    float[] pool = agreed(WIDTH, (kernels, out) -> kernels.pool(table, group, 1, activations, out));
    TrainingKernels.Slopes slopes = new TrainingKernels.Slopes(WIDTH, 1);
    Arrays.fill(slopes.shared, 1);
    Arrays.fill(slopes.own, 2);
    slopes.factors[0] = 3;
    float[] gradients =
        agreed(5 * WIDTH, (kernels, out) -> kernels.unpool(activations, group, 1, slopes, out));
    for (int i = 0; i < WIDTH; i++) {
      float sum = 0;
      for (int row : group) {
        sum += table[row + i];
      }
      assertThat(pool[i]).isEqualTo(Math.max(0, sum));
      assertThat(gradients[i % 5 * WIDTH + i]).isEqualTo(sum > 0 ? 7 : 0);
    }
  }

  /** The weights, and then the same again with the bias. */
  private long[] biasedTable() {
    long[] twice =
        PackedRows.pack(IntStream.concat(Arrays.stream(weights), Arrays.stream(weights)).toArray());
    PackedRows.addBias(twice, twice.length / 2);
    return twice;
  }

  /** The packed rows, with a biased one at the start of each run of this length. */
  private int[] withBiases(int run) {
    return IntStream.range(0, rows.length)
        .map(i -> packedRows[i] + (i % run == 0 ? PackedRows.start(ROWS, WIDTH) : 0))
        .toArray();
  }

  private static List<Kernels> forms() {
    return List.of(new Kernels(), Kernels.load());
  }

  /** What a kernel writes to an array of zeros, once both forms are seen to write the same. */
  private static float[] agreed(int length, BiConsumer<TrainingKernels, float[]> call) {
    float[] plain = new float[length];
    float[] fastest = new float[length];
    call.accept(new TrainingKernels(), plain);
    call.accept(TrainingKernels.FASTEST, fastest);
    assertThat(fastest).isEqualTo(plain);
    return plain;
  }

  private int sum(int first, int count, int lane) {
    return Arrays.stream(rows, first, first + count).map(row -> weights[row + lane]).sum();
  }

  private float[] floats(int count) {
    float[] floats = new float[count];
    for (int i = 0; i < count; i++) {
      floats[i] = random.nextFloat() - 0.5f;
    }
    return floats;
  }

  private static long[] accumulator(int[] values) {
    long[] accumulator = new long[values.length / PackedRows.LANES];
    PackedRows.clear(accumulator);
    for (int i = 0; i < values.length; i++) {
      accumulator[i / 4] += (long) values[i] << (16 * (i % 4));
    }
    return accumulator;
  }

  private static short[] shorts(int[] ints) {
    short[] shorts = new short[ints.length];
    for (int i = 0; i < ints.length; i++) {
      shorts[i] = (short) ints[i];
    }
    return shorts;
  }
}
