package dev.plywood.arena.common;

import com.google.gson.annotations.SerializedName;
import java.util.Locale;

/** Why a game ended: by its rules, or by one of the ways to forfeit. */
public enum Termination {
  /** It was played out, or adjudicated. */
  @SerializedName("rules")
  RULES,
  /** A player ran out of time. */
  @SerializedName("timeout")
  TIMEOUT,
  /** A program exited, closed its output or could not be started. */
  @SerializedName("crash")
  CRASH,
  /** A program printed more than the limit. */
  @SerializedName("flood")
  FLOOD,
  /** A program printed bytes that are not UTF-8. */
  @SerializedName("encoding")
  ENCODING,
  /** A program broke the rules of the dialogue. */
  @SerializedName("protocol")
  PROTOCOL,
  /** A player broke the rules of the game. */
  @SerializedName("illegal")
  ILLEGAL,
  /** A program left processes behind. */
  @SerializedName("strays")
  STRAYS,
  /** A program used more memory or disk than the sandbox allows. */
  @SerializedName("limit")
  LIMIT,
  /** The machine lacks a tool or library that a program needs, or gave it hardly any CPU time. */
  @SerializedName("unsupported")
  UNSUPPORTED,
  /** A player gave up, or a saved game names no other cause. */
  @SerializedName("forfeit")
  FORFEIT;

  /** The name in results files and reports. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
