package dev.plywood.arena.tournament;

import dev.plywood.arena.check.Submission;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.results.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A course's rules for its tournament: what an entry is, and what a match between two is. A match
 * goes to whoever wins more games, or else more {@link #points}.
 */
public interface Contest extends Capability {
  /** Stands for the winner of a game that is awarded to neither side. */
  int NOBODY = -1;

  /** The clock of its games, unless the grader sets another. */
  default TimeControl clock() {
    return TimeControl.COURSE;
  }

  /** What a single file would be called in a hand-in, if it is an entry by itself. */
  Optional<String> programName(Path file);

  /** The set-up that an entry asks to play on. */
  ArenaGame preferredBoard(Submission submission);

  /** Builds an entry, and gives a player for each game. If it cannot, the checklist says why. */
  Optional<Supplier<Player>> build(Submission submission) throws IOException;

  /** Every game that a match may need, in order, given the toss of a coin. */
  List<Fixture> fixtures(Entry a, Entry b, boolean heads);

  /** The side that a game is awarded to. */
  int winningSide(GameRecord game);

  /** Whether these first games settle a match. */
  boolean isSettled(List<GameRecord> games);

  /** What a side scores in a game, to separate entries that have won equally many. */
  default int points(GameRecord game, int side) {
    return 0;
  }

  /** The heading of the standings' column for {@link #figure}. */
  String figureName();

  /** One more figure for an entry's line in the standings, given all its points. */
  long figure(Entry entry, long points);

  /** The rules for challenging a champion, if the course has any. */
  default Optional<Contest> defendedBy(String champion) {
    return Optional.empty();
  }
}
