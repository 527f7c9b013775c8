package dev.plywood.arena.custom;

import com.google.common.primitives.Ints;
import com.google.common.reflect.TypeToken;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.Agent;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.StateGame;
import dev.plywood.search.StatePosition;
import java.lang.reflect.Constructor;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Makes and calls a user's {@link Agent}, whose types are known only at run time. */
public final class Agents {
  private Agents() {}

  /**
   * The constructor that suits a game: with a depth if it has one, or else with the game, or else
   * with nothing.
   *
   * @throws GameCodeException if the class is not an agent for this game
   */
  public static Constructor<?> constructor(Class<?> agent, Game<?> game) {
    if (!Agent.class.isAssignableFrom(agent)) {
      throw new GameCodeException(agent.getName() + " does not implement " + Agent.class.getName());
    }
    Class<?> wanted =
        TypeToken.of(agent).resolveType(Agent.class.getTypeParameters()[0]).getRawType();
    Object state = stateOf(game.start());
    if (!wanted.isInstance(state)) {
      throw new GameCodeException(
          "%s is an agent for another game: it takes a %s, and not a %s"
              .formatted(agent.getName(), wanted.getName(), state.getClass().getName()));
    }
    return Arrays.stream(agent.getDeclaredConstructors())
        .filter(constructor -> suits(constructor.getParameterTypes(), game))
        .max(Comparator.comparingInt(Constructor::getParameterCount))
        .orElseThrow(
            () ->
                new GameCodeException(
                    agent.getName()
                        + " needs a constructor that takes nothing, this game, or this game and a depth"));
  }

  /** A new agent. What its constructor throws comes as the cause. */
  public static Agent<?, ?> create(Class<?> agent, Game<?> game, int depth)
      throws ReflectiveOperationException {
    Constructor<?> constructor = constructor(agent, game);
    constructor.setAccessible(true);
    return (Agent<?, ?>)
        constructor.newInstance(
            Arrays.copyOf(new Object[] {game, depth}, constructor.getParameterCount()));
  }

  /** The notation of the agent's choice after these moves, which it sees on a copy of its own. */
  @SuppressWarnings("unchecked")
  public static String ask(Agent<?, ?> agent, Game<?> game, List<Integer> moves, Duration time) {
    Object move = ((Agent<Object, ?>) agent).move(stateOf(after(game, moves)), time);
    if (move != null && game instanceof StateGame<?, ?> rules) {
      return ((StateGame<?, Object>) rules).notation(move);
    }
    Position position = after(game, moves);
    return move instanceof Integer number && Ints.contains(GameState.legalMoves(position), number)
        ? position.notation(number)
        : "#" + move;
  }

  /** A new position after these moves. */
  public static Position after(Game<?> game, List<Integer> moves) {
    Position position = game.start();
    moves.forEach(position::make);
    return position;
  }

  private static Object stateOf(Position position) {
    return position instanceof StatePosition<?, ?> stack ? stack.state() : position;
  }

  private static boolean suits(Class<?>[] parameters, Game<?> game) {
    return parameters.length == 0
        || (parameters[0].isInstance(game)
            && (parameters.length == 1 || (parameters.length == 2 && parameters[1] == int.class)));
  }
}
