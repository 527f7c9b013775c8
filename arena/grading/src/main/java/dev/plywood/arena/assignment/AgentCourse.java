package dev.plywood.arena.assignment;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.check.Series;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.match.RandomOpenings;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.players.Players;
import dev.plywood.arena.players.UgiPlayer;
import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * An assignment on a teacher's own game: write its textbook searches, and an entry for a contest.
 */
public final class AgentCourse implements Course {
  /** The clock of the contest. Its grace lets a cold JVM through. */
  static final TimeControl CLOCK =
      TimeControl.of(Duration.ofMillis(20), Duration.ofMinutes(1), Duration.ofSeconds(1));

  private static final String BEATS = "beats:";
  private static final List<String> USUAL_OPPONENTS = List.of("beats:random", "beats:alpha-beta:2");

  private final CustomGame game;
  private final Supplier<List<SearchTree>> cases;
  private final Map<String, PlayerSpec> opponents = new ConcurrentHashMap<>();

  /** The course on this game. */
  public AgentCourse(CustomGame game) {
    this.game = game;
    cases = Suppliers.memoize(() -> SearchCases.of(game));
  }

  @Override
  public Pattern markerFiles() {
    return Pattern.compile("\\w+Agent\\.java");
  }

  @Override
  public List<String> packages() {
    return List.of("python3");
  }

  @Override
  public Map<String, String> files() {
    return new GameSources(game).files();
  }

  @Override
  public String resource(String name) {
    return Course.super.resource(
        name.equals("rubric.yml") && new GameSources(game).hasChance()
            ? "rubric-with-chance.yml"
            : name);
  }

  @Override
  public String prepare(String check) {
    if (!check.regionMatches(true, 0, BEATS, 0, BEATS.length())) {
      return Course.super.prepare(check);
    }
    String player = check.substring(BEATS.length()).strip();
    opponents.computeIfAbsent(BEATS + player, key -> Players.parse(game, player));
    return BEATS + player;
  }

  @Override
  public void check(Submission submission, Checklist checklist) throws IOException {
    GameSources sources = new GameSources(game);
    AgentBuild build = new AgentBuild(sources, submission);
    build.tryTogether(
        ImmutableList.<String>builder()
            .addAll(sources.searches().values())
            .add(AgentBuild.CONTEST_AGENT)
            .build());
    sources
        .searches()
        .forEach(
            (id, agent) ->
                checklist.require(
                    id,
                    agent + " searches by " + id,
                    () -> {
                      if (cases.get().isEmpty()) {
                        throw Unmet.untried("the game's utility gives every move the same value");
                      }
                      new SearchCheck(cases.get(), submission)
                          .run(build.search(agent), id.equals("alpha-beta"));
                      build.requireOwnWork(agent);
                    }));
    Ladder ladder = submission.ladder();
    List<String> checks =
        ladder.equals(Ladder.NONE)
            ? USUAL_OPPONENTS
            : ladder.checks().stream().filter(check -> check.startsWith(BEATS)).toList();
    if (!checks.isEmpty()) {
      checklist
          .obtain("entry", "has an entry for the contest", build::entry)
          .ifPresent(entry -> contest(entry, checks, checklist));
    }
  }

  private void contest(Launch entry, List<String> checks, Checklist checklist) {
    for (String check : checks) {
      PlayerSpec opponent = requireNonNull(opponents.get(prepare(check)));
      Series series =
          new Series(
                  () -> new UgiPlayer(entry, Map.of()),
                  opponent.name(),
                  (board, seed) -> opponent.player(seed))
              .from(RandomOpenings.usual(game), CLOCK);
      checklist.require(
          check,
          "scores over half against " + opponent.name(),
          () -> series.require(List.of(game), Series.Standard.BETTER, checklist));
    }
  }
}
