package dev.plywood.gobang.engine;

/**
 * What a stone on a point would make along one line. Each shape is defined by what one more stone
 * could turn it into, so broken lines such as {@code x.xx} need no cases of their own.
 *
 * <p>A point's shapes share an {@code int}: four bits for each direction, dark's in the low half.
 */
public final class Shape {
  /** No five will ever fit here. */
  static final int DEAD = 0;

  static final int ONE = 1;
  static final int OPEN_ONE = 2;
  static final int TWO = 3;
  static final int OPEN_TWO = 4;

  /** One more stone makes a four. */
  static final int THREE = 5;

  /** One more stone makes an open four. */
  static final int OPEN_THREE = 6;

  /** One point completes a five, so it must be blocked. */
  static final int FOUR = 7;

  /** Two points complete a five, so it cannot be blocked. */
  static final int OPEN_FOUR = 8;

  static final int FIVE = 9;
  public static final int COUNT = 10;

  private static final int BOTH_COLOURS = 0x000F_000F;
  private static final byte[] BY_WINDOW = tabulate();

  private Shape() {}

  /** The shape that dark would make in the middle of this window. */
  public static int ofDark(int window) {
    return BY_WINDOW[window] & 0xF;
  }

  /** One colour's four shapes out of a point's eight. */
  static int ofColour(int shapes, int colour) {
    return shapes >>> (16 * colour) & 0xFFFF;
  }

  /** One direction's shape out of a colour's four. */
  static int inDirection(int shapes, int direction) {
    return shapes >>> (4 * direction) & 0xF;
  }

  /** Whether any of a colour's four shapes is an open three or more. */
  static boolean hasThreat(int shapes) {
    return hasAtLeast(shapes, OPEN_THREE);
  }

  /** Whether any of a colour's four shapes is this one or more. */
  static boolean hasAtLeast(int shapes, int shape) {
    // Each shape has four bits. This offset takes those sought to 8 or more, which sets the top
    // one.
    return ((shapes + 0x1111 * (8 - shape)) & 0x8888) != 0;
  }

  /** A point's shapes after its window in one direction has changed. */
  static int update(int shapes, int direction, int window) {
    int pair = BY_WINDOW[window] & 0xFF;
    int spread = (pair | pair << 12) & BOTH_COLOURS;
    return (shapes & ~(BOTH_COLOURS << (4 * direction))) | spread << (4 * direction);
  }

  /** The slot that turns dark's {@link #FOUR} in this window into a five. */
  static int completingSlot(int window) {
    int own = Window.darkSlots(window);
    int free = ~Window.blockedSlots(window);
    int slot = 0;
    while (!hasFive(own | (1 << slot & free))) {
      slot++;
    }
    return slot;
  }

  private static byte[] tabulate() {
    byte[] known = new byte[1 << (2 * Window.SLOTS)];
    byte[] table = new byte[Window.LIMIT];
    for (int window : Window.all()) {
      int swapped = Window.swapColours(window);
      int dark = classify(Window.darkSlots(window), Window.blockedSlots(window), known);
      int light = classify(Window.darkSlots(swapped), Window.blockedSlots(swapped), known);
      table[window] = (byte) (dark | light << 4);
    }
    return table;
  }

  private static int classify(int own, int blocked, byte[] known) {
    int index = own | blocked << Window.SLOTS;
    if (known[index] == 0) {
      known[index] = (byte) (1 + (hasFive(own) ? FIVE : oneShortOf(own, blocked, known)));
    }
    return known[index] - 1;
  }

  private static int oneShortOf(int own, int blocked, byte[] known) {
    int best = DEAD;
    int fives = 0;
    for (int slot = 1; slot < 1 << Window.SLOTS; slot <<= 1) {
      if (((own | blocked) & slot) == 0) {
        int next = classify(own | slot, blocked, known);
        best = Math.max(best, next);
        fives += next == FIVE ? 1 : 0;
      }
    }
    // Below five, the shapes come in pairs, so one stone fewer is two steps down.
    return fives > 1 ? OPEN_FOUR : Math.max(DEAD, best - 2);
  }

  /** Any four neighbouring slots touch the point between the halves, and make five with it. */
  private static boolean hasFive(int own) {
    return (own & own >>> 1 & own >>> 2 & own >>> 3) != 0;
  }
}
