package dev.plywood.arena.web;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.html.SingleFilePage;
import dev.plywood.arena.results.GameRecord;
import java.util.ArrayList;
import java.util.List;

/** One HTML file that replays games on the page's own board, with no server. */
public final class ReplayPage {
  private static final String ENTRY = "entry.js";

  /** What the board shows once this many moves are {@code played}, and until the next frame. */
  private record Frame(int played, Object picture, List<Integer> points) {
    Frame(GameState state) {
      this(state.history().size(), View.picture(state), View.points(state));
    }
  }

  private record Replay(
      SavedGames.Entry saved,
      List<Integer> movers,
      List<String> written,
      List<Frame> frames,
      String result,
      int winner) {}

  private record Data(String title, Listing listing, List<Replay> games) {}

  private ReplayPage() {}

  /** The file's text. Its address with {@code #N} added opens the Nth game, counting from 1. */
  public static String html(String title, ArenaGame game, Iterable<GameRecord> records) {
    List<Replay> replays = new ArrayList<>();
    records.forEach(saved -> replays.add(replay(saved, saved.replay(game))));
    Data data = new Data(title, new Listing(game, List.of()), replays);
    return SingleFilePage.write(title, ENTRY, data, path -> file(path, game));
  }

  private static Replay replay(GameRecord saved, GameState end) {
    GameState state = end.upTo(0);
    Frame last = new Frame(state);
    List<Frame> frames = new ArrayList<>(List.of(last));
    for (GameState.Ply ply : end.history()) {
      state.play(ply.move());
      Frame next = new Frame(state);
      if (!next.picture().equals(last.picture()) || !next.points().equals(last.points())) {
        frames.add(next);
        last = next;
      }
    }
    View view = View.of(end, false);
    return new Replay(
        SavedGames.Entry.of(saved, saved.verdict(), end),
        view.movers(),
        view.written(),
        frames,
        view.result(),
        view.winner());
  }

  /** The page's files, with the game's script and style sheet named where the server has no say. */
  private static String file(String path, ArenaGame game) {
    boolean hasBoard = game.capability(WebBoard.class).isPresent();
    String board = "games/" + game.name() + "/board";
    if (path.equals(ENTRY)) {
      return """
          import * as board from './%s.js';
          import { replay } from './standalone.js';
          export const start = (data) => replay(data, board);
          """
          .formatted(hasBoard ? board : "boards/text");
    }
    String text = new PageFiles(new ServedGames(List.of(game))).read("/" + path).text();
    return hasBoard && path.equals("index.html")
        ? text + "<link rel=\"stylesheet\" href=\"" + board + ".css\">"
        : text;
  }
}
