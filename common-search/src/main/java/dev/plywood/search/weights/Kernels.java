package dev.plywood.search.weights;

/**
 * The inner loops of the engines' networks, in plain Java. {@code VectorKernels} gives the same
 * results several times as fast, and {@link #fastest} is that form wherever the JVM offers it.
 *
 * <p>A table is its rows laid end to end, and a row is named by the index at which it starts.
 */
public class Kernels {
  /** An accumulator's number of lanes is a multiple of this. */
  public static final int ACCUMULATOR_STEP = 64;

  /** The length of a row of floats is a multiple of this. */
  public static final int FLOAT_STEP = 16;

  /** The activation that stands for 1.0 in {@link #squaredDot}. */
  public static final int CEILING = 255;

  /** A weight in a dot product may be this large, so that each product fits in 16 bits. */
  public static final int MAX_FACTOR = 127;

  /**
   * How many rows are added up before {@link #poolChange} or {@link #dots} rectifies them. One of
   * them has the {@linkplain PackedRows bias}.
   */
  public static final int GROUP = 5;

  /** {@link #dots} drops this many low bits of each sum, to bring it within 8. */
  public static final int DROPPED_BITS = 2;

  private static final int WARM_UP_CALLS = 20_000;

  Kernels() {}

  /**
   * The form to use now. The vector form takes a second to load and compile, and is very slow until
   * then, so another thread sees to that while the plain form does the work.
   */
  public static Kernels fastest() {
    return Loader.fastest;
  }

  /** A line for a log, which names the form that {@link #fastest} settles on in this JVM. */
  public static String describe() {
    return "network kernels: " + (load().getClass() == Kernels.class ? "plain" : "vector");
  }

  /** The vector form if this JVM has it, not yet compiled. */
  static Kernels load() {
    return VectorModule.load(
        Kernels.class, "dev.plywood.search.weights.VectorKernels", new Kernels());
  }

  /** Runs each kernel often enough for the JIT to take it up. */
  void warmUp() {
    short[] shorts = new short[ACCUMULATOR_STEP];
    long[] longs = new long[ACCUMULATOR_STEP / PackedRows.LANES];
    long[] change = new long[PackedRows.STEP / PackedRows.LANES];
    int[] rows = new int[2 * (GROUP + 1)];
    float[] floats = new float[FLOAT_STEP];
    float[] table = new float[FLOAT_STEP * FLOAT_STEP];
    for (int i = 0; i < WARM_UP_CALLS; i++) {
      accumulate(longs, longs, rows, 4);
      rows[0] = squaredDot(longs, shorts, 0);
      poolChange(longs, rows, rows.length, change);
      dots(longs, rows, 2, shorts, rows);
      addProduct(floats, table, floats);
    }
  }

  /**
   * Adds {@code rows[0]} of a {@linkplain PackedRows packed} table to the accumulator, subtracts
   * {@code rows[1]}, and so on by turns.
   */
  public void accumulate(long[] accumulator, long[] table, int[] rows, int count) {
    for (int i = 0; i < accumulator.length; i += 4) {
      long a = accumulator[i];
      long b = accumulator[i + 1];
      long c = accumulator[i + 2];
      long d = accumulator[i + 3];
      for (int next = 0; next < count; next += 2) {
        int plus = rows[next] + i;
        int minus = rows[next + 1] + i;
        a += table[plus] - table[minus];
        b += table[plus + 1] - table[minus + 1];
        c += table[plus + 2] - table[minus + 2];
        d += table[plus + 3] - table[minus + 3];
      }
      accumulator[i] = a;
      accumulator[i + 1] = b;
      accumulator[i + 2] = c;
      accumulator[i + 3] = d;
    }
  }

  /**
   * The squared clipped ReLU: each lane of an accumulator is held between 0 and {@link #CEILING},
   * squared, divided by 256 and weighed by a row.
   */
  public int squaredDot(long[] accumulator, short[] table, int row) {
    int sum = 0;
    for (int i = 0; i < accumulator.length; i++) {
      long lanes = PackedRows.clip(accumulator[i]);
      int at = row + PackedRows.LANES * i;
      sum +=
          square(lanes) * table[at]
              + square(lanes >>> 16) * table[at + 1]
              + square(lanes >>> 32) * table[at + 2]
              + square(lanes >>> 48) * table[at + 3];
    }
    return sum;
  }

  private static int square(long lowestByte) {
    int value = (int) lowestByte & CEILING;
    return (value * value + 128) >> 8;
  }

  /**
   * Works out how a sum of rectified groups changes when one row of each is replaced.
   *
   * @param table {@link PackedRows}
   * @param rows for each group the four rows that stay, the row that comes and the row that goes
   * @param change where the change is written, as plain 16-bit lanes; its length is a row's
   */
  public void poolChange(long[] table, int[] rows, int count, long[] change) {
    for (int i = 0; i < change.length; i += 2) {
      long even = PackedRows.SIGNS;
      long odd = PackedRows.SIGNS;
      for (int next = 0; next < count; next += GROUP + 1) {
        even += difference(table, rows, next, i);
        odd += difference(table, rows, next, i + 1);
      }
      change[i] = even ^ PackedRows.SIGNS;
      change[i + 1] = odd ^ PackedRows.SIGNS;
    }
  }

  private static long difference(long[] table, int[] rows, int first, int i) {
    long staying =
        table[rows[first] + i]
            + table[rows[first + 1] + i]
            + table[rows[first + 2] + i]
            + table[rows[first + 3] + i];
    return PackedRows.rectify(staying + table[rows[first + 4] + i])
        - PackedRows.rectify(staying + table[rows[first + 5] + i]);
  }

  /**
   * For each of {@code groups} groups of {@link PackedRows}: adds up their first {@link
   * PackedRows#STEP} lanes, rectifies the sums and weighs them.
   */
  public void dots(long[] table, int[] rows, int groups, short[] weights, int[] out) {
    for (int group = 0; group < groups; group++) {
      int a = rows[GROUP * group];
      int b = rows[GROUP * group + 1];
      int c = rows[GROUP * group + 2];
      int d = rows[GROUP * group + 3];
      int e = rows[GROUP * group + 4];
      int sum = 0;
      for (int i = 0; i < PackedRows.STEP / PackedRows.LANES; i++) {
        long lanes =
            PackedRows.rectify(
                table[a + i] + table[b + i] + table[c + i] + table[d + i] + table[e + i]);
        for (int lane = 0; lane < PackedRows.LANES; lane++) {
          int value = PackedRows.lane(lanes, lane) >> DROPPED_BITS;
          sum += value * weights[PackedRows.LANES * i + lane];
        }
      }
      out[group] = sum;
    }
  }

  /** A dense layer: adds each row of the table, times its input, to the outputs. */
  public void addProduct(float[] inputs, float[] table, float[] outputs) {
    int width = outputs.length;
    for (int input = 0; input < inputs.length; input += 2) {
      float first = inputs[input];
      float second = inputs[input + 1];
      int row = input * width;
      for (int i = 0; i < width; i++) {
        outputs[i] += first * table[row + i] + second * table[row + width + i];
      }
    }
  }

  /** Starts on first use. */
  private static final class Loader extends Thread {
    static volatile Kernels fastest = new Kernels();

    static {
      new Loader().start();
    }

    Loader() {
      super("vector kernels");
      setDaemon(true);
    }

    @Override
    public void run() {
      Kernels loaded = load();
      if (loaded.getClass() != Kernels.class) {
        loaded.warmUp();
        fastest = loaded;
      }
    }
  }
}
