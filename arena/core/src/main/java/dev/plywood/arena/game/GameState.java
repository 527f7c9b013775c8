package dev.plywood.arena.game;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;

/** A game in progress: its position, and the moves that led there. */
public final class GameState {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final int MAX_WORDS_IN_MOVE = 8;

  /**
   * A move that has been played.
   *
   * @param side whose turn it was
   * @param isChance whether chance chose it
   * @param reward what that side collected
   * @param keyBefore the key of the position that it was played in
   */
  public record Ply(
      int move, String notation, int side, boolean isChance, int reward, long keyBefore) {}

  private final ArenaGame game;
  private final Position position;
  private final List<Ply> history = new ArrayList<>();

  /** The game at its start. */
  public GameState(ArenaGame game) {
    this.game = game;
    position = game.start();
  }

  /** The game that is being played. */
  public ArenaGame game() {
    return game;
  }

  /** The current position, which is only to be read. To search, use {@link ArenaGame#analysis}. */
  public Position position() {
    return position;
  }

  /** The side to move. */
  public int side() {
    return position.side();
  }

  /** What the side to move is called. */
  public String mover() {
    return game.sides().get(seat());
  }

  /** The mover's place among the {@linkplain ArenaGame#sides sides that choose moves}. */
  public int seat() {
    return side() % game.sides().size();
  }

  /** The moves so far. */
  public List<Ply> history() {
    return Collections.unmodifiableList(history);
  }

  /** The moves so far, as people write them. */
  public List<String> moves() {
    return history.stream().map(Ply::notation).toList();
  }

  /** The rewards that a side has collected, such as boxes. */
  public int points(int side) {
    return history.stream().filter(ply -> ply.side() == side).mapToInt(Ply::reward).sum();
  }

  /** The legal moves, in the game's own order. */
  public int[] legalMoves() {
    return legalMoves(position);
  }

  /** The same for any position. */
  public static int[] legalMoves(Position position) {
    int[] buffer = new int[position.maxMoves()];
    return Arrays.copyOf(buffer, position.moves(buffer));
  }

  /** The legal moves, as people write them. */
  public List<String> legalNotations() {
    return Arrays.stream(legalMoves()).mapToObj(position::notation).toList();
  }

  /** Whether the next move is chance's, to be made by {@link #playChance}. */
  public boolean isChance() {
    return position instanceof ChancePosition chance && !position.isOver() && chance.isChance();
  }

  /** How the game ended by its rules, once it has. */
  public Optional<Verdict> verdict() {
    return position.isOver() ? Optional.of(game.verdict(this)) : Optional.empty();
  }

  /** How a game between machines ended: by the rules, or by {@link ArenaGame#adjudication}. */
  public Optional<Verdict> refereesVerdict() {
    return verdict().or(() -> game.adjudication(this));
  }

  /** The position as text. */
  public String picture() {
    return game.picture(this);
  }

  /** Plays a legal move, and returns its notation. */
  public String play(int move) {
    String notation = position.notation(move);
    Ply ply = new Ply(move, notation, side(), isChance(), position.reward(move), position.key());
    position.make(move);
    history.add(ply);
    return notation;
  }

  /**
   * Plays one move as a person typed it, and returns its usual notation.
   *
   * @throws IllegalArgumentException saying why it is not legal; nothing has changed then
   */
  public String play(String text) {
    checkArgument(!position.isOver(), "the game is over");
    return play(position.parseMove(text));
  }

  /**
   * Plays moves that have spaces between them. A move may itself hold spaces, as {@code take 3}
   * does: the longest run of words that is a legal move is taken.
   *
   * @throws IllegalArgumentException at the first that is not legal, with those before it played
   */
  public void playAll(String text) {
    List<String> words = WORDS.splitToList(text);
    for (int at = 0; at < words.size(); ) {
      at += playLongest(words.subList(at, Math.min(words.size(), at + MAX_WORDS_IN_MOVE)));
    }
  }

  /**
   * Plays the moves of a saved game, each in the way given.
   *
   * @throws IllegalArgumentException with the number of the first that is not legal
   */
  public GameState replay(List<String> moves, BiConsumer<GameState, String> play) {
    try {
      moves.forEach(move -> play.accept(this, move));
      return this;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("move " + (history.size() + 1) + ": " + e.getMessage(), e);
    }
  }

  /** Makes chance's move with its true odds, and returns its notation. */
  public String playChance(RandomGenerator random) {
    ChancePosition chance = (ChancePosition) position;
    int[] possible = Arrays.stream(legalMoves()).filter(m -> chance.probability(m) > 0).toArray();
    double left = random.nextDouble();
    int i = 0;
    while (i < possible.length - 1 && left >= chance.probability(possible[i])) {
      left -= chance.probability(possible[i++]);
    }
    return play(possible[i]);
  }

  /** A separate copy of this game as it was after its first {@code count} moves. */
  public GameState upTo(int count) {
    GameState copy = new GameState(game);
    history.subList(0, count).forEach(ply -> copy.play(ply.move()));
    return copy;
  }

  /** Makes this game's moves on another position at the same start, and returns it. */
  public <P extends Position> P replayOn(P start) {
    history.forEach(ply -> start.make(ply.move()));
    return start;
  }

  /** Plays the longest move that the words start with, and returns how many words it took. */
  private int playLongest(List<String> words) {
    for (int count = words.size(); ; count--) {
      try {
        play(String.join(" ", words.subList(0, count)));
        return count;
      } catch (IllegalArgumentException e) {
        if (count == 1) {
          throw e;
        }
      }
    }
  }
}
