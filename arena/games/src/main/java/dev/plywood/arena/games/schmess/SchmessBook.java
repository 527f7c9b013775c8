package dev.plywood.arena.games.schmess;

import com.google.common.base.Splitter;
import dev.plywood.arena.game.GameState;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Openings as a position in EPD or FEN, or as moves: {@code e2e4 e7e5} or {@code 1. e4 e5}. */
record SchmessBook(SchmessGame game) {
  /** An EPD has operations where a FEN has its two counters. */
  private static final Pattern POSITION =
      Pattern.compile("\"?((?:\\w+/){2,}\\w+(?:\\s+[-\\w]+){0,3}(?:\\s+\\d+(?!\\S))?)");

  private static final Splitter MOVES =
      Splitter.onPattern("[\\s,;\"]+|\\b\\d+\\.+|\\*$").omitEmptyStrings();

  GameState read(String line) {
    Matcher position = POSITION.matcher(line);
    if (position.lookingAt()) {
      return new GameState(game.withSetup(position.group(1)));
    }
    GameState state = new GameState(game);
    for (String word : MOVES.split(line)) {
      if (word.matches("(?i)([a-h][1-8]){2}.?")) {
        state.play(word);
      } else {
        state.play(San.read(SchmessGame.board(state), word));
      }
    }
    return state;
  }
}
