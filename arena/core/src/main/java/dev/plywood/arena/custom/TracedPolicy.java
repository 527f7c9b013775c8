package dev.plywood.arena.custom;

import com.google.common.reflect.Reflection;
import dev.plywood.search.Game;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.StateGame;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.function.Supplier;

/** Lets a user's {@link Policy} guide a search of their {@link TracedPosition}. */
record TracedPolicy(Policy<?> inner) implements InvocationHandler {
  /** A policy has many methods and they all pass the position on alike, so a proxy serves. */
  @SuppressWarnings("unchecked")
  static <P extends Position> Policy<TracedPosition<P>> of(Game<P> game) {
    Policy<P> inner = UserCode.call(game::policy, () -> "in policy()");
    if (inner.getClass().getEnclosingClass() == Game.class) {
      // A game with the default policy needs no tracing, which would slow every call.
      return new Policy<>() {};
    } else if (inner.getClass().getEnclosingClass() == StateGame.class) {
      return new Policy<>() {
        @Override
        public int historyKey(TracedPosition<P> position, int move) {
          return inner.historyKey(position.inner, move);
        }
      };
    }
    return Reflection.newProxy(Policy.class, new TracedPolicy(inner));
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments)
      throws IllegalAccessException {
    Supplier<String> where = () -> "in its policy";
    if (arguments != null && arguments[0] instanceof TracedPosition<?> traced) {
      arguments[0] = traced.inner;
      where = traced::where;
    }
    try {
      return method.invoke(inner, arguments);
    } catch (InvocationTargetException e) {
      throw UserCode.fault(e, where.get());
    }
  }
}
