package dev.plywood.gobang.protocol;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.Text;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The Gomocup protocol: reads a manager's commands and answers each with at most one line. A
 * command that is refused leaves the board as it was. A manager reads no reply to {@code INFO}, so
 * a faulty one has the next command refused in its place.
 */
final class Gomocup {
  private static final String ABOUT = "name=\"Plywood\", version=\"1.0\", author=\"Plywood\"";

  /** Characters kept of a line of BOARD, so that a flood of them costs no memory. */
  private static final int LONGEST_STONE = 200;

  private static final long FREESTYLE = 0;

  private final LineReader in;
  private final PrintStream out;
  private final Brain brain;

  /** Why an INFO was refused, by its key, until that has been said or the key is set again. */
  private final Map<String, String> infoFaults = new LinkedHashMap<>();

  private Optional<Stones> game = Optional.empty();
  private long rule = FREESTYLE;
  private boolean ended;

  /** Whether lines of points, up to DONE, belong to a command that was refused. */
  private boolean skippingPoints;

  Gomocup(InputStream in, PrintStream out, Brain brain) {
    this.in = new LineReader(in, complaint -> say("ERROR " + complaint));
    this.out = out;
    this.brain = brain;
  }

  /** Answers commands until {@code END} or the end of input. */
  void serve() {
    for (String line = next(); !line.equals("END"); line = next()) {
      if (skippingPoints && (line.equals("DONE") || Character.isDigit(line.charAt(0)))) {
        skippingPoints = !line.equals("DONE");
        continue;
      }
      skippingPoints = false;
      String[] words = line.split("\\s+", 2);
      try {
        obey(words[0], words.length > 1 ? words[1] : "");
      } catch (IllegalArgumentException e) {
        say("ERROR " + e.getMessage());
      }
    }
  }

  private String next() {
    String line = ended ? "END" : in.next().orElse("END").toUpperCase(Locale.ROOT);
    ended = line.equals("END");
    return line;
  }

  private void obey(String command, String rest) {
    if (command.equals("INFO")) {
      String[] words = rest.split("\\s+", 2);
      info(words[0], words.length > 1 ? words[1] : "");
      return;
    }
    List<String> stoneLines = command.equals("BOARD") ? linesUntilDone() : List.of();
    if (ended) {
      return;
    }
    if (!infoFaults.isEmpty()) {
      String faults = String.join("; ", infoFaults.values());
      infoFaults.clear();
      skippingPoints = true;
      throw new IllegalArgumentException(faults);
    }
    switch (command) {
      case "ABOUT" -> say(ABOUT);
      case "START" -> start(numbers(rest, 1)[0]);
      case "RECTSTART" -> startRectangle(numbers(rest, 2));
      case "RESTART" -> start(stones().size());
      case "BEGIN" -> reply(stones());
      case "TURN" -> reply(stones().with(point(numbers(rest, 2)), false));
      case "BOARD" -> reply(parseStones(stoneLines));
      case "TAKEBACK" -> {
        game = Optional.of(stones().without(point(numbers(rest, 2))));
        say("OK");
      }
      default -> refuseUnknown(command);
    }
  }

  /** The protocol asks for UNKNOWN, not ERROR, so that a manager can try another way. */
  private void refuseUnknown(String command) {
    String reason = "";
    if (command.startsWith("YX")) {
      reason = ": Yixin's extensions are not supported";
    } else if (command.equals("SWAP2BOARD")) {
      reason = ": the Swap2 opening is not supported";
    }
    say("UNKNOWN command " + Text.quote(command) + reason);
    skippingPoints = true;
  }

  private void start(int size) {
    game = Optional.of(new Stones(new Board(size).size(), List.of(), List.of()));
    brain.newGame(size);
    say("OK");
  }

  private void startRectangle(int[] sides) {
    if (sides[0] != sides[1]) {
      throw new IllegalArgumentException("only square boards are played");
    }
    start(sides[0]);
  }

  private void info(String key, String value) {
    infoFaults.remove(key);
    try {
      set(key, value);
    } catch (IllegalArgumentException e) {
      infoFaults.put(key, "INFO " + key.toLowerCase(Locale.ROOT) + ": " + e.getMessage());
    }
  }

  private void set(String key, String value) {
    switch (key) {
      case "TIMEOUT_TURN" -> brain.setTurnMillis(number(value));
      case "TIMEOUT_MATCH" -> brain.setMatchMillis(number(value));
      case "TIME_LEFT" -> brain.setMillisLeft(number(value));
      case "MAX_MEMORY" -> brain.setMaxBytes(number(value));
      case "THREAD_NUM" -> brain.setThreads(number(value));
      case "MAX_DEPTH" -> brain.setMaxDepth(number(value));
      case "MAX_NODE" -> brain.setMaxNodes(number(value));
      case "RULE" -> {
        rule = number(value);
        requireFreestyle();
      }
      default -> {
        // The protocol has a brain ignore the keys that it doesn't need.
      }
    }
  }

  /** Reads through to DONE before judging anything, so that one bad stone earns one error. */
  private List<String> linesUntilDone() {
    List<String> lines = new ArrayList<>();
    for (String line = next(); !line.equals("DONE") && !ended; line = next()) {
      if (lines.size() < Board.POINTS) {
        lines.add(line.substring(0, Math.min(line.length(), LONGEST_STONE)));
      }
    }
    return lines;
  }

  private Stones parseStones(List<String> lines) {
    Stones stones = new Stones(stones().size(), List.of(), List.of());
    for (String line : lines) {
      int[] stone = numbers(line, 3);
      if (stone[2] != 1 && stone[2] != 2) {
        throw new IllegalArgumentException("a stone's owner must be 1 or 2, not " + stone[2]);
      }
      stones = stones.with(point(stone), stone[2] == 1);
    }
    return stones;
  }

  private void reply(Stones stones) {
    requireFreestyle();
    int move = brain.think(stones.toBoard()).move();
    game = Optional.of(stones.with(move, true));
    say(Stones.name(move));
  }

  private void requireFreestyle() {
    if (rule != FREESTYLE) {
      throw new IllegalArgumentException(
          "only rule 0, freestyle, is played, not rule "
              + rule
              + ": exact five, continuous games, renju and caro are not supported");
    }
  }

  private Stones stones() {
    return game.orElseThrow(() -> new IllegalArgumentException("START must come first"));
  }

  private int point(int[] xy) {
    int size = stones().size();
    if (xy[0] < 0 || xy[0] >= size || xy[1] < 0 || xy[1] >= size) {
      throw new IllegalArgumentException(xy[0] + "," + xy[1] + " is off the board");
    }
    return Board.point(xy[0], xy[1]);
  }

  private static int[] numbers(String text, int count) {
    String[] parts = text.split(",", -1);
    if (parts.length != count) {
      throw new IllegalArgumentException(
          "expected " + count + " comma-separated numbers, not " + Text.quote(text));
    }
    int[] numbers = new int[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, number(parts[i])));
    }
    return numbers;
  }

  private static long number(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(Text.quote(text) + " is not a whole number", e);
    }
  }

  private void say(String line) {
    out.print(line + "\n");
    out.flush();
  }
}
