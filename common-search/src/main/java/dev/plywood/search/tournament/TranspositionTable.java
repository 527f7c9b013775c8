package dev.plywood.search.tournament;

import dev.plywood.search.Position;
import dev.plywood.search.Score;
import java.util.Arrays;

/**
 * Remembers searched positions, since different move orders often lead to the same one.
 *
 * <p>A slot is two longs: an {@link Entry}, and a guard that holds 40 bits of the key and the
 * static estimate, scrambled with that entry. Threads share the table without locks, because a slot
 * torn between two writers no longer unscrambles to its key and so reads as a miss.
 */
public final class TranspositionTable {
  public static final int MAX_MEGABYTES = 16_000;

  /** Two slots to a bucket: a deep result survives beside the stream of shallow ones. */
  private static final int BUCKET_LONGS = 4;

  private static final int ESTIMATE_BITS = 24;
  private static final long ESTIMATE_MASK = (1L << ESTIMATE_BITS) - 1;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** An entry from an earlier search counts as this many plies shallower for each search since. */
  private static final int PLIES_PER_AGE = 4;

  private final long[] slots;
  private final long buckets;
  private int age;

  public TranspositionTable(int megabytes) {
    slots = new long[megabytes << 17];
    buckets = slots.length / BUCKET_LONGS;
  }

  /**
   * Spreads a key over all 64 bits, one to one, so that games may use a plain bit set as theirs.
   */
  public static long hash(long key) {
    long mixed = (key ^ key >>> 32) * GOLDEN_RATIO;
    mixed = (mixed ^ mixed >>> 29) * GOLDEN_RATIO;
    return mixed ^ mixed >>> 32;
  }

  public void clear() {
    Arrays.fill(slots, 0);
    age = 0;
  }

  public void startSearch() {
    age = (age + 1) % Entry.AGES;
  }

  /** Fills in the node's table fields. */
  public void probe(long hash, Position position, Frame node) {
    int bucket = bucket(hash);
    for (int slot = bucket; slot < bucket + BUCKET_LONGS; slot += 2) {
      long entry = slots[slot];
      long guard = slots[slot + 1] ^ entry * GOLDEN_RATIO;
      if (matches(guard, hash) && entry != Entry.NONE) {
        int move = Entry.move(entry);
        node.tableMove = move == Position.NO_MOVE ? move : position.fromCanonical(move);
        node.tableScore = adjustWinDistance(Entry.score(entry), -node.ply);
        node.tableDepth = Entry.depth(entry);
        node.wasPrincipal = node.principal || (entry & Entry.PRINCIPAL) != 0;
        node.tableBound = Entry.bound(entry);
        node.tableEstimate = estimate(guard);
        if (node.tableBound == Entry.RANGE) {
          chooseBound(node);
        }
        return;
      }
    }
    node.missTable();
  }

  /** Of a range's two bounds, gives the node the one that can settle its window. */
  private static void chooseBound(Frame node) {
    int upper = adjustWinDistance(node.tableEstimate, -node.ply);
    node.tableEstimate = Score.UNKNOWN;
    node.tableBound = upper <= node.alpha ? Entry.UPPER : Entry.LOWER;
    node.tableScore = upper <= node.alpha ? upper : node.tableScore;
  }

  /**
   * Stores a proven bound, and keeps the opposite one if the table has it. MTD(f) asks about the
   * same positions from both sides.
   */
  public void storeProof(long hash, Position position, Frame node, int score, int bound) {
    int own = adjustWinDistance(score, node.ply);
    int bucket = bucket(hash);
    for (int slot = bucket; slot < bucket + BUCKET_LONGS; slot += 2) {
      long old = slots[slot];
      long guard = slots[slot + 1] ^ old * GOLDEN_RATIO;
      if (matches(guard, hash) && Entry.depth(old) == node.depth && Entry.bound(old) != bound) {
        int lower = bound == Entry.LOWER ? own : Entry.score(old);
        int upper =
            bound == Entry.UPPER
                ? own
                : Entry.bound(old) == Entry.RANGE ? estimate(guard) : Entry.score(old);
        int move =
            node.bestMove == Position.NO_MOVE
                ? Entry.move(old)
                : position.toCanonical(node.bestMove);
        long entry =
            Entry.of(move, lower, node.depth, lower == upper ? Entry.EXACT : Entry.RANGE, age);
        write(slot, hash, entry, lower == upper ? Score.UNKNOWN : upper);
        return;
      }
    }
    store(hash, position, node, score, bound);
  }

