package dev.plywood.arena.assignment;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.reflect.TypeToken;
import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.process.Folders;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Game;
import dev.plywood.search.StateGame;
import dev.plywood.search.console.UsageException;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** A teacher's game as source code, for the files that are written around it. */
record GameSources(CustomGame game) {
  /** The subclass that tells the {@link Harness} which positions are scored. */
  static final String OBSERVED = "ObservedGame";

  /** Refuses a game that cannot be handed out. */
  GameSources {
    if (game.code().sources().isEmpty() || !game.code().classPath().isEmpty()) {
      throw new UsageException("an assignment's game must be a .java file, with no --class-path");
    } else if (game.code().type().isRecord() || game.code().type().isEnum()) {
      throw new UsageException("an assignment's game must be a class, since the checks extend it");
    }
  }

  /** The text of each of its files, by name. */
  Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    game.code().sources().forEach((file, text) -> files.put(Folders.name(file), text));
    return files;
  }

  /** The same with the {@link #OBSERVED} class, for which the game must not be final. */
  Map<String, String> observed() {
    Map<String, String> files =
        new TreeMap<>(
            Maps.transformValues(
                files(),
                text ->
                    text.replaceAll(
                        "\\bfinal\\s+(?=((public|static)\\s+)*(class\\s+"
                            + type().getSimpleName()
                            + "\\b|int\\s+(utility|score)\\s*\\())",
                        "")));
    boolean takesSetup =
        Arrays.stream(type().getDeclaredConstructors())
            .anyMatch(
                each -> Arrays.equals(each.getParameterTypes(), new Class<?>[] {String.class}));
    files.put(
        OBSERVED + ".java", fill("ObservedGame.txt").replace("@SETUP@", takesSetup ? "setup" : ""));
    return files;
  }

  /** A class's full name in the game's package. */
  String beside(String name) {
    return type().getPackageName().isEmpty() ? name : type().getPackageName() + "." + name;
  }

  boolean hasChance() {
    return game.start() instanceof ChancePosition;
  }

  /** The classes whose searches are checked, by the ids of their checks. */
  Map<String, String> searches() {
    return hasChance()
        ? Map.of("expectimax", "ExpectimaxAgent")
        : ImmutableMap.of("minimax", "MinimaxAgent", "alpha-beta", "AlphaBetaAgent");
  }

  /** A template beside this class, with the game's names filled in. */
  String fill(String template) {
    boolean hasStates = StateGame.class.isAssignableFrom(type());
    TypeVariable<?>[] parameters =
        hasStates ? StateGame.class.getTypeParameters() : Game.class.getTypeParameters();
    return Bundled.text(getClass(), template)
        .replace(
            "@PACKAGE@\n",
            type().getPackageName().isEmpty() ? "" : "package " + type().getPackageName() + ";\n\n")
        .replace("@GAME@", sourceName(type()))
        .replace("@STATE@", sourceName(TypeToken.of(type()).resolveType(parameters[0]).getType()))
        .replace(
            "@MOVE@",
            hasStates
                ? sourceName(TypeToken.of(type()).resolveType(parameters[1]).getType())
                : "Integer")
        .replace("@UTILITY@", hasStates ? "utility" : "score")
        .replace("@KEY@", hasStates ? "key(state)" : "state.key()")
        .replace(
            "@FIRST@",
            hasStates
                ? "return game.moves(state).get(0);"
                : "int[] moves = new int[state.maxMoves()];\n    state.moves(moves);\n    return moves[0];");
  }

  private Class<?> type() {
    return game.code().type();
  }

  private static String sourceName(Type type) {
    return type.getTypeName().replace('$', '.').replace("java.lang.", "");
  }
}
