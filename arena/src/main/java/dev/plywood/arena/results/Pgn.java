package dev.plywood.arena.results;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.search.console.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Schmess in Portable Game Notation, where light is white. */
final class Pgn {
  private static final int WIDTH = 79;
  private static final int SIZE = 8;
  private static final Map<String, Outcome> RESULTS =
      Map.of(
          "1-0",
          Outcome.FIRST,
          "0-1",
          Outcome.SECOND,
          "1/2-1/2",
          Outcome.TIE,
          "*",
          Outcome.UNKNOWN);
  private static final String TAG = "\\[\\s*+(\\w++)\\s*+\"((?:[^\\\\\"]++|\\\\.)*+)\"\\s*+\\]";
  private static final String ASIDE = "\\{[^}]*+\\}|[;%][^\\n]*+|\\$\\d++|\\d++\\.++|\\.++";
  private static final Pattern TOKEN =
      Pattern.compile("\\s*+(?:" + TAG + "|" + ASIDE + "|([()]|[^\\s(){}\\[;]++))");

  private final Map<String, String> tags = new HashMap<>();
  private final List<String> words = new ArrayList<>();

  private Pgn() {}

  static String write(GameRecord game) {
    Verdict verdict = game.verdict();
    String header =
        tag("Event", "Plywood arena")
            + tag("Site", "?")
            + tag("Date", "????.??.??")
            + tag("Round", game.id())
            + tag("White", game.name(0))
            + tag("Black", game.name(1))
            + tag("Result", result(verdict.outcome()))
            + tag("Variant", "schmess")
            + tag("Termination", termination(verdict))
            + tag("Reason", verdict.reason());
    List<String> words = new ArrayList<>();
    Board board = Board.start();
    for (int ply = 0; ply < game.moves().size(); ply++) {
      int move = board.parseMove(game.moves().get(ply));
      words.add((ply % 2 == 0 ? (ply / 2 + 1) + ". " : "") + San.write(board, move));
      board.make(move);
    }
    words.add(result(verdict.outcome()));
    return header + "\n" + wrap(words) + "\n\n";
  }

  static List<GameRecord> read(String text) {
    List<GameRecord> games = new ArrayList<>();
    Matcher token = TOKEN.matcher(text);
    Pgn game = new Pgn();
    int variations = 0;
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        throw new IllegalArgumentException("this is not PGN: " + Text.quote(text.substring(at)));
      }
      String word = token.group(3) == null ? "" : token.group(3);
      boolean isTag = token.group(1) != null;
      if (isTag ? !game.words.isEmpty() : variations == 0 && RESULTS.containsKey(word)) {
        games.add(game.toRecord(games.size() + 1, word));
        game = new Pgn();
      } else if (word.equals("(") || word.equals(")")) {
        variations += word.equals("(") ? 1 : -1;
      } else if (variations == 0 && !word.isEmpty()) {
        game.words.add(word);
      }
      if (isTag) {
        game.tags.put(token.group(1), GameFiles.unescape(token.group(2)));
      }
    }
    if (variations != 0) {
      throw new IllegalArgumentException("the brackets around a variation do not match");
    } else if (!game.words.isEmpty()) {
      games.add(game.toRecord(games.size() + 1, ""));
    }
    return games;
  }

  private static String tag(String name, String value) {
    return "[" + name + " \"" + GameFiles.escape(value, "\"") + "\"]\n";
  }

  private static String result(Outcome outcome) {
    return switch (outcome) {
      case FIRST -> "1-0";
      case SECOND -> "0-1";
      case TIE -> "1/2-1/2";
      case UNKNOWN -> "*";
    };
  }

  private static String termination(Verdict verdict) {
    if (!verdict.isForfeit()) {
      return "normal";
    }
    return verdict.ending().equals("timeout") ? "time forfeit" : "rules infraction";
  }

  private static String wrap(List<String> words) {
    StringBuilder text = new StringBuilder();
    for (String word : words) {
      int column = text.length() - text.lastIndexOf("\n");
      text.append(text.isEmpty() ? "" : column + word.length() > WIDTH ? "\n" : " ").append(word);
    }
    return text.toString();
  }

  private GameRecord toRecord(int number, String lastWord) {
    Outcome tagged = RESULTS.getOrDefault(tags.getOrDefault("Result", "*"), Outcome.UNKNOWN);
    Outcome outcome = RESULTS.getOrDefault(lastWord, tagged);
    String reason = tags.getOrDefault("Reason", "");
    Verdict verdict =
        switch (tags.getOrDefault("Termination", "")) {
          case "time forfeit" -> new Verdict(outcome, "timeout", reason);
          case "rules infraction" -> new Verdict(outcome, "forfeit", reason);
          default -> Verdict.byRules(outcome, reason);
        };
    List<String> names =
        List.of(tags.getOrDefault("White", "Light"), tags.getOrDefault("Black", "Dark"));
    String id = tags.getOrDefault("Round", Integer.toString(number));
    try {
      return GameRecord.untimed(id, Game.SCHMESS, SIZE, names, verdict, replay());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("game " + number + ": " + e.getMessage(), e);
    }
  }

  private List<String> replay() {
    Board board = Board.start();
    if (Fen.parse(tags.getOrDefault("FEN", Fen.START)).key() != board.key()) {
      throw new IllegalArgumentException("it does not start from the usual set-up");
    }
    List<String> moves = new ArrayList<>();
    for (String word : words) {
      int move = San.read(board, word);
      moves.add(board.notation(move));
      board.make(move);
    }
    return moves;
  }
}
