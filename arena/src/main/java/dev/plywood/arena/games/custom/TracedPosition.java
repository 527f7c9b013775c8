package dev.plywood.arena.games.custom;

import dev.plywood.arena.game.GameCodeException;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import java.util.Arrays;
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
  final P inner;
  private final Game<P> game;
  private final Supplier<String> where = this::where;
  private int[] path = new int[64];
  private int length;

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
      throw new GameCodeException(
          "the game gave the score "
              + score
              + ", but scores run from "
              + Score.lossAt(0)
              + " to "
              + Score.winAt(0)
              + "; see Score.winAt\n"
              + where());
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
      throw new GameCodeException("the game has no moves, although it is not over\n" + where());
    }
    return count;
  }

  @Override
  public void make(int move) {
    if (length == path.length) {
      path = Arrays.copyOf(path, 2 * length);
    }
    path[length++] = move;
    run(() -> inner.make(move));
  }

  @Override
  public void unmake(int move) {
    run(() -> inner.unmake(move));
    length--;
  }

  @Override
  public int side() {
    return call(() -> Objects.checkIndex(inner.side(), 2));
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
