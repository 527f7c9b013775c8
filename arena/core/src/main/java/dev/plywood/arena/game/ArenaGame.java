package dev.plywood.arena.game;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.search.Contract;
import dev.plywood.search.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game with its set-up, such as gobang on a board of 15: all that a tool knows of it. It holds no
 * state of play, so threads may share one. What only some games offer is a {@link Capability}.
 */
public interface ArenaGame extends Evaluation {
  /** Its name on the command line and in files. */
  String name();

  /** What the sides that choose moves are called, side 0 first. A solitaire has only one. */
  List<String> sides();

  /** Changes when a user edits the game's code. It is empty for a built-in game. */
  default String fingerprint() {
    return "";
  }

  /** The set-up as {@link #withSetup} reads it, or the empty string if there is no choice. */
  default String setup() {
    return "";
  }

  /** A few words for the help on what a set-up is, or the empty string if there is no choice. */
  default String setupHelp() {
    return "";
  }

  /**
   * The same game with another set-up.
   *
   * @throws IllegalArgumentException saying what a set-up of this game looks like
   */
  default ArenaGame withSetup(String text) {
    checkArgument(text.isBlank(), "%s has no set-up to choose", name());
    return this;
  }

  /** The length of the board's side, which results files record, or 0 if there is none. */
  default int size() {
    return 0;
  }

  /** A new position at the start. Tools play on it through a {@link GameState}. */
  Position start();

  /**
   * The game after an opening, as this game's books write one on a line.
   *
   * @throws IllegalArgumentException saying what is wrong with it
   */
  default GameState opening(String line) {
    GameState state = new GameState(this);
    state.playAll(line);
    return state;
  }

  /** Who won a game whose position {@linkplain Position#isOver is over}, and why. */
  Verdict verdict(GameState finished);

  /** The points that a game's record gives to a side. */
  default int points(GameState state, int side) {
    return state.points(side);
  }

  /** Why a game between two machines ends here, although the rules would let it go on. */
  default Optional<Verdict> adjudication(GameState unfinished) {
    return Optional.empty();
  }

  /** The position as lines of text for a fixed-width font, with no line break after the last. */
  String picture(GameState state);

  /** The checks of this game's code. */
  default Contract<?> contract() {
    return Analysis.contract(analysis(new GameState(this)));
  }

  /**
   * This game's evaluation with other learned weights.
   *
   * @throws IllegalArgumentException if they are not for this game
   */
  default Evaluation withWeights(Map<String, int[]> weights) {
    throw new IllegalArgumentException(name() + " has no learned weights");
  }

  /** What this game offers to particular tools. Each must be cheap to make. */
  default List<Capability> capabilities() {
    return List.of();
  }

  /** This game's capabilities of one kind, in order. */
  default <C extends Capability> List<C> capabilities(Class<C> kind) {
    return capabilities().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** This game's capability of one kind, if it has it. */
  default <C extends Capability> Optional<C> capability(Class<C> kind) {
    return capabilities(kind).stream().findFirst();
  }

  /** The same, for a game that is known to have it. */
  default <C extends Capability> C required(Class<C> kind) {
    return capability(kind).orElseThrow();
  }
}
