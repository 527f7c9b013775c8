package dev.plywood.arena.game;

import com.google.gson.annotations.SerializedName;

/** Who won: the side that moved first, the other, or neither. */
public enum Outcome {
  @SerializedName("first")
  FIRST,
  @SerializedName("second")
  SECOND,
  @SerializedName("tie")
  TIE,
  /** Only in a file from elsewhere that gives no result. */
  @SerializedName("unknown")
  UNKNOWN;

  /** A win for side 0 or 1. */
  public static Outcome winFor(int side) {
    return side == 0 ? FIRST : SECOND;
  }

  /** 1 if this side won, -1 if it lost, and otherwise 0. */
  public int signFor(int side) {
    if (this == TIE || this == UNKNOWN) {
      return 0;
    }
    return this == winFor(side) ? 1 : -1;
  }
}
