package dev.plywood.dots.engine;

/**
 * A hash that is the same for isomorphic {@linkplain ChainGraph graphs}, wherever they lie on the
 * board and however their chains wind. That merges far more positions than the board's eight
 * symmetries do.
 *
 * <p>It uses colour refinement (the Weisfeiler-Leman method). In each round, a joint's new colour
 * is a hash of its chains and the colours at their far ends. If joints stay alike, one of them is
 * given a new colour. Once all differ, the colours serve as the joints' names, and the key is a
 * hash of the chains under those names. A poor choice of joint can only give isomorphic graphs
 * different keys, which costs time. Different graphs share a key only by a 64-bit collision.
 */
final class GraphHash {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final long BORDER_COLOUR = 0x2545F4914F6CDD1DL;
  private static final long LOOP_COLOUR = 0x6A09E667F3BCC909L;

  /** Keeps the cache of recent keys small enough for the processor's own cache. */
  private static final int MAX_RECENT_BITS = 14;

  /** A cache of pairs: a quick hash that depends on how the joints are numbered, then the key. */
  private final long[] recent;

  private final long[] colours;
  private final long[] sums;
  private final int[] joints;
  private int jointCount;

  /** A joint that shares the lowest shared colour, as {@link #countAlike} last found. */
  private int alike;

  GraphHash(ChainGraph root) {
    int ends = root.ends();
    recent = new long[2 << Math.min(MAX_RECENT_BITS, root.count / 2)];
    colours = new long[ends];
    sums = new long[ends];
    joints = new int[ends];
    colours[Chain.BORDER] = BORDER_COLOUR;
    colours[Chain.LOOP] = LOOP_COLOUR;
  }

  long of(ChainGraph graph) {
    // Transposed moves give the very same graph, numbering included, so the cache often has it.
    long plain = 0;
    for (int i = 0; i < graph.count; i++) {
      plain += mix(Chain.shape(graph.chains[i]) * MULTIPLIER + 1);
    }
    int slot = (int) (plain >>> 32) & (recent.length - 2);
    if (recent[slot] != plain) {
      recent[slot] = plain;
      recent[slot + 1] = ofShape(graph);
    }
    return recent[slot + 1];
  }

  private long ofShape(ChainGraph graph) {
    jointCount = 0;
    for (int end = Chain.FIRST_JOINT; end < colours.length; end++) {
      colours[end] = 0;
      joints[jointCount] = end;
      jointCount += graph.isJoint(end) ? 1 : 0;
    }
    // One round seldom tells all the joints of a large graph apart, so it isn't worth checking.
    refine(graph);
    int before = jointCount;
    while (true) {
      refine(graph);
      int now = countAlike();
      if (now == 0) {
        return hashOfChains(graph);
      }
      if (now >= before) {
        colours[alike] = mix(colours[alike] + 1);
        before = now - 1;
      } else {
        before = now;
      }
    }
  }

  private void refine(ChainGraph graph) {
    for (int i = 0; i < graph.count; i++) {
      int chain = graph.chains[i];
      int low = Chain.lowEnd(chain);
      int high = Chain.highEnd(chain);
      long weight = (2L * Chain.length(chain) + 3) * MULTIPLIER;
      sums[low] += (colours[high] + 1) * weight;
      sums[high] += (colours[low] + 1) * weight;
    }
    for (int i = 0; i < jointCount; i++) {
      int joint = joints[i];
      colours[joint] = mix(colours[joint] + sums[joint]);
      sums[joint] = 0;
    }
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

  private long hashOfChains(ChainGraph graph) {
    long hash = 0;
    for (int i = 0; i < graph.count; i++) {
      int chain = graph.chains[i];
      long ends = colours[Chain.lowEnd(chain)] + colours[Chain.highEnd(chain)];
      hash += mix(ends + Chain.length(chain) * MULTIPLIER);
    }
    return hash;
  }

  private static long mix(long value) {
    long mixed = (value ^ value >>> 32) * MULTIPLIER;
    return mixed ^ mixed >>> 29;
  }
}
