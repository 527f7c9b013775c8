package dev.plywood.arena.tree;

import com.google.common.base.CharMatcher;
import com.google.gson.annotations.SerializedName;
import dev.plywood.search.console.Text;
import java.util.Locale;

/** The searches that are compared. */
public enum Method {
  @SerializedName("minimax")
  MINIMAX,
  @SerializedName("alpha-beta")
  ALPHA_BETA,
  /** Alpha-beta that tries the best moves first. */
  @SerializedName("ordered")
  ORDERED,
  /** The one search for a tree with chance nodes. */
  @SerializedName("expectimax")
  EXPECTIMAX;

  /**
   * The search with this name, in either case, with or without its hyphen.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Method named(String name) {
    CharMatcher joiners = CharMatcher.anyOf("-_ ");
    for (Method method : values()) {
      if (joiners.removeFrom(method.name()).equalsIgnoreCase(joiners.removeFrom(name))) {
        return method;
      }
    }
    throw new IllegalArgumentException(
        "the search must be minimax, alpha-beta, ordered or expectimax, not " + Text.quote(name));
  }

  /** Whether it keeps windows and cuts off. */
  boolean prunes() {
    return this == ALPHA_BETA || this == ORDERED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