  /** The stored score if it answers the node's window at its depth, else {@link Score#UNKNOWN}. */
  public int settledScore(long hash, Frame node) {
    int bucket = bucket(hash);
    for (int slot = bucket; slot < bucket + BUCKET_LONGS; slot += 2) {
      long entry = slots[slot];
      int score = adjustWinDistance(Entry.score(entry), -node.ply);
      if (matches(slots[slot + 1] ^ entry * GOLDEN_RATIO, hash)
          && Entry.depth(entry) == node.depth
          && Entry.settles(Entry.bound(entry), score, node.alpha, node.beta)) {
        return score;
      }
    }
    return Score.UNKNOWN;
  }

  /** Stores a node's result over its own old entry, or else over the bucket's least useful one. */
  public void store(long hash, Position position, Frame node, int score, int bound) {
    int move = node.bestMove;
    int canonical = move == Position.NO_MOVE ? move : position.toCanonical(move);
    put(hash, node, canonical, score, Math.max(0, node.depth), bound);
  }

  /** Stores only the node's estimate, beside a bound that says nothing. */
  void storeEstimate(long hash, Frame node) {
    put(hash, node, Position.NO_MOVE, Score.INFINITY, 0, Entry.UPPER);
  }

  private void put(long hash, Frame node, int move, int score, int depth, int bound) {
    int stored = move;
    int bucket = bucket(hash);
    int target = bucket;
    for (int slot = bucket; slot < bucket + BUCKET_LONGS; slot += 2) {
      long old = slots[slot];
      if (matches(slots[slot + 1] ^ old * GOLDEN_RATIO, hash)) {
        if (bound != Entry.EXACT && keepValue(old) > depth + PLIES_PER_AGE) {
          return;
        }
        stored = stored == Position.NO_MOVE ? Entry.move(old) : stored;
        target = slot;
        break;
      }
      target = keepValue(old) < keepValue(slots[target]) ? slot : target;
    }
    long entry = Entry.of(stored, adjustWinDistance(score, node.ply), depth, bound, age);
    write(target, hash, node.wasPrincipal ? entry | Entry.PRINCIPAL : entry, node.estimate);
  }

  private void write(int slot, long hash, long entry, int estimate) {
    slots[slot] = entry;
    slots[slot + 1] = (hash << ESTIMATE_BITS | (estimate & ESTIMATE_MASK)) ^ entry * GOLDEN_RATIO;
  }

  private static int estimate(long guard) {
    return (int) guard << (32 - ESTIMATE_BITS) >> (32 - ESTIMATE_BITS);
  }

  /** How much an entry is worth keeping: deep ones saved more work, and old ones are stale. */
  private int keepValue(long entry) {
    int searchesAgo = (age - Entry.age(entry)) & (Entry.AGES - 1);
    return entry == Entry.NONE
        ? Integer.MIN_VALUE
        : Entry.depth(entry) - PLIES_PER_AGE * searchesAgo;
  }

  private int bucket(long hash) {
    return (int) (((hash >>> 32) * buckets) >>> 32) * BUCKET_LONGS;
  }

  private static boolean matches(long guard, long hash) {
    return (guard ^ hash << ESTIMATE_BITS) >>> ESTIMATE_BITS == 0;
  }

  /** The table counts a win's distance from the node, which may be met again at another ply. */
  private static int adjustWinDistance(int score, int plies) {
    return Score.isWin(score) ? score + plies : Score.isLoss(score) ? score - plies : score;
  }
}
