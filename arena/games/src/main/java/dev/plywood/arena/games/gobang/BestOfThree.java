package dev.plywood.arena.games.gobang;

import dev.plywood.arena.check.Submission;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.tournament.Contest;
import dev.plywood.arena.tournament.Entry;
import dev.plywood.arena.tournament.Fixture;
import dev.plywood.gobang.rules.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The gobang course's match: 11x11 with colours drawn, then each entrant's preferred size with that
 * entrant as light. Two wins take it.
 *
 * @param champion gets tied games; without one they go to whoever used less time
 */
record BestOfThree(Optional<String> champion) implements Contest {
  static final BestOfThree OPEN = new BestOfThree(Optional.empty());

  @Override
  public Optional<Contest> defendedBy(String holder) {
    return Optional.of(new BestOfThree(Optional.of(holder)));
  }

  @Override
  public Optional<String> programName(Path file) {
    return Files.isExecutable(file) ? Optional.of("gobang") : Optional.empty();
  }

  @Override
  public ArenaGame preferredBoard(Submission submission) {
    return GobangCourse.preferredBoard(GobangProgram.home(submission));
  }

  @Override
  public Optional<Supplier<Player>> build(Submission submission) throws IOException {
    return GobangProgram.build(GobangProgram.home(submission))
        .map(program -> () -> new CoursePlayer(program));
  }

  @Override
  public List<Fixture> fixtures(Entry a, Entry b, boolean heads) {
    return List.of(
        new Fixture(1, GobangGame.USUAL, heads ? a : b, heads ? b : a),
        new Fixture(2, a.board(), b, a),
        new Fixture(3, b.board(), a, b));
  }

  @Override
  public int winningSide(GameRecord game) {
    Outcome outcome = game.verdict().outcome();
    if (outcome != Outcome.TIE) {
      return outcome == Outcome.FIRST ? Board.DARK : Board.LIGHT;
    }
    long dark = game.sides().get(Board.DARK).millis();
    long light = game.sides().get(Board.LIGHT).millis();
    return champion.map(game::sideOf).orElse(dark < light ? Board.DARK : Board.LIGHT);
  }

  @Override
  public boolean isSettled(List<GameRecord> games) {
    return games.size() == 3
        || (games.size() == 2 && winner(games.get(0)).equals(winner(games.get(1))));
  }

  @Override
  public String figureName() {
    return "Size";
  }

  @Override
  public long figure(Entry entry, long points) {
    return entry.board().size();
  }

  private String winner(GameRecord game) {
    return game.name(winningSide(game));
  }
}
