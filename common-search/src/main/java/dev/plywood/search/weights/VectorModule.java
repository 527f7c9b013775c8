package dev.plywood.search.weights;

/**
 * Loads a class that uses the incubating Vector API. It goes by name, so that neither a bare {@code
 * javac} nor a JVM without that module ever meets it.
 */
public final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /** A new object of the named class if it was compiled and can run here, or else {@code plain}. */
  static synchronized <T> T load(Class<T> type, String className, T plain) {
    if (ModuleLayer.boot().findModule(NAME).isEmpty() && !addToRunningJvm()) {
      return plain;
    }
    try {
      return Class.forName(className).asSubclass(type).getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      return plain;
    }
  }

  /**
   * Adds the module as the JDK adds its own on demand, and says whether that worked. The usual way,
   * {@code --add-modules}, prints a warning that no flag turns off, and slows the start of programs
   * that never use it. This way needs only {@code
   * --add-exports=java.base/jdk.internal.module=ALL-UNNAMED}, or the same in a jar's manifest.
   */
  private static boolean addToRunningJvm() {
    // Without the optimising JIT, the Vector API is far slower than plain loops.
    String mode = System.getProperty("java.vm.info", "");
    if (mode.contains("emulated-client") || mode.contains("interpreted")) {
      return false;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
