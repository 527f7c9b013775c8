package dev.plywood.arena.games.schmess;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.players.ProcessPlayer;
import dev.plywood.arena.players.Protocol;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.search.console.UsageException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An engine that speaks UCI, kept running between games. An ordinary chess engine can play too: it
 * is given positions with no right to castle or take en passant, and the moves to choose from.
 */
final class UciPlayer extends ProcessPlayer {
  /** Goes by the engine's name. One that gives none is taken to know Schmess. */
  static final Protocol EITHER =
      protocol("uci", id -> !id.isEmpty() && !id.toLowerCase(Locale.ROOT).contains("schmess"));

  static final Protocol CHESS = protocol("chess", id -> true);
  static final Protocol SCHMESS = protocol("schmess", id -> false);

  /** Told of 100 quiet plies, a chess engine scores every line as a draw and gives pieces away. */
  private static final int MAX_PLIES_SENT = 20;

  private static final Pattern OPTION = Pattern.compile("option name (.+?) type .*");
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  private final Launch launch;
  private final Map<String, String> options;

  /** Tells from the name that an engine gives whether it knows only chess. */
  private final Predicate<String> isChessEngine;

  private boolean playsChess;

  private UciPlayer(Launch launch, Map<String, String> options, Predicate<String> isChessEngine) {
    super("quit");
    this.launch = launch.separateErrors();
    this.options = options;
    this.isChessEngine = isChessEngine;
  }

  private static Protocol protocol(String name, Predicate<String> isChessEngine) {
    return new Protocol(
        name,
        program -> true,
        Optional.of("Threads"),
        (launch, options) -> new UciPlayer(launch, options, isChessEngine));
  }

  @Override
  public void begin(GameState start, int side, TimeControl control) throws Misconduct {
    Deadline deadline = Deadline.after(START_TIME);
    if (!isRunning()) {
      start(launch);
      configure(handshake(deadline));
    }
    child().send("ucinewgame\nisready\n");
    await("readyok", deadline);
  }

  @Override
  protected String ask(Turn turn) throws Misconduct {
    GameState state = turn.state();
    String choice = playsChess ? " searchmoves " + movesLegalInBoth(state) : "";
    child().send("position " + position(state) + "\ngo" + limits(turn) + choice + "\n");
    List<String> answer = await("bestmove", turn.deadline());
    return answer.size() > 1 ? answer.get(1) : "";
  }

  /** Reads who the engine is, and returns the names of its options. */
  private Set<String> handshake(Deadline deadline) throws Misconduct {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    String id = "";
    child().send("uci\n");
    for (String line = ""; !line.equals("uciok"); line = nextLine(deadline)) {
      Matcher option = OPTION.matcher(line);
      if (option.matches()) {
        names.add(option.group(1));
      } else if (line.startsWith("id name")) {
        id = line;
      }
    }
    playsChess = isChessEngine.test(id);
    return names;
  }

  /** An engine ignores a misspelt option, and the match would then measure the wrong thing. */
  private void configure(Set<String> offered) {
    options.forEach(
        (name, value) -> {
          if (!offered.contains(name)) {
            throw new UsageException(launch.command().get(0) + " has no option '" + name + "'");
          }
          child().send("setoption name " + name + " value " + value + "\n");
        });
  }

  /**
   * A chess engine gets the position after the last pawn move or capture, so that it sees no chance
   * of en passant, and then the latest moves since, so that it still sees repetitions.
   */
  private String position(GameState state) {
    List<String> moves = state.moves();
    int quiet = Math.min(SchmessGame.board(state).quietPlies(), MAX_PLIES_SENT);
    int since = playsChess ? Math.min(moves.size(), quiet) : moves.size();
    int base = moves.size() - since;
    Board board = SchmessGame.board(state.upTo(base));
    String counters = (playsChess ? 0 : board.quietPlies()) + " " + (base / 2 + 1);
    String fen = Fen.format(board).replaceFirst("\\d+ 1$", counters);
    return (playsChess || !state.game().setup().isEmpty() ? "fen " + fen : "startpos")
        + (since == 0 ? "" : " moves " + String.join(" ", moves.subList(base, moves.size())));
  }

  /** There is always one, since the referee ends a game in which the king cannot be saved. */
  private static String movesLegalInBoth(GameState state) {
    Board board = SchmessGame.board(state);
    return Arrays.stream(state.legalMoves())
        .filter(move -> !SchmessGame.exposesKing(board, move))
        .mapToObj(board::notation)
        .collect(Collectors.joining(" "));
  }

  private static String limits(Turn turn) {
    StringBuilder text = new StringBuilder();
    if (turn.clock().left().isPresent()) {
      Duration own = turn.clock().left().get();
      text.append(" wtime ").append(turn.clocks().get(0).left().orElse(own).toMillis());
      text.append(" btime ").append(turn.clocks().get(1).left().orElse(own).toMillis());
    }
    turn.clock().control().move().ifPresent(time -> text.append(" movetime " + time.toMillis()));
    return text.toString();
  }

  /** The words of the next line that starts with {@code keyword}. */
  private List<String> await(String keyword, Deadline deadline) throws Misconduct {
    while (true) {
      List<String> words = WORDS.splitToList(nextLine(deadline));
      if (words.indexOf(keyword) == 0) {
        return words;
      }
    }
  }

  /** UCI allows any run of spaces and tabs between words. */
  private String nextLine(Deadline deadline) throws Misconduct {
    return CharMatcher.whitespace().trimAndCollapseFrom(child().expectLine(deadline), ' ');
  }
}
