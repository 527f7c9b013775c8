package dev.plywood.arena.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.results.GameFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** What the page may ask. The page is the only client, so none of this is a stable interface. */
final class Routes {
  private static final int MAX_FILE_MEGABYTES = 8;
  private static final int MAX_TAB_LENGTH = 64;
  private static final List<Level> LEVELS = List.of(Level.values());

  private final ServedGames games;
  private final Searches searches;
  private final Engines engines = new Engines(HeapPlan.current());
  private final TreeRoutes trees;

  Routes(ServedGames games, Searches searches) {
    this.games = games;
    this.searches = searches;
    trees = new TreeRoutes(games, searches);
  }

  void answer(Call call) throws IOException {
    switch (call.path()) {
      case "/api/games" -> call.sendJson(games.all().stream().map(Listing::new).toList());
      case "/api/view" -> view(call, call.fields());
      case "/api/think" -> think(call, call.fields());
      case "/api/chance" -> chance(call, call.fields());
      case "/api/saved" -> call.sendJson(SavedGames.read(call.text(MAX_FILE_MEGABYTES), games));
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
    Level level = LEVELS.get(request.count("level", LEVELS.size()) - 1);
    String tab = request.text("tab");
    checkArgument(tab.length() <= MAX_TAB_LENGTH, "the tab's name is too long");
    GameState state = games.state(request);
    checkArgument(!state.position().isOver(), "the game is over");
    checkArgument(!state.isChance(), "the next move is chance's");
    Duration time = level == Level.STRONGEST ? ProgressStream.LONGEST : Duration.ofSeconds(1);
    searches.run(
        () -> engines.use(tab, state.game(), level, engine -> think(call, engine, state, time)));
  }

  private static void think(Call call, Player engine, GameState state, Duration time) {
    ProgressStream stream = new ProgressStream(call);
    try {
      stream.finish(engine.move(Turn.of(state, time, stream::isDone, stream::progress)));
    } catch (Misconduct fault) {
      throw new IllegalArgumentException("the engine " + fault.getMessage(), fault);
    }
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
