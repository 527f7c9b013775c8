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
 */
final class VectorKernels extends Kernels {
  /** The longest vectors that the processor has, up to the 512 bits that rows are a multiple of. */
  private static final VectorShape SHAPE =
      VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));

  static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
  private static final VectorSpecies<Short> SHORTS = SHAPE.withLanes(short.class);
  private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
  private static final VectorSpecies<Long> LONGS = SHAPE.withLanes(long.class);

  /** Four vectors at a time stay in registers while all the rows are added to them. */
  @Override
  public void accumulate(long[] accumulator, long[] table, int[] rows, int count) {
    int step = LONGS.length();
    for (int i = 0; i < accumulator.length; i += 4 * step) {
      LongVector a = longs(accumulator, i);
      LongVector b = longs(accumulator, i + step);
      LongVector c = longs(accumulator, i + 2 * step);
      LongVector d = longs(accumulator, i + 3 * step);
      for (int next = 0; next < count; next += 2) {
        int plus = rows[next] + i;
        int minus = rows[next + 1] + i;
        a = a.add(longs(table, plus)).sub(longs(table, minus));
        b = b.add(longs(table, plus + step)).sub(longs(table, minus + step));
        c = c.add(longs(table, plus + 2 * step)).sub(longs(table, minus + 2 * step));
        d = d.add(longs(table, plus + 3 * step)).sub(longs(table, minus + 3 * step));
      }
      a.intoArray(accumulator, i);
      b.intoArray(accumulator, i + step);
      c.intoArray(accumulator, i + 2 * step);
      d.intoArray(accumulator, i + 3 * step);
    }
  }

  @Override
  public int squaredDot(long[] accumulator, short[] table, int row) {
    IntVector sums = IntVector.zero(INTS);
    for (int i = 0; i < accumulator.length; i += LONGS.length()) {
      ShortVector values = lanes(accumulator, i).add(Short.MIN_VALUE);
      ShortVector clipped = values.max((short) 0).min((short) CEILING);
      ShortVector squared = clipped.mul(clipped).add((short) 128).lanewise(LSHR, 8);
      sums = sums.add(addPairs(squared.mul(shorts(table, row + PackedRows.LANES * i))));
    }
    return sums.reduceLanes(ADD);
  }

  @Override
  public void poolChange(long[] table, int[] rows, int count, long[] change) {
    for (int i = 0; i < change.length; i += LONGS.length()) {
      ShortVector sum = ShortVector.zero(SHORTS);
      for (int next = 0; next < count; next += GROUP + 1) {
        ShortVector staying = threeRows(table, rows, next, i);
        ShortVector now = staying.add(lanes(table, rows[next + 3] + i)).max((short) 0);
        ShortVector before = staying.add(lanes(table, rows[next + 4] + i)).max((short) 0);
        sum = sum.add(now.sub(before));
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
        ShortVector values =
            threeRows(table, rows, GROUP * group, i)
                .add(lanes(table, rows[GROUP * group + 3] + i))
                .max((short) 0)
                .lanewise(ASHR, DROPPED_BITS);
        sums = sums.add(addPairs(values.mul(shorts(weights, lane))));
      }
      out[group] = sums.reduceLanes(ADD);
    }
  }

  @Override
  public void addProduct(float[] inputs, float[] table, float[] outputs) {
    int width = outputs.length;
    for (int i = 0; i < width; i += FLOATS.length()) {
      FloatVector sums = floats(outputs, i);
      for (int input = 0; input < inputs.length; input += 2) {
        FloatVector first = floats(table, input * width + i).mul(inputs[input]);
        FloatVector second = floats(table, (input + 1) * width + i).mul(inputs[input + 1]);
        sums = sums.add(first.add(second));
      }
      sums.intoArray(outputs, i);
    }
  }

  /** Three packed rows of a group, less the bias of all four. */
  private static ShortVector threeRows(long[] table, int[] rows, int first, int i) {
    return lanes(table, rows[first] + i)
        .add(lanes(table, rows[first + 1] + i))
        .add(lanes(table, rows[first + 2] + i))
        .add(Short.MIN_VALUE);
  }

  /** Adds neighbouring lanes in 32 bits. Shifting is faster on Java 17 than converting. */
  private static IntVector addPairs(ShortVector products) {
    IntVector pairs = products.reinterpretAsInts();
    return pairs.lanewise(ASHR, 16).add(pairs.lanewise(LSHL, 16).lanewise(ASHR, 16));
  }

  private static ShortVector shorts(short[] array, int start) {
    return ShortVector.fromArray(SHORTS, array, start);
  }

  private static ShortVector lanes(long[] array, int start) {
    return longs(array, start).reinterpretAsShorts();
  }

  private static LongVector longs(long[] array, int start) {
    return LongVector.fromArray(LONGS, array, start);
  }

  static FloatVector floats(float[] array, int start) {
    return FloatVector.fromArray(FLOATS, array, start);
  }
}
