package dev.plywood.search.contract;

import static dev.plywood.search.contract.Fault.require;

import dev.plywood.search.Contract;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.tournament.RankedMoves;
import dev.plywood.search.tournament.RootMove;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The part of {@link Contract} that stands between a search and a {@link Policy}, and tests each
 * answer. So the policy is only ever asked what a real search would ask, and in the same order.
 */
final class PolicyCheck<P extends Position> implements InvocationHandler {
  /** How many moves from other positions are offered to {@link Policy#vouchesFor}. */
  private static final int STRANGERS = 16;

  private final Policy<P> policy;
  private final Set<Integer> strangers = new HashSet<>();
  private final Deque<List<Long>> beforePasses = new ArrayDeque<>();

  private PolicyCheck(Policy<P> policy) {
    this.policy = policy;
  }

  @SuppressWarnings("unchecked")
  static <P extends Position> Policy<P> watch(Policy<P> policy) {
    Class<?>[] types = {Policy.class};
    return (Policy<P>)
        Proxy.newProxyInstance(Policy.class.getClassLoader(), types, new PolicyCheck<>(policy));
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (arguments == null || !(arguments[0] instanceof Position)) {
      return call(method, arguments);
    }
    @SuppressWarnings("unchecked")
    P position = (P) arguments[0];
    String name = method.getName();
    List<Long> before = keyAndSide(position);
    Object answer = call(method, arguments);
    if (name.equals("pass")) {
      beforePasses.push(before);
      require(
          position.side() != before.get(1),
          "the policy's pass() does not change the side to move",
          "a null move must hand over the turn");
    } else if (name.equals("unpass")) {
      require(
          keyAndSide(position).equals(beforePasses.pop()),
          "the policy's unpass() does not restore the position",
          "it forgets something that pass() changes");
    } else {
      require(
          keyAndSide(position).equals(before),
          "the policy's " + name + "() changes the position",
          "it makes a move that it does not take back");
    }
    if (arguments[arguments.length - 1] instanceof RankedMoves list) {
      checkMoves(position, name, Arrays.copyOf(list.moves, list.size));
    }
    return answer;
  }

  private Object call(Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(policy, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private void checkMoves(P position, String source, int[] generated) {
    Set<Integer> legal = new HashSet<>();
    Arrays.stream(RootMove.legalMoves(position)).forEach(legal::add);
    for (int move : strangers) {
      if (!legal.contains(move) && policy.vouchesFor(position, move)) {
        throw new Fault(
            "the policy's vouchesFor() accepts the illegal move number " + move + " in a search",
            "a move from the table may belong to another position, so it needs a full test");
      }
    }
    for (int move : generated) {
      if (!legal.remove(move)) {
        throw new Fault(
            "the policy's " + source + "() gives move number " + move + " in a search",
            "that move is not legal there, or has been added twice");
      }
      if (strangers.size() < STRANGERS) {
        strangers.add(move);
      }
    }
  }

  private static List<Long> keyAndSide(Position position) {
    return List.of(position.key(), (long) position.side());
  }
}
