package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import java.util.List;
import java.util.Map;

/**
 * A finished game. Its components are the fields of a line in a results file.
 *
 * @param id tells it from the other games of its run
 * @param game its {@linkplain ArenaGame#name name}
 * @param size the length of the board's side, or 0
 * @param setup its {@linkplain ArenaGame#setup set-up}, which older files leave to the size
 * @param sides side 0, then side 1 unless it is a solitaire
 * @param opening how many of the moves were given rather than chosen
 * @param moves the opening included; one may be a whole turn, with spaces between its moves
 * @param code fingerprints of what played it, as in {@link Conditions}; older files have none
 */
public record GameRecord(
    String id,
    String game,
    int size,
    String setup,
    List<Side> sides,
    Verdict verdict,
    int opening,
    List<String> moves,
    Map<String, String> code) {

  /**
   * One player's part in a game.
   *
   * @param turns how many moves it was asked for
   * @param millis the time that they took in all
   * @param longestMillis the time that the slowest took
   * @param points the rewards that it collected, such as boxes
   */
  public record Side(String name, int turns, long millis, long longestMillis, int points) {
    /** Refuses the gaps that a damaged file may have. */
    public Side {
      requireNonNull(name);
    }
  }

  /** Refuses the gaps that a damaged file may have. */
  public GameRecord {
    requireNonNull(id);
    requireNonNull(game);
    requireNonNull(verdict);
    checkArgument(sides.size() == 1 || sides.size() == 2, "a game has one side or two");
    setup = Strings.nullToEmpty(setup);
    sides = List.copyOf(sides);
    moves = List.copyOf(moves);
    code = code == null ? Map.of() : code;
  }

  /** A record of this game, as it is set up. */
  public static GameRecord of(
      String id, ArenaGame game, List<Side> sides, Verdict end, int opening, List<String> moves) {
    return new GameRecord(
        id, game.name(), game.size(), game.setup(), sides, end, opening, moves, Map.of());
  }

  /** A game from a file that tells nothing of its clocks. */
  public static GameRecord untimed(
      String id, ArenaGame game, List<String> names, Verdict verdict, List<String> moves) {
    List<Side> sides = names.stream().map(name -> new Side(name, 0, 0, 0, 0)).toList();
    return of(id, game, sides, verdict, 0, moves);
  }

  /** Who played side 0 or 1. */
  public String name(int side) {
    return sides.get(side).name();
  }

  /** The side that this player had. */
  public int sideOf(String player) {
    return name(0).equals(player) ? 0 : 1;
  }

  /**
   * The game that this record names, set up as it was then.
   *
   * @throws IllegalArgumentException if it has no such set-up
   */
  public ArenaGame setUp(ArenaGame named) {
    String wanted = setup.isEmpty() && size != named.size() ? Integer.toString(size) : setup;
    return wanted.isEmpty() ? named : named.withSetup(wanted);
  }

  /**
   * The end of this game, given the game that it names.
   *
   * @throws IllegalArgumentException if a move is illegal
   */
  public GameState replay(ArenaGame named) {
    return new GameState(setUp(named)).replay(moves, GameState::playAll);
  }

  /** This play of a solitaire and another player's as one game, which the higher score wins. */
  public GameRecord comparedWith(GameRecord other) {
    boolean forfeits = verdict.isForfeit();
    boolean otherForfeits = other.verdict.isForfeit();
    List<Side> both = List.of(sides.get(0), other.sides.get(0));
    int lead =
        forfeits || otherForfeits
            ? Boolean.compare(otherForfeits, forfeits)
            : Integer.compare(both.get(0).points(), both.get(1).points());
    Verdict cause = otherForfeits ? other.verdict : verdict;
    Outcome outcome = lead == 0 ? Outcome.TIE : Outcome.winFor(lead > 0 ? 0 : 1);
    return new GameRecord(
        id,
        game,
        size,
        setup,
        both,
        new Verdict(outcome, cause.ending(), cause.reason()),
        opening,
        moves,
        code);
  }

  GameRecord withoutMoves() {
    return new GameRecord(id, game, size, setup, sides, verdict, opening, List.of(), code);
  }

  GameRecord playedBy(Map<String, String> fingerprints) {
    return new GameRecord(id, game, size, setup, sides, verdict, opening, moves, fingerprints);
  }
}
