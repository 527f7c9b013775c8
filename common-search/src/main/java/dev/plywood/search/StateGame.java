package dev.plywood.search;

import dev.plywood.search.support.DeepHash;
import dev.plywood.search.support.DefaultPicture;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A game in the form that textbooks use: states that never change, and moves that are objects. It
 * is a {@link Game}, so every search and tool takes it.
 *
 * <pre>{@code
 * var position = game.at(state);
 * Result result = new AlphaBeta<>(game).search(position, 6);
 * M best = position.move(result.move());
 * }</pre>
 *
 * @param <S> a state, which holds all that decides the future, including whose turn it is
 * @param <M> a move
 */
public interface StateGame<S, M> extends Game<StatePosition<S, M>> {
  /** The state in which the game begins. */
  S initialState();

  /**
   * The side to move, 0 or 1. Turns need not alternate. A finished game still has one: it is the
   * utility's viewpoint.
   */
  int side(S state);

  /** Whether the game has ended. */
  boolean isOver(S state);

  /**
   * The legal moves of a game that is not over: at least one, and always in the same order. The
   * searches are fastest when good moves come first. The list is kept, so it must not change later.
   */
  List<M> moves(S state);

  /** The state that follows a legal move. The old state must stay as it was. */
  S next(S state, M move);

  /**
   * Scores a finished game exactly, and any other by estimate, <em>for the side to move</em>.
   *
   * @param ply how far the search has come, for {@link Score#winAt} and {@link Score#lossAt}
   */
  int utility(S state, int ply);

  /**
   * The state as lines of text. By default that is its {@code toString()}, if it has its own, with
   * the arrays in a record spelled out.
   */
  default String show(S state) {
    return DefaultPicture.of(state);
  }

  /** How people write a move: best without spaces, for the command line. */
  default String notation(M move) {
    return move.toString();
  }

  /** The most moves that any state has; 1,000 unless overridden. */
  default int maxMoves() {
    return 1000;
  }

  /**
   * Identifies a state for the transposition table. The default is a 64-bit hash of all that the
   * state holds, through its fields, arrays and collections, apart from {@code transient} fields.
   * It needs no {@code equals} or {@code hashCode}. Override it for speed, or to give mirror images
   * one key.
   */
  default long key(S state) {
    return DeepHash.of(state);
  }

  /**
   * Whether several threads may call this object at once. If not, a search uses one thread. By
   * default they may if every field is a constant, since an array or list could be scratch space.
   */
  default boolean isThreadSafe() {
    for (Class<?> type = getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        Class<?> kind = field.getType();
        boolean isValue = kind.isPrimitive() || kind.isEnum() || kind == String.class;
        int modifiers = field.getModifiers();
        if (!Modifier.isStatic(modifiers) && !(isValue && Modifier.isFinal(modifiers))) {
          return false;
        }
      }
    }
    return true;
  }

  /** A position to search, at any state. */
  default StatePosition<S, M> at(S state) {
    return new StatePosition<>(this, state);
  }

  @Override
  default StatePosition<S, M> start() {
    return at(initialState());
  }

  @Override
  default int score(StatePosition<S, M> position, int ply) {
    return utility(position.state(), ply);
  }

  /**
   * Keeps the search's history by the moves themselves, since their numbers vary with the state.
   */
  @Override
  default Policy<StatePosition<S, M>> policy() {
    return new Policy<>() {
      @Override
      public int historyKey(StatePosition<S, M> position, int move) {
        return 2 * (int) (DeepHash.shallow(position.move(move)) & 0x7FFF) + position.side();
      }
    };
  }

  @Override
  default Optional<UnaryOperator<StatePosition<S, M>>> copier() {
    return Optional.of(position -> at(position.state()));
  }

  /**
   * A game in which some moves, such as the roll of a die, happen by chance. Search it with {@link
   * Expectimax} or {@link MonteCarloTreeSearch}.
   *
   * @param <S> a state
   * @param <M> a move, of a side or of chance
   */
  interface WithChance<S, M> extends StateGame<S, M> {
    /** Whether chance picks the next move. The state still has a side, as a viewpoint. */
    boolean isChance(S state);

    /** How likely chance is to pick this move. By default all its moves are equally likely. */
    default double probability(S state, M move) {
      return 1.0 / moves(state).size();
    }

    @Override
    default StatePosition.WithChance<S, M> at(S state) {
      return new StatePosition.WithChance<>(this, state);
    }

    @Override
    default StatePosition.WithChance<S, M> start() {
      return at(initialState());
    }
  }
}
