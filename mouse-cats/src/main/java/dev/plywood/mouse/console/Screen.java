package dev.plywood.mouse.console;

import dev.plywood.search.console.ProgressLine;
import java.util.OptionalInt;

/** The person at the other end of a game: what they see, and what they ask for. */
interface Screen extends AutoCloseable {
  /** Whether rounds are shown at a pace that a person can follow. */
  boolean isLive();

  void show(Frame frame);

  /** Where to tell the person that a long search is still going on. */
  ProgressLine progressLine();

  /** Returns when the next round is due, or the person quits. */
  void awaitRound();

  /** An open direction that the person picks in this frame, or nothing if they quit. */
  OptionalInt askStep(Frame frame);

  boolean hasQuit();

  @Override
  void close();
}
