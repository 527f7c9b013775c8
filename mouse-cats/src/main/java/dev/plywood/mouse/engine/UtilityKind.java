package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.search.Utility;
import java.util.Locale;

/** The two utilities that a searching mouse can use. */
public enum UtilityKind {
  /** Ours, on true path distances. */
  PATHS,
  /** The design that ours is measured against. */
  REFERENCE;

  /** The utility for a {@link Chase} that starts at this scene, with no memory of earlier ones. */
  public Utility<Chase> utility(Scene scene) {
    return this == PATHS
        ? new PathUtility(new MouseMemory(scene), Weight::fitted)
        : new ReferenceUtility();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
