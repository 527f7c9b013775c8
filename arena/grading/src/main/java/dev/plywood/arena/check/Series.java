package dev.plywood.arena.check;

import static com.google.common.base.Preconditions.checkState;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.match.Openings;
import dev.plywood.arena.players.BuiltInPlayers;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.results.GameRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A hand-in's games against one opponent, on every board as both sides. They go on until the result
 * is clear, so that no one game decides a mark: a win is a step up, a loss is one or more steps
 * down, and the series ends a fixed number of steps from where it began.
 */
public final class Series {
  private static final int MAX_GAMES = 40;

  /** What it takes to pass. */
  public enum Standard {
    /** Three games in four, as against a random mover. */
    CLEARLY_BETTER(1, 3, 10),
    /** Over half of the points. */
    BETTER(0, 1, 6),
    /** Half of the games. */
    AS_GOOD(1, 1, 6);

    private final int tieSteps;
    private final int lossSteps;
    private final int clearSteps;

    Standard(int tieSteps, int lossSteps, int clearSteps) {
      this.tieSteps = tieSteps;
      this.lossSteps = lossSteps;
      this.clearSteps = clearSteps;
    }
  }

  /** Makes the opponent for one game. */
  public interface Opponents {
    /** A player whose choices follow from the seed. */
    Player get(ArenaGame board, long seed);
  }

  /** A game that the hand-in played as one side. */
  public record Game(GameRecord record, int side) {
    /** Whether the hand-in lost by misbehaving. */
    public boolean isForfeit() {
      return record.verdict().isForfeitBy(side);
    }

    /** Whether it failed at once, and so showed nothing of how it plays. */
    public boolean isFalseStart() {
      return isForfeit() && record.sides().get(side).turns() <= 2;
    }

    /** The game's ending, as the cause of a failed check. */
    public Unmet asCause() {
      return Unmet.of(record.verdict().ending(), record.verdict().reason());
    }

    /** Whether the hand-in lost, in any way. */
    public boolean isLost() {
      return record.verdict().outcome().signFor(side) < 0;
    }
  }

  private record Pairing(ArenaGame board, int side) {}

  private final String name;
  private final Supplier<Player> entry;
  private final Opponents opponents;
  private final List<Game> games = new ArrayList<>();
  private Optional<Openings> openings = Optional.empty();
  private TimeControl control = TimeControl.COURSE;

  /** A series against an opponent with this name. */
  public Series(Supplier<Player> entry, String name, Opponents opponents) {
    this.entry = entry;
    this.name = name;
    this.opponents = opponents;
  }

  /** One of the arena's own players. */
  public static Opponents builtIn(String player) {
    return (board, seed) -> BuiltInPlayers.named(board, player).orElseThrow().player(seed);
  }

  /** Sets openings, each for a game with either side, and a clock in place of the course's. */
  public Series from(Openings fixed, TimeControl clock) {
    openings = Optional.of(fixed);
    control = clock;
    return this;
  }

  /** The games so far. */
  public List<Game> games() {
    return games;
  }

  /** Plays the series as the test of a check, with its games as the evidence. */
  public void require(List<ArenaGame> boards, Standard standard, Checklist checklist) throws Unmet {
    try (Player ours = entry.get()) {
      playOut(ours, boards, standard, checklist);
    }
  }

  /** Plays one game, and adds it to the evidence. */
  public Game play(ArenaGame board, int side, Checklist checklist) throws Unmet {
    try (Player ours = entry.get()) {
      return play(ours, board, side, checklist);
    }
  }

  private void playOut(Player ours, List<ArenaGame> boards, Standard standard, Checklist checklist)
      throws Unmet {
    Deque<Pairing> queue = new ArrayDeque<>();
    boards.forEach(
        board ->
            queue.addAll(
                List.of(new Pairing(board, 0), new Pairing(board, board.sides().size() - 1))));
    int firstRound = queue.size();
    int steps = 0;
    while (!queue.isEmpty()
        && (games.size() < firstRound
            || (Math.abs(steps) < standard.clearSteps && games.size() < MAX_GAMES))) {
      Pairing next = queue.remove();
      Game game = play(ours, next.board(), next.side(), checklist);
      if (!game.isFalseStart()) {
        steps +=
            game.isLost()
                ? -standard.lossSteps
                : game.record().verdict().outcome() == Outcome.TIE ? standard.tieSteps : 1;
        queue.add(next);
      } else if (games.size() == 2
          && games.get(0).isFalseStart()
          && game.record().verdict().ending() == Termination.TIMEOUT) {
        // A program that timed out at once as both sides would do so again, so the series ends.
        break;
      }
    }
    judge(steps + standard.tieSteps > 0, Math.abs(steps) >= standard.clearSteps);
  }

  private Game play(Player ours, ArenaGame board, int side, Checklist checklist) throws Unmet {
    GameRecord record;
    try (Player theirs = opponents.get(board, games.size())) {
      List<Seat> seats = new ArrayList<>(List.of(new Seat(name, theirs, control)));
      seats.add(side, new Seat("hand-in", ours, control));
      int pair = games.size() / board.sides().size();
      record =
          Referee.play(
              name,
              openings.map(fixed -> fixed.forPair(pair).start()).orElse(new GameState(board)),
              seats,
              pair);
    }
    Verdict verdict = record.verdict();
    if (verdict.ending() == Termination.STRAYS) {
      // No course takes marks for leaving a process behind.
      record =
          GameRecord.of(
              name,
              board,
              record.sides(),
              record.replay(board).refereesVerdict().orElseThrow(),
              0,
              record.moves());
    } else if (verdict.isForfeitBy(side ^ 1)) {
      String cause =
          "the opponent " + name + " forfeited, so no mark would be fair: " + verdict.reason();
      checkState(record.sides().get(side ^ 1).turns() > 1, "%s", cause);
      throw Unmet.untried(cause);
    }
    Game game = new Game(record, side);
    games.add(game);
    checklist.attach(record);
    if (verdict.ending() == Termination.UNSUPPORTED) {
      throw game.asCause();
    }
    return game;
  }

  private void judge(boolean passes, boolean isClear) throws Unmet {
    List<Game> counted = games.stream().filter(game -> !game.isFalseStart()).toList();
    if (counted.isEmpty()) {
      throw games.get(0).asCause();
    }
    String score =
        "it lost %d of %d games"
            .formatted(counted.stream().filter(Game::isLost).count(), counted.size());
    if (!isClear) {
      throw (passes ? Unmet.warning(score) : new Unmet(score))
          .doubting("that is too close to call, so replay its games");
    }
    Unmet.unless(passes, score);
  }
}
