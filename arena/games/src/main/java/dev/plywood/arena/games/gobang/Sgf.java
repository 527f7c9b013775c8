package dev.plywood.arena.games.gobang;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.gobang.rules.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gobang in the Smart Game Format, where dark is black and a point is two letters. */
final class Sgf implements RecordFormat {
  private static final int MOVES_A_LINE = 12;

  /** A bracket, a node's start, a property's value with its name if it has one, or a stray. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*+(?:([();])|([A-Za-z]*+)\\s*+\\[((?:[^\\\\\\]]++|\\\\.)*+)\\]|\\S)", Pattern.DOTALL);

  /** Only a game's first node says what format and game it is. */
  private static final Pattern ROOT = Pattern.compile("\\s*;\\s*(FF|GM)\\s*\\[");

  @Override
  public String extension() {
    return "sgf";
  }

  @Override
  public boolean recognises(String text) {
    return Pattern.compile("\\A\\(|^\\s*\\(\\s*;", Pattern.MULTILINE).matcher(text).find();
  }

  @Override
  public String write(GameRecord game) {
    StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]SZ[" + game.size() + "]");
    text.append(property("GN", game.id()))
        .append(property("PB", game.name(0)))
        .append(property("PW", game.name(1)))
        .append(property("RE", result(game.verdict())))
        .append(property("GC", game.verdict().reason()));
    int count = 0;
    for (GameState.Ply ply : game.replay(GobangGame.USUAL).history()) {
      text.append(count++ % MOVES_A_LINE == 0 ? "\n" : "")
          .append(ply.side() == Board.DARK ? ";B[" : ";W[");
      if (!ply.notation().equals(PassingBoard.PASS)) {
        text.append((char) ('a' + Board.column(ply.move())))
            .append((char) ('a' + Board.row(ply.move())));
      }
      text.append(']');
    }
    return text.append(")\n").toString();
  }

  @Override
  public List<Unchecked> split(String text) {
    List<Unchecked> games = new ArrayList<>();
    SgfGame game = new SgfGame();
    int depth = 0;
    Matcher root = ROOT.matcher(text);
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      String mark = Strings.nullToEmpty(token.group(1));
      if (mark.equals("(") && (depth == 0 || root.region(token.end(), text.length()).lookingAt())) {
        game = new SgfGame();
        games.add(game);
        depth = 1;
      } else if (mark.equals("(")) {
        depth++;
      } else if (mark.equals(")") && depth > 0) {
        game.closeBranch(--depth == 0);
      } else if (token.group(3) != null) {
        game.take(shortName(token.group(2)), RecordFormat.unescape(token.group(3)));
      } else if (mark.isEmpty() && depth > 0) {
        // The format allows any text between games, but not inside one.
        game.stray(text.substring(token.end() - 1, Math.min(text.length(), token.end() + 20)));
      }
    }
    return games;
  }

  /**
   * Old files pad a name with small letters, as in {@code SiZe}, and typed ones may have no
   * capital.
   */
  private static String shortName(String name) {
    String capitals = CharMatcher.inRange('A', 'Z').retainFrom(name);
    return capitals.isEmpty() ? name.toUpperCase(Locale.ROOT) : capitals;
  }

  private static String property(String name, String value) {
    return name + "[" + RecordFormat.escape(value, "]") + "]";
  }

  private static String result(Verdict verdict) {
    String how = verdict.ending() == Termination.TIMEOUT ? "T" : verdict.isForfeit() ? "F" : "";
    return switch (verdict.outcome()) {
      case FIRST -> "B+" + how;
      case SECOND -> "W+" + how;
      case TIE -> "0";
      case UNKNOWN -> "?";
    };
  }
}
