package dev.plywood.arena.results;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.console.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gobang in the Smart Game Format, where dark is black and a point is two letters. */
final class Sgf {
  private static final int MOVES_A_LINE = 12;
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*+(?:([();])|([A-Za-z]*+)\\s*+\\[((?:[^\\\\\\]]++|\\\\.)*+)\\])", Pattern.DOTALL);

  private final Map<String, String> properties = new HashMap<>();
  private final List<Map.Entry<String, String>> stones = new ArrayList<>();

  private Sgf() {}

  static String write(GameRecord game) {
    StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]SZ[" + game.size() + "]");
    text.append(property("GN", game.id()))
        .append(property("PB", game.name(0)))
        .append(property("PW", game.name(1)))
        .append(property("RE", result(game.verdict())))
        .append(property("GC", game.verdict().reason()));
    Board board = new Board(game.size());
    for (int i = 0; i < game.moves().size(); i++) {
      int point = board.parseMove(game.moves().get(i));
      text.append(i % MOVES_A_LINE == 0 ? "\n" : "")
          .append(board.side() == Board.DARK ? ";B[" : ";W[")
          .append((char) ('a' + Board.column(point)))
          .append((char) ('a' + Board.row(point)))
          .append(']');
      board.make(point);
    }
    return text.append(")\n").toString();
  }

  static List<GameRecord> read(String text) {
    List<GameRecord> games = new ArrayList<>();
    Matcher token = TOKEN.matcher(text);
    Sgf game = new Sgf();
    int depth = 0;
    // The main line takes the first branch at every fork, so it ends at the first ')'.
    boolean onMainLine = true;
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        throw new IllegalArgumentException("this is not SGF: " + Text.quote(text.substring(at)));
      }
      String mark = token.group().strip();
      if (mark.equals("(")) {
        depth++;
      } else if (mark.equals(")")) {
        onMainLine = --depth == 0;
        if (depth == 0) {
          games.add(game.toRecord(games.size() + 1));
          game = new Sgf();
        }
      } else if (onMainLine && !mark.equals(";")) {
        game.take(token.group(2).toUpperCase(Locale.ROOT), GameFiles.unescape(token.group(3)));
      }
    }
    if (depth != 0) {
      throw new IllegalArgumentException(
          "the brackets of game " + (games.size() + 1) + " are open");
    }
    return games;
  }

  private static String property(String name, String value) {
    return name + "[" + GameFiles.escape(value, "]") + "]";
  }

  private static String result(Verdict verdict) {
    String how = verdict.ending().equals("timeout") ? "T" : verdict.isForfeit() ? "F" : "";
    return switch (verdict.outcome()) {
      case FIRST -> "B+" + how;
      case SECOND -> "W+" + how;
      case TIE -> "0";
      case UNKNOWN -> "?";
    };
  }

  private void take(String name, String value) {
    switch (name) {
      case "B", "W" -> stones.add(Map.entry(name, value.strip().toLowerCase(Locale.ROOT)));
      case "AB", "AW" -> throw new IllegalArgumentException("set-up stones (AB, AW) are not moves");
      default -> properties.putIfAbsent(name, value);
    }
  }

  private GameRecord toRecord(int number) {
    try {
      Board board = replay();
      return GameRecord.untimed(
          properties.getOrDefault("GN", Integer.toString(number)),
          Game.GOBANG,
          board.size(),
          List.of(properties.getOrDefault("PB", "Dark"), properties.getOrDefault("PW", "Light")),
          verdict(),
          Arrays.stream(board.history()).mapToObj(Board::name).toList());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("game " + number + ": " + e.getMessage(), e);
    }
  }

  private Board replay() {
    String size = properties.getOrDefault("SZ", "15").strip();
    if (!properties.getOrDefault("GM", "4").strip().equals("4")) {
      throw new IllegalArgumentException("it is not gobang, which is GM[4]");
    } else if (!size.matches("[0-9]{1,2}")) {
      throw new IllegalArgumentException(Text.quote(size) + " is not the size of a square board");
    }
    Board board = new Board(Integer.parseInt(size));
    for (Map.Entry<String, String> stone : stones) {
      String point = stone.getValue();
      if (!point.matches("[a-z]{2}")) {
        throw new IllegalArgumentException(Text.quote(point) + " is not a point");
      } else if (stone.getKey().equals("B") != (board.side() == Board.DARK)) {
        throw new IllegalArgumentException("the stone at " + point + " is out of turn");
      }
      board.make(board.parseMove(point.substring(0, 1) + (point.charAt(1) - 'a' + 1)));
    }
    return board;
  }

  private Verdict verdict() {
    String result = properties.getOrDefault("RE", "?").strip().toUpperCase(Locale.ROOT);
    Outcome outcome = Outcome.UNKNOWN;
    if (result.startsWith("B+") || result.startsWith("W+")) {
      outcome = Outcome.winFor(result.startsWith("B") ? Board.DARK : Board.LIGHT);
    } else if (result.equals("0") || result.equals("DRAW")) {
      outcome = Outcome.TIE;
    }
    String reason = properties.getOrDefault("GC", "");
    if (result.contains("+T") || result.contains("+F")) {
      return new Verdict(outcome, result.contains("+T") ? "timeout" : "forfeit", reason);
    }
    return Verdict.byRules(outcome, reason);
  }
}
