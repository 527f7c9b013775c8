package dev.plywood.gobang.engine;

/**
 * Numbers the windows so that those which play alike share a number, and so share learned weights:
 * mirror images, and windows that differ only in cells that no five through the point can use.
 */
public final class WindowKind {
  private static final char[] KINDS = new char[Window.LIMIT];

  /** By kind: one of its windows. */
  private static final char[] EXAMPLES = new char[Window.all().length];

  /** Every kind is below this. */
  public static final int COUNT = number();

  private WindowKind() {}

  /** The kind of one of a point's four windows. */
  public static int of(long windows, int direction) {
    return KINDS[Window.of(windows, direction)];
  }

  /** The same, but {@link Network#OFF} for a point that sees no stone and so is not pooled. */
  public static int ofPooled(long windows, int direction) {
    int kind = of(windows, direction);
    return Window.hasStones(windows) ? kind : COUNT;
  }

  /** A window of this kind. */
  public static int example(int kind) {
    return EXAMPLES[kind];
  }

  /** What a kind becomes when dark and light change places. */
  public static int swapColours(int kind) {
    return KINDS[Window.swapColours(EXAMPLES[kind])];
  }

  /** A number for all that matters to dark in a window, the same for its mirror image. */
  public static int darkView(int window) {
    return Math.min(usableByDark(window), usableByDark(Window.mirror(window)));
  }

  /** Start-up waits for this, so each window is looked at once and nothing is boxed. */
  private static int number() {
    int[] windows = Window.all();
    char[] views = new char[Window.LIMIT];
    char[] viewOfUsable = new char[Window.LIMIT];
    char viewCount = 1;
    for (int window : windows) {
      int usable = usableByDark(window);
      if (viewOfUsable[usable] == 0) {
        viewOfUsable[usable] = viewCount++;
      }
      views[window] = viewOfUsable[usable];
    }
    // By dark's view and light's: one more than the kind.
    char[][] numbers = new char[viewCount][viewCount];
    char count = 0;
    for (int window : windows) {
      int swapped = Window.swapColours(window);
      if (numbers[views[window]][views[swapped]] == 0) {
        EXAMPLES[count++] = (char) window;
        numbers[views[window]][views[swapped]] = count;
        numbers[views[Window.mirror(window)]][views[Window.mirror(swapped)]] = count;
      }
      KINDS[window] = (char) (numbers[views[window]][views[swapped]] - 1);
    }
    return count;
  }

  /** The window with walls from the first cell on each side that dark cannot use. */
  private static int usableByDark(int window) {
    if (Shape.ofDark(window) == Shape.DEAD) {
      return Window.LIMIT - 1;
    }
    int usable = window;
    for (int blocked = Window.blockedSlots(window); blocked != 0; blocked &= blocked - 1) {
      int slot = Integer.numberOfTrailingZeros(blocked);
      usable |= slot < Window.REACH ? (4 << (2 * slot)) - 1 : Window.LIMIT - (1 << (2 * slot));
    }
    return usable;
  }
}
