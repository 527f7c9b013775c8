package dev.plywood.arena.players;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.search.console.UsageException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An engine that speaks the Universal Game Interface, which is UCI for any game. */
public class UgiPlayer extends ProcessPlayer {
  static final Protocol PROTOCOL =
      new Protocol("ugi", program -> false, Optional.of("Threads"), UgiPlayer::new);

  private static final Pattern OPTION = Pattern.compile("option name (.+?) type .*");

  private final String protocol;
  private final List<String> sides;
  private final Launch launch;
  private final Map<String, String> options;
  private String name = "";

  /** An engine that is sent these options, and kept running between games. */
  public UgiPlayer(Launch launch, Map<String, String> options) {
    this("ugi", List.of("p1", "p2"), launch, options);
  }

  /** The same for a protocol with another name, and other prefixes for each side's time. */
  protected UgiPlayer(
      String protocol, List<String> sides, Launch launch, Map<String, String> options) {
    super("quit");
    this.protocol = protocol;
    this.sides = sides;
    this.launch = launch.separateErrors();
    this.options = options;
  }

  /** A move as one word. */
  public static String word(String notation) {
    return notation.replace(' ', '_');
  }

  /** The notation of the legal move that a word stands for, or else the word. */
  public static String notation(GameState state, String word) {
    return word.contains("_")
        ? state.legalNotations().stream()
            .filter(legal -> word(legal).equalsIgnoreCase(word))
            .findFirst()
            .orElse(word)
        : word;
  }

  @Override
  public final void begin(GameState start, int side, TimeControl control) throws Misconduct {
    Deadline deadline = Deadline.after(START_TIME);
    if (!isRunning()) {
      start(launch);
      configure(handshake(deadline));
      synchronise(deadline);
    }
    child().send(protocol + "newgame\n");
    synchronise(deadline);
  }

  @Override
  protected final String ask(Turn turn) throws Misconduct {
    GameState state = turn.state();
    child().send("position " + position(state) + "\ngo" + limits(turn) + choices(state) + "\n");
    List<String> answer = await("bestmove", turn.deadline());
    return answer.size() > 1 ? notation(state, answer.get(1)) : "";
  }

  @Override
  protected boolean needsPause() {
    return !protocol.equals("ugi");
  }

  /** What the engine calls itself, or the empty string. */
  protected final String name() {
    return name;
  }

  /** What follows {@code position}. */
  protected String position(GameState state) {
    String setup = state.game().setup();
    return (setup.isEmpty() ? "startpos" : "fen " + setup) + moves(state.moves());
  }

  /** What follows the limits in {@code go}. */
  protected String choices(GameState state) {
    return "";
  }

  /** The part of {@code position} that lists these moves. */
  protected static String moves(List<String> moves) {
    return moves.isEmpty()
        ? ""
        : " moves " + String.join(" ", Lists.transform(moves, UgiPlayer::word));
  }

  /** Reads who the engine is, and returns the names of its options. */
  private Set<String> handshake(Deadline deadline) throws Misconduct {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    child().send(protocol + "\n");
    for (String line = ""; !line.equals(protocol + "ok"); line = nextLine(deadline)) {
      Matcher option = OPTION.matcher(line);
      if (option.matches()) {
        names.add(option.group(1));
      } else if (line.startsWith("id name")) {
        name = line.substring("id name".length()).strip();
      }
    }
    return names;
  }

  /** An engine ignores a misspelt option, and the match would then measure the wrong thing. */
  private void configure(Set<String> offered) {
    options.forEach(
        (option, value) -> {
          if (!offered.contains(option)) {
            throw new UsageException(launch.command().get(0) + " has no option '" + option + "'");
          }
          child().send("setoption name " + option + " value " + value + "\n");
        });
  }

  private void synchronise(Deadline deadline) throws Misconduct {
    child().send("isready\n");
    await("readyok", deadline);
  }

  private String limits(Turn turn) {
    StringBuilder text = new StringBuilder();
    turn.clock()
        .left()
        .ifPresent(
            own -> {
              for (int side = 0; side < sides.size(); side++) {
                Duration left = turn.clocks().get(side % turn.clocks().size()).left().orElse(own);
                text.append(" " + sides.get(side) + "time " + left.toMillis());
              }
            });
    turn.clock().control().move().ifPresent(time -> text.append(" movetime " + time.toMillis()));
    return text.toString();
  }

  /** The words of the next line that starts with {@code keyword}. */
  private List<String> await(String keyword, Deadline deadline) throws Misconduct {
    while (true) {
      List<String> words = Splitter.on(' ').splitToList(nextLine(deadline));
      if (words.get(0).equals(keyword)) {
        return words;
      }
    }
  }

  /** Any run of spaces and tabs may part two words. */
  private String nextLine(Deadline deadline) throws Misconduct {
    return CharMatcher.whitespace().trimAndCollapseFrom(child().expectLine(deadline), ' ');
  }
}
