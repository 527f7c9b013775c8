package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import java.util.Arrays;

/**
 * The positions that the {@link ThreatSolver} has met, packed into one array so that it allocates
 * nothing. A node is a few numbers followed by an edge for each move, and goes by its first index.
 */
final class ProofGraph {
  /** Stands for no node. */
  static final int NONE = 0;

  private static final int CAPACITY = 1 << 19;
  private static final int SLOT_BITS = 16;

  // A node's numbers, and an edge's.
  private static final int PROOF = 0;
  private static final int DISPROOF = 1;
  private static final int PLIES = 2;
  private static final int END = 3;
  private static final int NODE_SIZE = 4;
  private static final int MOVE_AND_COST = 0;
  private static final int CHILD = 1;
  static final int EDGE_SIZE = 2;

  private final int[] numbers = new int[CAPACITY];
  private int size = NONE + 1;

  // A hash table of nodes. One that loses its slot is still reached from its parents.
  private final long[] keys = new long[1 << SLOT_BITS];
  private final int[] nodes = new int[1 << SLOT_BITS];

  void clear() {
    size = NONE + 1;
    Arrays.fill(nodes, NONE);
  }

  /** Whether another node might not fit. */
  boolean isFull() {
    return size > CAPACITY - NODE_SIZE - EDGE_SIZE * Board.POINTS;
  }

  /** The node with this key, or {@link #NONE}. */
  int find(long key) {
    return keys[slot(key)] == key ? nodes[slot(key)] : NONE;
  }

  /** Adds a node, whose edges must be added next. */
  int addNode(long key) {
    int node = size;
    size += NODE_SIZE;
    numbers[node + END] = size;
    remember(key, node);
    return node;
  }

  /** Makes sure that {@link #find} gives this node. */
  void remember(long key, int node) {
    keys[slot(key)] = key;
    nodes[slot(key)] = node;
  }

  void addEdge(int node, int move, int cost) {
    numbers[size + MOVE_AND_COST] = move | cost << 16;
    numbers[size + CHILD] = NONE;
    size += EDGE_SIZE;
    numbers[node + END] = size;
  }

  void set(int node, int proof, int disproof, int plies) {
    numbers[node + PROOF] = proof;
    numbers[node + DISPROOF] = disproof;
    numbers[node + PLIES] = plies;
  }

  /** The work still needed to show that the mover gets its way: 0 once that is shown. */
  int proof(int node) {
    return numbers[node + PROOF];
  }

  /** The work still needed to show that it does not. */
  int disproof(int node) {
    return numbers[node + DISPROOF];
  }

  /** Once the attacker is known to win: in how many plies, at most. */
  int plies(int node) {
    return numbers[node + PLIES];
  }

  int firstEdge(int node) {
    return node + NODE_SIZE;
  }

  /** Where the node's edges end. */
  int end(int node) {
    return numbers[node + END];
  }

  int move(int edge) {
    return numbers[edge + MOVE_AND_COST] & 0xFFFF;
  }

  int cost(int edge) {
    return numbers[edge + MOVE_AND_COST] >> 16;
  }

  /** Where the edge leads, or {@link #NONE} if it has not been followed yet. */
  int child(int edge) {
    return numbers[edge + CHILD];
  }

  void link(int edge, int child) {
    numbers[edge + CHILD] = child;
  }

  private static int slot(long key) {
    return (int) (key >>> (Long.SIZE - SLOT_BITS));
  }
}
