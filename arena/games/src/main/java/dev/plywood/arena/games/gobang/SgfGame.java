package dev.plywood.arena.games.gobang;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.console.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The main line of one game in an SGF file, collected property by property. */
final class SgfGame implements RecordFormat.Unchecked {
  /** Names for other rules than freestyle, and Gomocup's numbers for them. */
  private static final Pattern OTHER_RULES =
      Pattern.compile(
          "(?i)[1-9][0-9]*|.*(renju|rif|standard|exact|caro|taraguchi|yamaguchi|soosyrv).*");

  /** {@code tt} is a pass on boards that are too small to have that point. */
  private static final int LARGEST_WITHOUT_TT = 19;

  private final Map<String, String> properties = new HashMap<>();
  private final List<Stone> stones = new ArrayList<>();
  private String lastName = "";
  private boolean onMainLine = true;
  private boolean isClosed;
  private Optional<String> stray = Optional.empty();

  private record Stone(int colour, String point, boolean isSetUp) {}

  /** Takes a value, which belongs to the last property if it has no name of its own. */
  void take(String name, String value) {
    lastName = name.isEmpty() ? lastName : name;
    if (onMainLine && lastName.matches("A?[BW]")) {
      int colour = lastName.endsWith("B") ? Board.DARK : Board.LIGHT;
      for (String point : points(value.strip().toLowerCase(Locale.ROOT))) {
        stones.add(new Stone(colour, point, lastName.startsWith("A")));
      }
    } else if (onMainLine) {
      properties.putIfAbsent(lastName, value);
    }
  }

  /** The main line takes the first branch at every fork, so it ends with the first that closes. */
  void closeBranch(boolean isLast) {
    onMainLine = false;
    isClosed = isLast;
  }

  /** Notes text that is not SGF. */
  void stray(String text) {
    stray = stray.or(() -> Optional.of(text));
  }

  @Override
  public GameRecord check(int number, int maxMoves) {
    checkArgument(isClosed, "it is cut off: its brackets are still open");
    checkArgument(stray.isEmpty(), "this is not SGF: %s", Text.quote(stray.orElse("")));
    checkArgument(!properties.containsKey("AE"), "it takes stones off the board (AE)");
    String rules = property("RU", "");
    checkArgument(
        !OTHER_RULES.matcher(rules).matches(),
        "its rules are %s: %s",
        Text.quote(rules),
        GobangGame.FREESTYLE_ONLY);
    // Some gomoku programs write Go's number, 1.
    checkArgument(property("GM", "4").matches("[14]"), "it is not gobang, which is GM[4]");
    String side = property("SZ", "15");
    checkArgument(
        side.matches("([0-9]{1,2})(:\\1)?"),
        "%s is not the size of a square board",
        Text.quote(side));
    int size = Integer.parseInt(side.replaceFirst(":.*", ""));
    List<String> moves = moves(size).stream().limit(maxMoves).toList();
    GameState state = new GameState(new GobangGame(size, moves.contains(PassingBoard.PASS)));
    state.replay(moves, GameState::play);
    return GameRecord.untimed(
        properties.getOrDefault("GN", Integer.toString(number)),
        state.game(),
        List.of(properties.getOrDefault("PB", "Dark"), properties.getOrDefault("PW", "Light")),
        verdict(),
        moves);
  }

  private String property(String name, String otherwise) {
    return properties.getOrDefault(name, otherwise).strip();
  }

  /** One point, or all of a rectangle that is written as two corners. */
  private static List<String> points(String value) {
    if (!value.matches("[a-z]{2}:[a-z]{2}")) {
      return List.of(value);
    }
    List<String> points = new ArrayList<>();
    for (char column = value.charAt(0); column <= value.charAt(3); column++) {
      for (char row = value.charAt(1); row <= value.charAt(4); row++) {
        points.add("" + column + row);
      }
    }
    return points;
  }

  /** Set-up stones become moves, with a pass wherever one colour has to move twice. */
  private List<String> moves(int size) {
    List<String> moves = new ArrayList<>();
    List<Stone> waiting = new ArrayList<>(stones);
    boolean followsSetUp = properties.containsKey("PL");
    while (!waiting.isEmpty()) {
      int mover = moves.size() % 2;
      Stone stone =
          waiting.stream()
              .takeWhile(Stone::isSetUp)
              .filter(setUp -> setUp.colour() == mover)
              .findFirst()
              .orElse(waiting.get(0));
      waiting.remove(stone);
      if (stone.colour() != mover) {
        checkArgument(
            stone.isSetUp() || followsSetUp,
            "the stone at %s is out of turn",
            Text.quote(stone.point()));
        moves.add(PassingBoard.PASS);
      }
      moves.add(name(stone.point(), size));
      followsSetUp = stone.isSetUp();
      checkArgument(
          moves.size() <= Board.POINTS * 2, "it has more moves than any board has points");
    }
    // Some programs end every game with passes, even one that has been won.
    while (!moves.isEmpty() && moves.get(moves.size() - 1).equals(PassingBoard.PASS)) {
      moves.remove(moves.size() - 1);
    }
    return moves;
  }

  private static String name(String point, int size) {
    if (point.isEmpty() || (point.equals("tt") && size <= LARGEST_WITHOUT_TT)) {
      return PassingBoard.PASS;
    }
    checkArgument(point.matches("[a-z]{2}"), "%s is not a point", Text.quote(point));
    return point.substring(0, 1) + (point.charAt(1) - 'a' + 1);
  }

  private Verdict verdict() {
    String result = property("RE", "?").toUpperCase(Locale.ROOT);
    Outcome outcome = Outcome.UNKNOWN;
    if (result.startsWith("B+") || result.startsWith("W+")) {
      outcome = Outcome.winFor(result.startsWith("B") ? Board.DARK : Board.LIGHT);
    } else if (result.equals("0") || result.equals("DRAW")) {
      outcome = Outcome.TIE;
    }
    String reason = properties.getOrDefault("GC", "");
    if (result.contains("+T") || result.contains("+F")) {
      return new Verdict(
          outcome, result.contains("+T") ? Termination.TIMEOUT : Termination.FORFEIT, reason);
    }
    return Verdict.byRules(outcome, reason);
  }
}
