package dev.plywood.arena.games.schmess;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableBiMap;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.schmess.rules.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Schmess in Portable Game Notation, where light is white. A game is written as ordinary chess, so
 * that any viewer opens it. From the first move that chess forbids, its moves go in a comment.
 */
final class Pgn implements RecordFormat {
  static final ImmutableBiMap<String, Outcome> RESULTS =
      ImmutableBiMap.of(
          "1-0",
          Outcome.FIRST,
          "0-1",
          Outcome.SECOND,
          "1/2-1/2",
          Outcome.TIE,
          "*",
          Outcome.UNKNOWN);

  private static final int WIDTH = 79;
  private static final String HIDDEN_MOVES = "{Schmess:";
  private static final String TAG = "\\[\\s*+(\\w++)\\s*+\"((?:[^\\\\\"\\n]++|\\\\.)*+)\"\\s*+\\]";

  /** A comment. If it is never closed it ends with its game, so that it cannot swallow the next. */
  private static final String COMMENT = "\\{(?:[^}\\n]++|\\n(?!\\[Event\\s))*+\\}|[;%][^\\r\\n]*+";

  private static final String NUMBER = "\\$\\d++|\\d++(?:[.\u2026]++|(?=\\s))|[.\u2026]++";
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              TAG,
              Pattern.quote(HIDDEN_MOVES),
              "\\}",
              COMMENT,
              NUMBER,
              "([^\\s(){}\\[;$]++|\\[.*+|\\S)"));

  /** A tag on some line, or at the very start a comment, a move's number or a move. */
  private static final Pattern START =
      Pattern.compile("(?m)^\\s*\\[\\s*\\w+\\s*\"|\\A([\\[{;%]|\\d+\\.|[NBRQK]?[a-h][1-8])");

  @Override
  public String extension() {
    return "pgn";
  }

  @Override
  public boolean recognises(String text) {
    return START.matcher(text).find();
  }

  @Override
  public String write(GameRecord game) {
    Verdict verdict = game.verdict();
    String result = requireNonNull(RESULTS.inverse().get(verdict.outcome()));
    List<String> words = movetext(game);
    words.add(result);
    return tag("Event", "Plywood arena")
        + tag("Site", "?")
        + tag("Date", "????.??.??")
        + tag("Round", game.id())
        + tag("White", game.name(0))
        + tag("Black", game.name(1))
        + tag("Result", result)
        + (game.setup().isEmpty() ? "" : tag("SetUp", "1") + tag("FEN", game.setup()))
        + tag("Rules", "schmess")
        + tag("Termination", termination(verdict))
        + tag("Reason", verdict.reason())
        + "\n"
        + wrap(words)
        + "\n\n";
  }

  @Override
  public List<Unchecked> split(String text) {
    List<Unchecked> games = new ArrayList<>();
    PgnGame game = new PgnGame();
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      String tag = token.group(1);
      String word = token.group(3);
      if (tag == null && word == null) {
        continue;
      } else if (games.isEmpty() || game.isEnded() || (tag != null && !game.expectsTag(tag))) {
        game.follow();
        game = new PgnGame();
        games.add(game);
      }
      if (tag != null) {
        game.takeTag(tag, RecordFormat.unescape(token.group(2)));
      } else {
        game.takeWord(requireNonNull(word));
      }
    }
    return games;
  }

  private static List<String> movetext(GameRecord game) {
    Board board = SchmessGame.USUAL.withSetup(game.setup()).start();
    List<String> words = new ArrayList<>();
    boolean isChess = true;
    int ply = board.side();
    for (String text : game.moves()) {
      int move = board.parseMove(text);
      if (isChess
          && (SchmessGame.exposesKing(board, move) || board.isKingAttacked(board.side() ^ 1))) {
        isChess = false;
        words.add(HIDDEN_MOVES);
      }
      String number = ply / 2 + 1 + (ply % 2 == 0 ? ". " : "... ");
      words.add((ply++ % 2 == 0 || words.isEmpty() ? number : "") + San.write(board, move));
      board.make(move);
    }
    if (!isChess) {
      words.add(words.remove(words.size() - 1) + "}");
    }
    return words;
  }

  private static String tag(String name, String value) {
    return "[" + name + " \"" + RecordFormat.escape(value, "\"") + "\"]\n";
  }

  private static String termination(Verdict verdict) {
    if (!verdict.isForfeit()) {
      return "normal";
    }
    return verdict.ending() == Termination.TIMEOUT ? "time forfeit" : "rules infraction";
  }

  private static String wrap(List<String> words) {
    StringBuilder text = new StringBuilder();
    for (String word : words) {
      int column = text.length() - text.lastIndexOf("\n");
      text.append(text.isEmpty() ? "" : column + word.length() > WIDTH ? "\n" : " ").append(word);
    }
    return text.toString();
  }
}
