package dev.plywood.search.weights;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The {@link Kernels} in the processor's vector instructions. Floats are added in the same order
 * whatever the vectors' length, so every machine gets the same results.
 *
 * <p>No vector is passed to a helper method. The JIT stops inlining ours once a kernel has grown
 * large, and a vector that crosses a real call has to be allocated.
 */
final class VectorKernels extends Kernels {
  /** The longest vectors that the processor has, up to the 512 bits that rows are a multiple of. */
  private static final VectorShape SHAPE =
      VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));

  static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
  private static final VectorSpecies<Short> SHORTS = SHAPE.withLanes(short.class);
  private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
  private static final VectorSpecies<Long> LONGS = SHAPE.withLanes(long.class);

  /** Two vectors at a time stay in registers while all the rows are added to them. */
  @Override
  public void accumulate(long[] accumulator, long[] table, int[] rows, int count) {
    int step = LONGS.length();
    for (int i = 0; i < accumulator.length; i += 2 * step) {
      LongVector a = LongVector.fromArray(LONGS, accumulator, i);
      LongVector b = LongVector.fromArray(LONGS, accumulator, i + step);
      for (int next = 0; next < count; next += 2) {
        int plus = rows[next] + i;
        int minus = rows[next + 1] + i;
        a =
            a.add(LongVector.fromArray(LONGS, table, plus))
                .sub(LongVector.fromArray(LONGS, table, minus));
        b =
            b.add(LongVector.fromArray(LONGS, table, plus + step))
                .sub(LongVector.fromArray(LONGS, table, minus + step));
      }
      a.intoArray(accumulator, i);
      b.intoArray(accumulator, i + step);
    }
  }

  @Override
  public int squaredDot(long[] accumulator, short[] table, int row) {
    IntVector sums = IntVector.zero(INTS);
    for (int i = 0; i < accumulator.length; i += LONGS.length()) {
      ShortVector values =
          LongVector.fromArray(LONGS, accumulator, i).reinterpretAsShorts().add(Short.MIN_VALUE);
      ShortVector clipped = values.max((short) 0).min((short) CEILING);
      ShortVector squared = clipped.mul(clipped).add((short) 128).lanewise(LSHR, 8);
      ShortVector weights = ShortVector.fromArray(SHORTS, table, row + PackedRows.LANES * i);
      // Neighbouring lanes are added in 32 bits. Shifting is faster on Java 17 than converting.
      IntVector pairs = squared.mul(weights).reinterpretAsInts();
      sums = sums.add(pairs.lanewise(ASHR, 16).add(pairs.lanewise(LSHL, 16).lanewise(ASHR, 16)));
    }
    return sums.reduceLanes(ADD);
  }

  @Override
  public void poolChange(long[] table, int[] rows, int count, long[] change) {
    for (int i = 0; i < change.length; i += LONGS.length()) {
      ShortVector sum = ShortVector.zero(SHORTS);
      for (int next = 0; next < count; next += GROUP + 1) {
        LongVector staying =
            LongVector.fromArray(LONGS, table, rows[next] + i)
                .add(LongVector.fromArray(LONGS, table, rows[next + 1] + i))
                .add(LongVector.fromArray(LONGS, table, rows[next + 2] + i))
                .add(LongVector.fromArray(LONGS, table, rows[next + 3] + i));
        ShortVector now =
            staying
                .add(LongVector.fromArray(LONGS, table, rows[next + 4] + i))
                .reinterpretAsShorts();
        ShortVector before =
            staying
                .add(LongVector.fromArray(LONGS, table, rows[next + 5] + i))
                .reinterpretAsShorts();
        sum =
            sum.add(
                now.add(Short.MIN_VALUE)
                    .max((short) 0)
                    .sub(before.add(Short.MIN_VALUE).max((short) 0)));
      }
      sum.reinterpretAsLongs().intoArray(change, i);
    }
  }

  @Override
  public void dots(long[] table, int[] rows, int groups, short[] weights, int[] out) {
    for (int group = 0; group < groups; group++) {
      IntVector sums = IntVector.zero(INTS);
      for (int lane = 0; lane < PackedRows.STEP; lane += SHORTS.length()) {
        int i = lane / PackedRows.LANES;
        IntVector pairs =
            LongVector.fromArray(LONGS, table, rows[GROUP * group] + i)
                .add(LongVector.fromArray(LONGS, table, rows[GROUP * group + 1] + i))
                .add(LongVector.fromArray(LONGS, table, rows[GROUP * group + 2] + i))
                .add(LongVector.fromArray(LONGS, table, rows[GROUP * group + 3] + i))
                .add(LongVector.fromArray(LONGS, table, rows[GROUP * group + 4] + i))
                .reinterpretAsShorts()
                .add(Short.MIN_VALUE)
                .max((short) 0)
                .lanewise(ASHR, DROPPED_BITS)
                .mul(ShortVector.fromArray(SHORTS, weights, lane))
                .reinterpretAsInts();
        sums = sums.add(pairs.lanewise(ASHR, 16).add(pairs.lanewise(LSHL, 16).lanewise(ASHR, 16)));
      }
      out[group] = sums.reduceLanes(ADD);
    }
  }

  @Override
  public void addProduct(float[] inputs, float[] table, float[] outputs) {
    int width = outputs.length;
    for (int i = 0; i < width; i += FLOATS.length()) {
      FloatVector sums = FloatVector.fromArray(FLOATS, outputs, i);
      for (int input = 0; input < inputs.length; input += 2) {
        FloatVector first =
            FloatVector.fromArray(FLOATS, table, input * width + i).mul(inputs[input]);
        FloatVector second =
            FloatVector.fromArray(FLOATS, table, (input + 1) * width + i).mul(inputs[input + 1]);
        sums = sums.add(first.add(second));
      }
      sums.intoArray(outputs, i);
    }
  }
}
