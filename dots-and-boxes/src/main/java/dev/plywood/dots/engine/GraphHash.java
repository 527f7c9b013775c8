package dev.plywood.dots.engine;

/**
 * A hash that is the same for isomorphic {@linkplain ChainGraph graphs}, wherever they lie on the
 * board and however their chains wind. That merges far more positions than the board's eight
 * symmetries do.
 *
 * <p>It uses colour refinement (the Weisfeiler-Leman method). In each round, a joint's new colour
 * is a hash of its old one, its chains and the colours at their far ends. If joints stay alike, one
 * of them is given a new colour. Once all differ, the colours serve as the joints' names, so one
 * more round describes the whole graph. A poor choice of joint can only give isomorphic graphs
 * different keys, which costs time. Different graphs share a key only by a collision.
 */
final class GraphHash {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  /** Keeps the cache of recent keys small enough for the processor's own cache. */
  private static final int MAX_RECENT_BITS = 14;

  /** A cache of pairs: a graph's {@link ChainGraph#quickHash}, then its key. */
  private final long[] recent;

  private final long[] colours;
  private final long[] sums;

  /** The chains between two joints, and the joints that have any. Only they need refining. */
  private final int[] links;

  private final int[] joints;
  private int linkCount;
  private int jointCount;

  /** A joint that shares the lowest shared colour, as {@link #countAlike} last found. */
  private int alike;

  GraphHash(ChainGraph root) {
    int ends = root.profiles.length;
    recent = new long[2 << Math.min(MAX_RECENT_BITS, root.count / 2)];
    colours = new long[ends];
    sums = new long[ends];
    joints = new int[ends];
    links = new int[root.count];
  }

  static long mix(long value) {
    long mixed = value * MULTIPLIER;
    mixed = (mixed ^ mixed >>> 32) * MULTIPLIER;
    return mixed ^ mixed >>> 29;
  }

  long of(ChainGraph graph) {
    // Transposed moves give the very same graph, numbering included, so the cache often has it.
    int slot = (int) (graph.quickHash >>> 32) & (recent.length - 2);
    if (recent[slot] != graph.quickHash) {
      recent[slot] = graph.quickHash;
      recent[slot + 1] = ofShape(graph);
    }
    return recent[slot + 1];
  }

  private long ofShape(ChainGraph graph) {
    // Only the profiles of the border and the loops tell of the chains that touch no joint.
    long hash = mix(graph.profiles[Chain.BORDER]) + graph.profiles[Chain.LOOP];
    linkCount = 0;
    for (int i = 0; i < graph.count; i++) {
      links[linkCount] = graph.chains[i];
      linkCount += Chain.lowEnd(graph.chains[i]) >= Chain.FIRST_JOINT ? 1 : 0;
    }
    jointCount = 0;
    for (int end = Chain.FIRST_JOINT; end < colours.length; end++) {
      long colour = stir(graph.profiles[end]);
      colours[end] = colour;
      hash += colour;
      joints[jointCount] = end;
      jointCount += graph.isLinked(end) ? 1 : 0;
    }

    for (int before = jointCount + 1; before > 0; ) {
      refine();
      int now = countAlike();
      if (now >= before) {

        colours[alike] = mix(colours[alike]);
      }
      before = now;
    }
    return hash + refine();
  }

  /** Makes a round, and returns the sum of the new colours. */
  private long refine() {
    for (int i = 0; i < linkCount; i++) {
      int low = Chain.lowEnd(links[i]);
      int high = Chain.highEnd(links[i]);
      long weight = (2L * Chain.length(links[i]) + 3) * MULTIPLIER;
      sums[low] += colours[high] * weight;
      sums[high] += colours[low] * weight;
    }
    long total = 0;
    for (int i = 0; i < jointCount; i++) {
      int joint = joints[i];
      colours[joint] = stir(colours[joint] + sums[joint]);
      total += colours[joint];
      sums[joint] = 0;
    }
    return total;
  }

  /** How many joints have the colour of an earlier one. */
  private int countAlike() {
    int count = 0;
    // A 64-bit Bloom filter of the colours so far spares most of the comparisons.
    long seen = 0;
    for (int i = 0; i < jointCount; i++) {
      long colour = colours[joints[i]];
      long bit = 1L << (colour >>> 58);
      if ((seen & bit) != 0 && isAmongFirst(i, colour)) {
        alike = count == 0 || colour < colours[alike] ? joints[i] : alike;
        count++;
      }
      seen |= bit;
    }
    return count;
  }

  private boolean isAmongFirst(int count, long colour) {
    for (int i = 0; i < count; i++) {
      if (colours[joints[i]] == colour) {
        return true;
      }
    }
    return false;
  }

  /** A quicker {@link #mix}, for a value whose bits are already spread. It leaves 0 as it is. */
  private static long stir(long value) {
    long mixed = (value ^ value >>> 32) * MULTIPLIER;
    return mixed ^ mixed >>> 29;
  }
}
