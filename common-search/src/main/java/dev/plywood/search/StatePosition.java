package dev.plywood.search;

import java.util.ArrayList;
import java.util.List;

/**
 * Presents a {@link StateGame} to the searches. It keeps a stack of states, so that a move is taken
 * back by dropping the top one, and it numbers each state's moves by their place in its list.
 *
 * @param <S> a state
 * @param <M> a move
 */
public sealed class StatePosition<S, M> implements Position {
  private final StateGame<S, M> game;
  private final List<Frame> stack = new ArrayList<>();
  private int height;
  private Frame top;

  StatePosition(StateGame<S, M> game, S state) {
    this.game = game;
    top = new Frame(state);
    stack.add(top);
  }

  @Override
  public boolean isThreadSafe() {
    return game.isThreadSafe();
  }

  /** The current state. */
  public S state() {
    return top.state;
  }

  /** The move that has this number in the current state, such as a search's {@link Result#move}. */
  public M move(int number) {
    List<M> moves = top.moves();
    if (number < 0 || number >= moves.size()) {
      throw new IllegalArgumentException(
          "there is no move number " + number + " among the " + moves.size() + " legal moves");
    }
    return moves.get(number);
  }

  @Override
  public int maxMoves() {
    return game.maxMoves();
  }

  @Override
  public int moves(int[] buffer) {
    int count = top.moves().size();
    for (int i = 0; i < count; i++) {
      buffer[i] = i;
    }
    return count;
  }

  @Override
  public void make(int move) {
    S next = game.next(top.state, move(move));
    // Frames are used again, so that a search allocates only what the game itself does.
    if (++height == stack.size()) {
      stack.add(new Frame(next));
    }
    top = stack.get(height);
    top.reset(next);
  }

  @Override
  public void unmake(int move) {
    top = stack.get(--height);
  }

  @Override
  public int side() {
    return game.side(top.state);
  }

  @Override
  public boolean isOver() {
    return top.isOver();
  }

  @Override
  public long key() {
    return game.key(top.state);
  }

  @Override
  public String notation(int move) {
    return game.notation(move(move));
  }

  @Override
  public String toString() {
    return game.show(top.state);
  }

  /** A state, and the answers about it that the game has already given. */
  private final class Frame {
    private S state;
    private boolean overKnown;
    private boolean over;
    private boolean movesKnown;
    private List<M> moves = List.of();

    Frame(S state) {
      this.state = state;
    }

    void reset(S next) {
      state = next;
      overKnown = false;
      movesKnown = false;
    }

    boolean isOver() {
      if (!overKnown) {
        over = game.isOver(state);
        overKnown = true;
      }
      return over;
    }

    List<M> moves() {
      if (!movesKnown) {
        moves = isOver() ? List.of() : checked(game.moves(state));
        movesKnown = true;
      }
      return moves;
    }

    private List<M> checked(List<M> legal) {
      if (legal.isEmpty()) {
        throw new IllegalStateException(
            "moves() is empty but isOver() is false: end the game there, or offer a pass");
      }
      if (legal.size() > game.maxMoves()) {
        throw new IllegalStateException(
            "a state has " + legal.size() + " moves: override maxMoves() to allow that many");
      }
      return legal;
    }
  }

  /**
   * The position of a {@link StateGame.WithChance}.
   *
   * @param <S> a state
   * @param <M> a move, of a side or of chance
   */
  public static final class WithChance<S, M> extends StatePosition<S, M> implements ChancePosition {
    private final StateGame.WithChance<S, M> odds;

    WithChance(StateGame.WithChance<S, M> game, S state) {
      super(game, state);
      odds = game;
    }

    @Override
    public boolean isChance() {
      return !isOver() && odds.isChance(state());
    }

    @Override
    public double probability(int move) {
      return odds.probability(state(), move(move));
    }
  }
}
