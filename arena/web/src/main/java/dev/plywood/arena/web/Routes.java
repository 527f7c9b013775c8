package dev.plywood.arena.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.results.GameFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** What the page may ask. The page is the only client, so none of this is a stable interface. */
final class Routes {
  private static final int MAX_FILE_MEGABYTES = 8;
  private static final int MAX_TAB_LENGTH = 64;
  private static final List<Level> LEVELS = List.of(Level.values());
  private static final Duration MOVE_TIME = Duration.ofSeconds(1);
  private static final Duration REVIEW_TIME = Duration.ofMillis(200);

  private final ServedGames games;
  private final Searches searches;
  private final List<PlayerSpec> guests;
  private final Engines engines;
  private final TreeRoutes trees;

  /** The {@code guests} play the first of the games. */
  Routes(ServedGames games, List<PlayerSpec> guests, Searches searches, Engines engines) {
    this.guests = guests;
    this.engines = engines;
    this.games = games;
    this.searches = searches;
    trees = new TreeRoutes(games, searches);
  }

  void answer(Call call) throws IOException {
    switch (call.path()) {
      case "/api/games" ->
          call.sendJson(
              games.all().stream().map(game -> new Listing(game, guestsOf(game))).toList());
      case "/api/view" -> view(call, call.fields());
      case "/api/think" -> think(call, call.fields());
      case "/api/chance" -> chance(call, call.fields());
      case "/api/saved" ->
          call.sendJson(SavedGames.read(TextFile.decode(call.body(MAX_FILE_MEGABYTES)), games));
      case "/api/save" -> save(call, call.fields());
      case "/api/rerun" -> rerun(call, call.fields());
      case "/api/tree" -> trees.answer(call, call.fields());
      default -> throw Refusal.noSuchPage();
    }
  }

  private void view(Call call, Fields request) throws IOException {
    call.sendJson(View.of(games.state(request), request.isOn("machines")));
  }

  private void think(Call call, Fields request) throws IOException {
    GameState state = games.state(request);
    List<PlayerSpec> own = guestsOf(state.game());
    int index = request.count("level", LEVELS.size() + own.size()) - 1;
    Engines.Key key =
        new Engines.Key(request.text("tab"), state.game().name(), state.game().setup(), index);
    boolean isReview = request.isOn("review");
    checkArgument(key.tab().length() <= MAX_TAB_LENGTH, "the tab's name is too long");
    checkArgument(!state.position().isOver(), "the game is over");
    checkArgument(isReview || !state.isChance(), "the next move is chance's");
    long seed = ThreadLocalRandom.current().nextLong();
    ProgressStream stream = new ProgressStream(call);
    Consumer<Reply> progress = thought -> stream.report(state, thought, false);
    searches.run(
        () -> {
          try {
            Reply reply;
            if (index < LEVELS.size()) {
              Level level = LEVELS.get(index);
              Duration time =
                  isReview
                      ? REVIEW_TIME
                      : level == Level.STRONGEST ? ProgressStream.LONGEST : MOVE_TIME;
              reply =
                  engines.ask(
                      key,
                      () -> state.game().engine(level, seed, engines.tableMegabytes),
                      Turn.of(state, time, stream::isDone, progress));
            } else {
              TimeControl control =
                  new TimeControl(Optional.of(MOVE_TIME), Optional.empty(), ProgressStream.LONGEST);
              reply =
                  engines.ask(
                      key,
                      () -> own.get(index - LEVELS.size()).player(seed),
                      Turn.of(state, control, stream::hasLeft, progress));
            }
            stream.report(state, reply, true);
          } catch (Misconduct fault) {
            throw new IllegalArgumentException("the engine " + fault.getMessage(), fault);
          }
        });
  }

  private List<PlayerSpec> guestsOf(ArenaGame game) {
    return game.name().equals(games.all().get(0).name()) ? guests : List.of();
  }

  private void chance(Call call, Fields request) throws IOException {
    GameState state = games.state(request);
    checkArgument(state.isChance(), "the next move is not chance's");
    call.sendJson(Map.of("move", state.playChance(ThreadLocalRandom.current())));
  }

  /** The board decides the verdict. Where it does not, a game keeps the one it was saved with. */
  private void save(Call call, Fields request) throws IOException {
    GameState state = games.state(request);
    List<String> names = request.texts("names");
    checkArgument(names.size() == 2, "a game is saved with two names");
    Verdict verdict =
        View.verdict(state, request.isOn("machines"))
            .orElseGet(() -> savedVerdict(request.fields("verdict")));
    call.sendJson(GameFiles.export(state, names, verdict));
  }

  private static Verdict savedVerdict(Fields verdict) {
    Outcome outcome =
        Enums.getIfPresent(Outcome.class, Ascii.toUpperCase(verdict.text("outcome")))
            .or(Outcome.UNKNOWN);
    Termination ending =
        Enums.getIfPresent(Termination.class, Ascii.toUpperCase(verdict.text("ending")))
            .or(Termination.RULES);
    return new Verdict(outcome, ending, verdict.text("reason"));
  }

  private void rerun(Call call, Fields request) throws IOException {
    GameLog log =
        games
            .game(request)
            .capability(GameLog.class)
            .orElseThrow(() -> new IllegalArgumentException("this game is saved with its moves"));
    Map<String, String> row = request.textsByName("row");
    searches.run(() -> call.stream(log.rerun(row, new ProgressStream(call)::isDone)));
  }
}
