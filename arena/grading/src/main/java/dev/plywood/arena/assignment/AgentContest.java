package dev.plywood.arena.assignment;

import dev.plywood.arena.check.Submission;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.match.Openings;
import dev.plywood.arena.match.RandomOpenings;
import dev.plywood.arena.players.UgiPlayer;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.tournament.Contest;
import dev.plywood.arena.tournament.Entry;
import dev.plywood.arena.tournament.Fixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A match between two entries in a teacher's own game: each starts as many games as the other. */
public record AgentContest(CustomGame game) implements Contest {
  private static final int GAMES = 4;

  @Override
  public Optional<String> programName(Path file) {
    return Folders.name(file).endsWith(".java")
        ? Optional.of(AgentBuild.CONTEST_AGENT + ".java")
        : Optional.empty();
  }

  @Override
  public TimeControl clock() {
    return AgentCourse.CLOCK;
  }

  @Override
  public ArenaGame preferredBoard(Submission submission) {
    return game;
  }

  @Override
  public Optional<Supplier<Player>> build(Submission submission) throws IOException {
    AgentBuild build = new AgentBuild(new GameSources(game), submission);
    return submission
        .checklist()
        .obtain("entry", "has an entry for the contest", build::entry)
        .map(entry -> () -> new UgiPlayer(entry, Map.of()));
  }

  @Override
  public List<Fixture> fixtures(Entry a, Entry b, boolean heads) {
    Openings openings = RandomOpenings.usual(game);
    return IntStream.range(0, GAMES)
        .mapToObj(
            i ->
                new Fixture(
                    i + 1,
                    game,
                    i % 2 == 0 ? a : b,
                    i % 2 == 0 ? b : a,
                    () -> openings.forPair(i / 2).start()))
        .toList();
  }

  @Override
  public int winningSide(GameRecord played) {
    return played.verdict().outcome() == Outcome.TIE
        ? NOBODY
        : played.verdict().outcome() == Outcome.FIRST ? 0 : 1;
  }

  @Override
  public boolean isSettled(List<GameRecord> games) {
    return games.size() == GAMES;
  }

  /** A draw is a point for each, which only the standings show. */
  @Override
  public int points(GameRecord played, int side) {
    return played.verdict().outcome() == Outcome.TIE ? 1 : 0;
  }

  @Override
  public String figureName() {
    return "Games drawn";
  }

  @Override
  public long figure(Entry entry, long points) {
    return points;
  }
}
