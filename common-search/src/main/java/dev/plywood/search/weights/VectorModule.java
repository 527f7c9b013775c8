package dev.plywood.search.weights;

/**
 * Loads a class that uses the incubating Vector API. It goes by name, so that neither a bare {@code
 * javac} nor a JVM without that module ever meets it.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /** A new object of the named class if it was compiled and can run here, or else {@code plain}. */
  static <T> T load(Class<T> type, String className, T plain) {
    if (ModuleLayer.boot().findModule(NAME).isEmpty()) {
      return plain;
    }
    try {
      return Class.forName(className).asSubclass(type).getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      return plain;
    }
  }
}
