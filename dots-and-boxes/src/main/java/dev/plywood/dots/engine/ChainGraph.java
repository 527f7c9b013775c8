package dev.plywood.dots.engine;

/**
 * The graph of a {@link ChainPosition} at one moment: joints are its vertices, and chains link
 * them.
 */
final class ChainGraph {
  // The fields of a profile, from its lowest bit: how many chains end at the joint, how many of
  // them come from a joint, and their total length.
  private static final int LINKS_SHIFT = 3;
  private static final int LENGTH_SHIFT = 6;
  private static final int HASH_SHIFT = 16;
  private static final int COUNT_MASK = 7;

  /** The first {@link #count} are in use. */
  final int[] chains;

  int count;
  int boxes;

  /** For each end, a sum over the chains that end there: some counts, and above them a hash. */
  final long[] profiles;

  /** The sum of a hash of each chain. Unlike the key, it depends on how the joints are numbered. */
  long quickHash;

  /** While a chain is opened: the others that touch a joint which that dissolves. */
  private final int[] loose;

  private int looseCount;
  private long key;
  private boolean keyed;

  ChainGraph(int[] chains) {
    this.chains = new int[chains.length];
    loose = new int[chains.length];
    int ends = Chain.FIRST_JOINT;
    for (int chain : chains) {
      ends = Math.max(ends, Chain.highEnd(chain) + 1);
    }
    profiles = new long[ends];
    for (int chain : chains) {
      this.chains[count++] = chain;
      boxes += Chain.length(chain);
      tally(chain, 1);
    }
    for (int end = 0; end < ends; end++) {
      boxes += degree(end) > 2 ? 1 : 0;
    }
  }

  /**
   * How many chains end at a joint; 0 for the border. One with fewer than three is a joint no
   * longer.
   */
  int degree(int end) {
    return end < Chain.FIRST_JOINT ? 0 : (int) profiles[end] & COUNT_MASK;
  }

  /** Whether a chain leads from this joint to a joint. */
  boolean isLinked(int joint) {
    return (profiles[joint] >> LINKS_SHIFT & COUNT_MASK) > 0;
  }

  /** The total length of the chains that end at this joint. */
  int lengthAt(int joint) {
    return ((char) profiles[joint]) >> LENGTH_SHIFT;
  }

  /** How many edges can be drawn without giving a box away. */
  int freeEdges() {
    int free = 0;
    for (int i = 0; i < count; i++) {
      free += Chain.length(chains[i]) == 0 ? 1 : 0;
    }
    return free;
  }

  long key(GraphHash hash) {
    if (!keyed) {
      key = hash.of(this);
      keyed = true;
    }
    return key;
  }

  /** How many boxes the opponent can take once this chain is opened. */
  int boxesGivenBy(int chain) {
    int length = Chain.length(chain);
    return isLasso(chain) ? length + 1 + Chain.length(stemOf(chain)) : length;
  }

  /** Becomes what is left of {@code before} when a chain has been opened and its boxes taken. */
  void open(ChainGraph before, int chain) {
    System.arraycopy(before.profiles, 0, profiles, 0, profiles.length);
    quickHash = before.quickHash;
    boxes = before.boxes - before.boxesGivenBy(chain);
    keyed = false;

    tally(chain, -1);
    int last = chain;
    if (before.isLasso(chain)) {
      last = before.stemOf(chain);
      tally(last, -1);
    }
    int low = degree(Chain.lowEnd(last)) == 2 ? Chain.lowEnd(last) : -1;
    int high = degree(Chain.highEnd(last)) == 2 ? Chain.highEnd(last) : -1;
    count = 0;
    looseCount = 0;
    for (int i = 0; i < before.count; i++) {
      // Writing to both lists spares a branch that the processor could not predict.
      int other = before.chains[i];
      int stays = differ(other, chain) & differ(other, last);
      int one = Chain.lowEnd(other);
      int two = Chain.highEnd(other);
      int touches =
          stays & ~(differ(one, low) & differ(two, low) & differ(one, high) & differ(two, high));
      chains[count] = other;
      loose[looseCount] = other;
      count += stays - touches;
      looseCount += touches;
    }
    dissolve(low);
    dissolve(high == low ? -1 : high);
    for (int i = 0; i < looseCount; i++) {
      addOrCancel(loose[i]);
    }
  }

  /**
   * Whether both ends of the chain are one joint of degree three. Opening such a lasso also gives
   * away the joint and its third chain, the stem.
   */
  private boolean isLasso(int chain) {
    return Chain.lowEnd(chain) == Chain.highEnd(chain) && degree(Chain.lowEnd(chain)) == 3;
  }

  private int stemOf(int lasso) {
    int i = 0;
    while (chains[i] == lasso || !Chain.touches(chains[i], Chain.lowEnd(lasso))) {
      i++;
    }
    return chains[i];
  }

  /** Adds a chain to the hashes, or with a sign of -1 takes it away. */
  private void tally(int chain, int sign) {
    long fields =
        1
            | (Chain.lowEnd(chain) == Chain.BORDER ? 0 : 1) << LINKS_SHIFT
            | Chain.length(chain) << LENGTH_SHIFT;
    long share = sign * (GraphHash.mix(fields) << HASH_SHIFT | fields);
    profiles[Chain.lowEnd(chain)] += share;
    profiles[Chain.highEnd(chain)] += share;
    quickHash += sign * GraphHash.mix(Chain.shape(chain) + 1);
  }

  /** A joint that is down to two sides links its two chains, or closes its one into a loop. */
  private void dissolve(int joint) {
    if (joint < 0) {
      return;
    }
    int first = looseAt(joint, 0);
    int chain = loose[first];
    tally(chain, -1);
    if (Chain.otherEnd(chain, joint) == joint) {
      loose[first] = Chain.of(Chain.LOOP, Chain.LOOP, Chain.length(chain) + 1, Chain.edge(chain));
    } else {
      int second = looseAt(joint, first + 1);
      tally(loose[second], -1);
      loose[first] = Chain.join(chain, loose[second], joint);
      loose[second] = loose[--looseCount];
    }
    tally(loose[first], 1);
  }

  private int looseAt(int joint, int from) {
    int i = from;
    while (!Chain.touches(loose[i], joint)) {
      i++;
    }
    return i;
  }

  /**
   * Two short chains of one length that touch no joint cancel out: whoever is given one gives the
   * other back, and nothing has changed.
   */
  private void addOrCancel(int chain) {
    if (Chain.highEnd(chain) == Chain.BORDER && Chain.length(chain) < Chain.LONG) {
      for (int i = 0; i < count; i++) {
        if (Chain.shape(chains[i]) == Chain.shape(chain)) {
          tally(chain, -2);
          boxes -= 2 * Chain.length(chain);
          chains[i] = chains[--count];
          return;
        }
      }
    }
    chains[count++] = chain;
  }

  /** 1 if the numbers differ and 0 if not, without a branch. */
  private static int differ(int a, int b) {
    return ((a - b) | (b - a)) >>> 31;
  }
}
