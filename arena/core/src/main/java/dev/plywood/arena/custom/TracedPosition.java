package dev.plywood.arena.custom;

import dev.plywood.search.ChancePosition;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;

/**
 * A user's position that keeps track of its moves, so that whatever the user's code throws, even
 * deep inside a search, is reported with the moves that led there.
 *
 * @param <P> the user's position
 */
class TracedPosition<P extends Position> implements Position {
  /** A wrong unmake shows within a few moves, and a search would turn it into a false proof. */
  private static final int CHECKED_MOVES = 2000;

  final P inner;
  final Game<P> game;
  private final Supplier<String> where = this::where;
  private int[] path = new int[64];
  private int length;
  private final Deque<Long> keysBefore = new ArrayDeque<>();
  private long movesMade;

  private TracedPosition(Game<P> game, P inner) {
    this.game = game;
    this.inner = inner;
  }

  /** The game at its start. It is a {@link ChancePosition} if the user's is. */
  static <P extends Position> TracedPosition<P> start(Game<P> game) {
    P start =
        UserCode.call(
            () -> Objects.requireNonNull(game.start(), "start() returned null"),
            () -> "at the start");
    return start instanceof ChancePosition chance
        ? new WithChance<>(game, start, chance)
        : new TracedPosition<>(game, start);
  }

  final <T> T call(Supplier<T> code) {
    return UserCode.call(code, where);
  }

  final int score(int ply) {
    int score = call(() -> game.score(inner, ply));
    if (score < Score.lossAt(0) || score > Score.winAt(0)) {
      throw UserCode.fault(
          "the game gave the score " + score + ", but no score is beyond +-" + Score.winAt(0),
          where());
    }
    return score;
  }

  final String picture() {
    return call(() -> game.picture(inner).stripTrailing());
  }

  @Override
  public int maxMoves() {
    return call(inner::maxMoves);
  }

  @Override
  public int moves(int[] buffer) {
    int count = call(() -> inner.moves(buffer));
    if (count == 0 && !isOver()) {
      throw UserCode.fault("the game has no moves, although it is not over", where());
    }
    return count;
  }

  @Override
  public void make(int move) {
    if (length == path.length) {
      path = Arrays.copyOf(path, 2 * length);
    }
    if (++movesMade < CHECKED_MOVES) {
      keysBefore.push(key());
    }
    path[length++] = move;
    run(() -> inner.make(move));
  }

  @Override
  public void unmake(int move) {
    run(() -> inner.unmake(move));
    if (movesMade < CHECKED_MOVES && keysBefore.pop() != key()) {
      throw UserCode.fault(
          "the key differs after the last move was taken back: unmake must undo all that make did, and next must leave the old state as it was",
          where());
    }
    length--;
  }

  @Override
  public int side() {
    int side = call(inner::side);
    if (side != 0 && side != 1) {
      throw UserCode.fault("side() gave " + side + ", but the sides are 0 and 1", where());
    }
    return side;
  }

  @Override
  public boolean isOver() {
    return call(inner::isOver);
  }

  @Override
  public long key() {
    return call(inner::key);
  }

  @Override
  public int reward(int move) {
    return call(() -> inner.reward(move));
  }

  @Override
  public int maxPliesLeft() {
    return call(inner::maxPliesLeft);
  }

  @Override
  public int toCanonical(int move) {
    return call(() -> inner.toCanonical(move));
  }

  @Override
  public int fromCanonical(int move) {
    return call(() -> inner.fromCanonical(move));
  }

  @Override
  public String notation(int move) {
    return call(() -> inner.notation(move));
  }

  @Override
  public int parseMove(String text) {
    try {
      return inner.parseMove(text);
    } catch (IllegalArgumentException refusal) {
      throw refusal;
    } catch (RuntimeException e) {
      throw UserCode.fault(e, "reading '" + text + "' " + where());
    }
  }

  private void run(Runnable code) {
    call(
        () -> {
          code.run();
          return true;
        });
  }

  /** The position may be broken by now, so the moves are named on a new one. */
  final String where() {
    StringJoiner moves =
        new StringJoiner(" ", "after the moves: ", "").setEmptyValue("at the start");
    int named = 0;
    try {
      for (P replay = game.start(); named < length; replay.make(path[named - 1])) {
        moves.add(replay.notation(path[named]));
        named++;
      }
    } catch (RuntimeException | AssertionError | StackOverflowError again) {
      Arrays.stream(path, named, length).forEach(move -> moves.add("#" + move));
    }
    return moves.toString();
  }

  private static final class WithChance<P extends Position> extends TracedPosition<P>
      implements ChancePosition {
    private final ChancePosition chance;

    WithChance(Game<P> game, P inner, ChancePosition chance) {
      super(game, inner);
      this.chance = chance;
    }

    @Override
    public boolean isChance() {
      return call(chance::isChance);
    }

    @Override
    public double probability(int move) {
      return call(() -> chance.probability(move));
    }
  }
}
