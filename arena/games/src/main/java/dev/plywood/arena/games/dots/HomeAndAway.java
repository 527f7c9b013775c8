package dev.plywood.arena.games.dots;

import dev.plywood.arena.check.Submission;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.tournament.Contest;
import dev.plywood.arena.tournament.Entry;
import dev.plywood.arena.tournament.Fixture;
import dev.plywood.dots.rules.Grid;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A dots-and-boxes match: each entry starts one game. The second player wins with good play, so a
 * game each is common, and the boxes then decide.
 */
record HomeAndAway() implements Contest {
  @Override
  public Optional<String> programName(Path file) {
    return Folders.name(file).endsWith(".py") ? Optional.of("game.py") : Optional.empty();
  }

  @Override
  public ArenaGame preferredBoard(Submission submission) {
    return DotsGame.USUAL;
  }

  @Override
  public Optional<Supplier<Player>> build(Submission submission) {
    return DotsCourse.home(submission).map(home -> () -> new PythonPlayer(home.python()));
  }

  @Override
  public List<Fixture> fixtures(Entry a, Entry b, boolean heads) {
    return List.of(new Fixture(1, DotsGame.USUAL, a, b), new Fixture(2, DotsGame.USUAL, b, a));
  }

  @Override
  public int winningSide(GameRecord game) {
    return game.verdict().outcome() == Outcome.FIRST ? 0 : 1;
  }

  /** A forfeit hands all nine boxes to the opponent. */
  @Override
  public int points(GameRecord game, int side) {
    if (game.verdict().isForfeit()) {
      return game.verdict().isForfeitBy(side) ? 0 : Grid.COURSE.boxes();
    }
    return game.sides().get(side).points();
  }

  @Override
  public boolean isSettled(List<GameRecord> games) {
    return games.size() == 2;
  }

  @Override
  public String figureName() {
    return "Boxes";
  }

  @Override
  public long figure(Entry entry, long points) {
    return points;
  }
}
