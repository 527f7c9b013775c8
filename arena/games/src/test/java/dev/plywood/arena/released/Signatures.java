package dev.plywood.arena.released;

import static java.util.stream.Collectors.joining;

import com.google.common.reflect.TypeToken;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.SortedSet;
import java.util.TreeSet;

/** Describes what a class offers to other programs, inherited members included, a line for each. */
public final class Signatures {
  private Signatures() {}

  /** Prints the lines of the named classes, from which those of {@code api.txt} are picked. */
  public static void main(String[] names) throws ReflectiveOperationException {
    for (String name : names) {
      of(Class.forName(name)).forEach(System.out::println);
    }
  }

  /** Each line starts with the class's name and a space. */
  static SortedSet<String> of(Class<?> type) throws IllegalAccessException {
    SortedSet<String> lines = new TreeSet<>();
    String owner = type.getName() + " ";
    if (Modifier.isPublic(type.getModifiers())) {
      lines.add(owner + "is a public " + (type.isInterface() ? "interface" : "class"));
    }
    if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed()) {
      lines.add(owner + "can be extended");
    }
    for (Class<?> parent : TypeToken.of(type).getTypes().rawTypes()) {
      if (parent != type && parent != Object.class && !type.isEnum()) {
        lines.add(owner + "is a " + parent.getName());
      }
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if ((constructor.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
        lines.add(owner + "new" + parameters(constructor));
      }
    }
    for (Field field : type.getFields()) {
      // The compiler copies a constant into its callers, so its value is part of the promise.
      boolean constant = Modifier.isStatic(field.getModifiers()) && field.getType().isPrimitive();
      String value = constant ? " = " + field.get(null) : "";
      lines.add(owner + field.getName() + ": " + name(field.getGenericType()) + value);
    }
    for (Method method : type.getMethods()) {
      if (!method.getDeclaringClass().getName().startsWith("java.lang.") && !method.isBridge()) {
        String call = method.getName() + parameters(method);
        String kind = Modifier.isStatic(method.getModifiers()) ? "static " : "";
        lines.add(owner + kind + call + ": " + name(method.getGenericReturnType()));
        if (Modifier.isAbstract(method.getModifiers())) {
          lines.add(owner + "requires " + call);
        }
      }
    }
    return lines;
  }

  private static String parameters(Executable member) {
    String thrown = names(member.getGenericExceptionTypes());
    return "("
        + names(member.getGenericParameterTypes())
        + (thrown.isEmpty() ? ")" : ") throws " + thrown);
  }

  private static String names(Type[] types) {
    return Arrays.stream(types).map(Signatures::name).collect(joining(", "));
  }

  private static String name(Type type) {
    return type.getTypeName().replaceAll("(java\\.(lang|util)|dev\\.plywood)\\.", "");
  }
}
