package dev.plywood.search.weights;

import static dev.plywood.search.weights.Kernels.FLOAT_STEP;
import static dev.plywood.search.weights.Kernels.GROUP;
import static dev.plywood.search.weights.VectorKernels.FLOATS;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;

import jdk.incubator.vector.FloatVector;

/** The {@link TrainingKernels} in the processor's vector instructions. */
final class VectorTrainingKernels extends TrainingKernels {
  private static final int STEP = FLOATS.length();

  @Override
  public void gather(float[] table, int[] rows, int count, float[] sums) {
    for (int i = 0; i < sums.length; i += 4 * STEP) {
      FloatVector a = FloatVector.zero(FLOATS);
      FloatVector b = a;
      FloatVector c = a;
      FloatVector d = a;
      for (int next = 0; next < count; next++) {
        int at = rows[next] + i;
        a = a.add(fromArray(FLOATS, table, at));
        b = b.add(fromArray(FLOATS, table, at + STEP));
        c = c.add(fromArray(FLOATS, table, at + 2 * STEP));
        d = d.add(fromArray(FLOATS, table, at + 3 * STEP));
      }
      a.intoArray(sums, i);
      b.intoArray(sums, i + STEP);
      c.intoArray(sums, i + 2 * STEP);
      d.intoArray(sums, i + 3 * STEP);
    }
  }

  @Override
  public void scatter(float[] values, int[] rows, int count, float[] table) {
    for (int i = 0; i < values.length; i += 4 * STEP) {
      FloatVector a = fromArray(FLOATS, values, i);
      FloatVector b = fromArray(FLOATS, values, i + STEP);
      FloatVector c = fromArray(FLOATS, values, i + 2 * STEP);
      FloatVector d = fromArray(FLOATS, values, i + 3 * STEP);
      for (int next = 0; next < count; next++) {
        int at = rows[next] + i;
        fromArray(FLOATS, table, at).add(a).intoArray(table, at);
        fromArray(FLOATS, table, at + STEP).add(b).intoArray(table, at + STEP);
        fromArray(FLOATS, table, at + 2 * STEP).add(c).intoArray(table, at + 2 * STEP);
        fromArray(FLOATS, table, at + 3 * STEP).add(d).intoArray(table, at + 3 * STEP);
      }
    }
  }

  @Override
  public void add(float factor, float[] from, int fromStart, float[] to, int toStart, int length) {
    int whole = FLOATS.loopBound(length);
    for (int i = 0; i < whole; i += STEP) {
      FloatVector part = fromArray(FLOATS, from, fromStart + i).mul(factor);
      fromArray(FLOATS, to, toStart + i).add(part).intoArray(to, toStart + i);
    }
    super.add(factor, from, fromStart + whole, to, toStart + whole, length - whole);
  }

  @Override
  public void clipAndSquare(float[] sums, float[] activations) {
    for (int i = 0; i < sums.length; i += STEP) {
      FloatVector sum = fromArray(FLOATS, sums, i);
      FloatVector clipped = sum.blend(0, sum.compare(LE, 0)).blend(1, sum.compare(GE, 1));
      clipped.mul(clipped).intoArray(activations, i);
    }
  }

  @Override
  public void unsquare(float[] sums, float gradient, float[] table, int row, float[] slopes) {
    for (int i = 0; i < sums.length; i += STEP) {
      FloatVector sum = fromArray(FLOATS, sums, i);
      FloatVector slope = sum.mul(fromArray(FLOATS, table, row + i)).mul(2 * gradient);
      slope.blend(0, sum.compare(LE, 0)).blend(0, sum.compare(GE, 1)).intoArray(slopes, i);
    }
  }

  @Override
  public void addOuterProduct(float[] factors, float[] values, float[] table) {
    for (int i = 0; i < values.length; i += STEP) {
      FloatVector part = fromArray(FLOATS, values, i);
      for (int row = 0; row < factors.length; row++) {
        int at = row * values.length + i;
        fromArray(FLOATS, table, at).add(part.mul(factors[row])).intoArray(table, at);
      }
    }
  }

  @Override
  public float dot(float[] values, float[] table, int row) {
    float[] lanes = new float[FLOAT_STEP];
    for (int lane = 0; lane < FLOAT_STEP; lane += STEP) {
      FloatVector sums = FloatVector.zero(FLOATS);
      for (int i = lane; i < values.length; i += FLOAT_STEP) {
        sums = sums.add(fromArray(FLOATS, values, i).mul(fromArray(FLOATS, table, row + i)));
      }
      sums.intoArray(lanes, lane);
    }
    return total(lanes);
  }

  @Override
  public void pool(float[] table, int[] rows, int groups, float[] activations, float[] pool) {
    for (int i = 0; i < pool.length; i += STEP) {
      FloatVector total = FloatVector.zero(FLOATS);
      for (int group = 0; group < groups; group++) {
        int first = GROUP * group;
        FloatVector sum =
            fromArray(FLOATS, table, rows[first] + i)
                .add(fromArray(FLOATS, table, rows[first + 1] + i))
                .add(fromArray(FLOATS, table, rows[first + 2] + i))
                .add(fromArray(FLOATS, table, rows[first + 3] + i))
                .add(fromArray(FLOATS, table, rows[first + 4] + i));
        FloatVector active = sum.blend(0, sum.compare(LE, 0));
        active.intoArray(activations, group * pool.length + i);
        total = total.add(active);
      }
      total.intoArray(pool, i);
    }
  }

  @Override
  public void unpool(
      float[] activations, int[] rows, int groups, Slopes slopes, float[] gradients) {
    int width = slopes.shared.length;
    for (int i = 0; i < width; i += STEP) {
      FloatVector shared = fromArray(FLOATS, slopes.shared, i);
      FloatVector own = fromArray(FLOATS, slopes.own, i);
      for (int group = 0; group < groups; group++) {
        FloatVector slope =
            shared
                .add(own.mul(slopes.factors[group]))
                .blend(0, fromArray(FLOATS, activations, group * width + i).compare(LE, 0));
        for (int member = 0; member < GROUP; member++) {
          int at = rows[GROUP * group + member] + i;
          fromArray(FLOATS, gradients, at).add(slope).intoArray(gradients, at);
        }
      }
    }
  }
}
