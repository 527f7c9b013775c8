package dev.plywood.dots.engine;

/**
 * The graph of a {@link ChainPosition} at one moment: joints are its vertices, and chains link
 * them.
 */
final class ChainGraph {
  /** The first {@link #count} are in use. */
  final int[] chains;

  int count;
  int boxes;

  /** How many chain ends meet at each joint. One with fewer than three is a joint no longer. */
  private final byte[] degrees;

  private long key;
  private boolean keyed;

  ChainGraph(int[] chains) {
    this.chains = chains.clone();
    count = chains.length;
    int ends = Chain.FIRST_JOINT;
    for (int chain : chains) {
      ends = Math.max(ends, Chain.highEnd(chain) + 1);
    }
    degrees = new byte[ends];
    for (int chain : chains) {
      boxes += Chain.length(chain);
      degrees[Chain.lowEnd(chain)]++;
      degrees[Chain.highEnd(chain)]++;
    }
    for (int end = 0; end < ends; end++) {
      boxes += isJoint(end) ? 1 : 0;
    }
  }

  /** One more than the highest number that an end can have. */
  int ends() {
    return degrees.length;
  }

  boolean isJoint(int end) {
    return end >= Chain.FIRST_JOINT && degrees[end] > 2;
  }

  /** Whether this end is a joint that would become part of a chain if it lost one more side. */
  boolean hasDegreeThree(int end) {
    return end >= Chain.FIRST_JOINT && degrees[end] == 3;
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
    System.arraycopy(before.chains, 0, chains, 0, before.count);
    System.arraycopy(before.degrees, 0, degrees, 0, degrees.length);
    count = before.count;
    boxes = before.boxes - before.boxesGivenBy(chain);
    keyed = false;
    remove(chain);
    int last = chain;
    if (before.isLasso(chain)) {
      last = before.stemOf(chain);
      remove(last);
    }
    dissolve(Chain.lowEnd(last));
    dissolve(Chain.highEnd(last));
  }

  /**
   * Whether both ends of the chain are one joint of degree three. Opening such a lasso also gives
   * away the joint and its third chain, the stem.
   */
  private boolean isLasso(int chain) {
    return Chain.lowEnd(chain) == Chain.highEnd(chain) && hasDegreeThree(Chain.lowEnd(chain));
  }

  private int stemOf(int lasso) {
    int i = 0;
    while (chains[i] == lasso || !Chain.touches(chains[i], Chain.lowEnd(lasso))) {
      i++;
    }
    return chains[i];
  }

  private void remove(int chain) {
    int i = 0;
    while (chains[i] != chain) {
      i++;
    }
    chains[i] = chains[--count];
    degrees[Chain.lowEnd(chain)]--;
    degrees[Chain.highEnd(chain)]--;
  }

  /** A joint that is down to two sides links its two chains, or closes its one into a loop. */
  private void dissolve(int joint) {
    if (joint < Chain.FIRST_JOINT || degrees[joint] != 2) {
      return;
    }
    degrees[joint] = 0;
    int first = indexAt(joint, 0);
    int chain = chains[first];
    if (Chain.otherEnd(chain, joint) == joint) {
      chains[first] = Chain.of(Chain.LOOP, Chain.LOOP, Chain.length(chain) + 1, Chain.edge(chain));
    } else {
      int second = indexAt(joint, first + 1);
      chains[first] = Chain.join(chain, chains[second], joint);
      chains[second] = chains[--count];
    }
  }

  private int indexAt(int joint, int from) {
    int i = from;
    while (!Chain.touches(chains[i], joint)) {
      i++;
    }
    return i;
  }
}
