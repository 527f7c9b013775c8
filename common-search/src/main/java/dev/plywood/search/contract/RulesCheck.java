package dev.plywood.search.contract;

import static dev.plywood.search.contract.Fault.require;

import dev.plywood.search.ChancePosition;
import dev.plywood.search.Contract;
import dev.plywood.search.Position;
import dev.plywood.search.Utility;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** The part of {@link Contract} that tests one position's moves, notation, undo and copies. */
public final class RulesCheck<P extends Position> {
  private final Playthrough<P> game;
  private final P position;
  private final Utility<? super P> utility;

  public RulesCheck(Playthrough<P> game, Utility<? super P> utility) {
    this.game = game;
    this.utility = utility;
    position = game.position;
  }

  /** The tests that are quick enough for every position. */
  public void checkMoveList() {
    require(
        position.side() == 0 || position.side() == 1,
        "side() is neither 0 nor 1",
        "the sides are numbered 1 and 2, or 1 and -1");
    int[] moves = game.moves();
    require(
        (moves.length == 0) == position.isOver(),
        "isOver() disagrees with moves()",
        position.isOver()
            ? "moves() goes on offering moves when the game has been won"
            : "a side with no move must be given a pass, unless the game ends there");
    require(
        Arrays.stream(moves).allMatch(move -> move >= 0),
        "a move is negative",
        "a pass needs a number of zero or more, like any other move");
    require(
        Arrays.stream(moves).distinct().count() == moves.length,
        "a move is listed twice",
        "moves() finds one move in two ways");
    if (game.isChance()) {
      checkProbabilities((ChancePosition) position, moves);
    }
  }

  /** Writes, reads, makes and takes back every move. */
  public void checkEachMove() {
    List<Object> before = game.snapshot(utility);
    require(
        game.snapshot(utility).equals(before),
        "asking for the key, the moves or the score twice gives two answers",
        "one of them changes the position, or draws a random number");
    for (int move : game.moves()) {
      String text = position.notation(move);
      checkNotation(move, text);
      checkLength(move, text);
      require(
          game.snapshot(utility).equals(before),
          "unmake() does not restore the position after " + text,
          "unmake() forgets something that make() changes or, in a StateGame, next() changes the"
              + " old state instead of a copy");
    }
  }

  /** {@code start} is a new position, which must follow the game exactly. */
  public void checkReplay(P start) {
    Playthrough<P> replay = new Playthrough<>(start);
    for (Line line : game.line().prefixes()) {
      game.goTo(line);
      replay.goTo(line);
      require(
          replay.snapshot(utility).equals(game.snapshot(utility)),
          "the same moves from a new start() reach a different position",
          "key() uses the hashCode() of an array, positions share a static field, the moves come in a HashSet's order, or the"
              + " rules draw random numbers, which must be chance moves instead");
      if (!replay.notations().equals(game.notations())) {
        throw new Fault(
            "the same moves are written "
                + game.notations()
                + " in one game and "
                + replay.notations()
                + " in another",
            "they have no toString(), so the game must override notation(), or they come in a HashSet's order");
      }
    }
  }

  public void checkCopy(UnaryOperator<P> copier) {
    List<Object> before = game.snapshot(utility);
    P copy = copier.apply(position);
    require(
        new Playthrough<>(copy).snapshot(utility).equals(before),
        "a copy differs from its original",
        "copier() leaves out a field");
    if (!copy.isOver()) {
      copy.make(game.moves()[0]);
      require(
          game.snapshot(utility).equals(before),
          "a move on a copy changes the original",
          "copier() shares an array, or the rows of one");
    }
  }

  private static void checkProbabilities(ChancePosition position, int[] moves) {
    require(
        Arrays.stream(moves).allMatch(move -> position.probability(move) >= 0),
        "a probability is negative or not a number",
        "probability() divides by zero, or subtracts too much");
    double total = Arrays.stream(moves).mapToDouble(position::probability).sum();
    require(
        Math.abs(total - 1) < 1e-6,
        "the probabilities sum to " + total,
        "an outcome is missing, or probability() divides whole numbers, as in 1 / 6");
  }

  private void checkNotation(int move, String text) {
    require(
        readsAs(text, move),
        "parseMove() does not read back " + text,
        "notation() gives two moves one name, if letter case is ignored");
    int canonical = position.toCanonical(move);
    require(
        canonical == Position.NO_MOVE || position.fromCanonical(canonical) == move,
        "fromCanonical() does not undo toCanonical() for " + text,
        "only one of them is overridden, or they turn the board the same way");
  }

  private boolean readsAs(String text, int move) {
    try {
      return position.parseMove(text) == move;
    } catch (IllegalArgumentException refusal) {
      return false;
    }
  }

  private void checkLength(int move, String text) {
    int pliesLeft = position.maxPliesLeft();
    game.make(move);
    boolean falls = pliesLeft == Integer.MAX_VALUE || position.maxPliesLeft() < pliesLeft;
    boolean lasts = position.isOver() || position.maxPliesLeft() > 0;
    game.unmake();
    String cause = "it does not count every ply, such as passes and extra turns";
    require(falls, "maxPliesLeft() does not fall after " + text, cause);
    require(lasts && pliesLeft > 0, "maxPliesLeft() ran out early", cause);
  }
}
