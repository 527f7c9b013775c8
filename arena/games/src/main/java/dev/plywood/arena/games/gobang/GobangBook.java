package dev.plywood.arena.games.gobang;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.plywood.arena.game.GameState;
import dev.plywood.gobang.rules.Board;
import java.util.List;

/**
 * Openings as points, {@code h8 i9} or {@code h8i9}, or as Gomocup's offsets, {@code 0,0, 1,-1}.
 */
record GobangBook(GobangGame game) {
  private static final Splitter WORDS =
      Splitter.onPattern("[\\s,;\"]+|(?<=[0-9])(?=[A-Za-z])").omitEmptyStrings();

  GameState read(String line) {
    List<String> words = WORDS.splitToList(line.replace('\u2212', '-'));
    GameState state = new GameState(game);
    if (!words.stream().allMatch(word -> word.matches("[-+]?[0-9]{1,9}"))) {
      words.forEach(state::play);
      return state;
    }
    checkArgument(words.size() % 2 == 0, "offsets come in pairs, and the last has no partner");
    for (List<String> pair : Lists.partition(words, 2)) {
      int column = game.size() / 2 + Integer.parseInt(pair.get(0));
      int row = game.size() / 2 + Integer.parseInt(pair.get(1));
      checkArgument(
          Math.min(column, row) >= 0 && Math.max(column, row) < game.size(),
          "%s from the centre is off the board of size %s; see --size",
          String.join(",", pair),
          game.size());
      state.play(Board.name(Board.point(column, row)));
    }
    return state;
  }
}
