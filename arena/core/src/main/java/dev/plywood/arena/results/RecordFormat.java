package dev.plywood.arena.results;

import com.google.common.base.CharMatcher;
import dev.plywood.arena.game.Capability;
import java.util.List;

/** The format in which other programs save and open a game, such as SGF or PGN. */
public interface RecordFormat extends Capability {
  /** One game of a file, whose moves have yet to be checked. */
  @FunctionalInterface
  interface Unchecked {
    /**
     * The game as far as its first {@code maxMoves} moves, on its main line.
     *
     * @param number its place in the file, from 1
     * @throws IllegalArgumentException saying what is wrong with it, or that it is cut off
     */
    GameRecord check(int number, int maxMoves);
  }

  /** The usual extension of a file's name, without the dot. */
  String extension();

  /** Whether this text, which has no blanks at its ends, is meant to be in this format. */
  boolean recognises(String text);

  /** One game, in a form that others can follow in the same file. */
  String write(GameRecord game);

  /** The games in a text. A fault in one of them leaves the others readable. */
  List<Unchecked> split(String text);

  /** Text for a quoted value: on one line, with a backslash before {@code closer} and itself. */
  static String escape(String text, String closer) {
    String oneLine = CharMatcher.javaIsoControl().replaceFrom(text, ' ');
    return oneLine.replace("\\", "\\\\").replace(closer, "\\" + closer);
  }

  /** The text that a quoted value stands for. */
  static String unescape(String text) {
    return text.replaceAll("(?s)\\\\(.)", "$1");
  }
}
