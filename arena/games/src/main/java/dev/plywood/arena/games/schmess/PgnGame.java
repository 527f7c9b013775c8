package dev.plywood.arena.games.schmess;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.search.console.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The main line of one game in a PGN file, collected word by word. */
final class PgnGame implements RecordFormat.Unchecked {
  private static final Pattern KNOWN_VARIANT =
      Pattern.compile("(?i)|schmess.*|chess|standard|normal|from position");

  /** Marks such as {@code !?} and {@code +-}, but not the null move {@code --}. */
  private static final Pattern ANNOTATION = Pattern.compile("(?!--)[-+=/!?\\P{ASCII}]+");

  private final Map<String, String> tags = new HashMap<>();
  private final List<String> words = new ArrayList<>();
  private Optional<Outcome> result = Optional.empty();
  private int variations;
  private boolean isLast = true;

  /** Whether its result has been read. */
  boolean isEnded() {
    return result.isPresent();
  }

  /** Whether this tag can be this game's, rather than the start of the next. */
  boolean expectsTag(String name) {
    return words.isEmpty() && !tags.containsKey(name);
  }

  /** Notes that another game follows, so that the file was not cut off in this one. */
  void follow() {
    isLast = false;
  }

  void takeTag(String name, String value) {
    tags.put(name, value);
  }

  void takeWord(String word) {
    if (word.equals("(") || word.equals(")")) {
      variations += word.equals("(") ? 1 : -1;
    } else if (variations == 0) {
      result = Optional.ofNullable(Pgn.RESULTS.get(word.replace("\u00bd", "1/2")));
      if (result.isEmpty() && !ANNOTATION.matcher(word).matches()) {
        words.add(word);
      }
    }
  }

  @Override
  public GameRecord check(int number, int maxMoves) {
    // Moves that someone typed have neither tags nor a result, but a saved game has both.
    boolean isTyped = tags.isEmpty() && number == 1;
    checkArgument(
        isEnded() || !isLast || isTyped, "it is cut off: the file ends before its result");
    checkArgument(variations == 0, "the brackets around a variation do not match");
    checkArgument(
        words.stream().noneMatch(word -> word.startsWith("{") || word.startsWith("[")),
        "this is not PGN: a comment or a tag is left open");
    String variant = tags.getOrDefault("Variant", "").strip();
    checkArgument(
        KNOWN_VARIANT.matcher(variant).matches(), "its variant is %s", Text.quote(variant));
    GameState state = new GameState(SchmessGame.USUAL.withSetup(tags.getOrDefault("FEN", "")));
    state.replay(
        words.stream().limit(maxMoves).toList(),
        (game, word) -> game.play(San.read(SchmessGame.board(game), word)));
    return GameRecord.untimed(
        tags.getOrDefault("Round", Integer.toString(number)),
        state.game(),
        List.of(tags.getOrDefault("White", "Light"), tags.getOrDefault("Black", "Dark")),
        verdict(),
        state.moves());
  }

  private Verdict verdict() {
    Outcome outcome = result.orElse(Pgn.RESULTS.getOrDefault(tags.get("Result"), Outcome.UNKNOWN));
    String reason = tags.getOrDefault("Reason", "");
    return switch (tags.getOrDefault("Termination", "").toLowerCase(Locale.ROOT)) {
      case "time forfeit" -> new Verdict(outcome, Termination.TIMEOUT, reason);
      case "rules infraction" -> new Verdict(outcome, Termination.FORFEIT, reason);
      default -> Verdict.byRules(outcome, reason);
    };
  }
}
