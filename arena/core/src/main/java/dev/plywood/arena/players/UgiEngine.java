package dev.plywood.arena.players;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.search.Limits;
import dev.plywood.search.Search;
import dev.plywood.search.console.LineReader;
import java.io.InputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Lets any player speak UGI to a match manager. */
public final class UgiEngine {
  /** The most that a search takes if it is given a depth or nodes, but no time. */
  private static final Duration UNTIMED = Duration.ofSeconds(10);

  private static final int MOVES_TO_GO = 20;

  private final ArenaGame game;
  private final PlayerSpec spec;
  private final PrintWriter out;
  private final BlockingQueue<Command> commands = new LinkedBlockingQueue<>();
  private final AtomicInteger searches = new AtomicInteger();
  private Optional<Player> player = Optional.empty();
  private long seed;
  private GameState state;

  /** A line of input. A {@code stop} that comes after it sets its flag. */
  private record Command(List<String> words, AtomicBoolean stop) {}

  /** An engine whose first game has this seed. */
  public UgiEngine(ArenaGame game, PlayerSpec spec, long seed, PrintWriter out) {
    this.game = game;
    this.spec = spec;
    this.seed = seed;
    this.out = out;
    state = new GameState(game);
  }

  /** Answers commands until {@code quit} or the end of the input. */
  public void run(InputStream in) throws Misconduct {
    Thread reader = new Thread(() -> read(in), "ugi-input");
    reader.setDaemon(true);
    reader.start();
    try {
      for (Command next = Uninterruptibles.takeUninterruptibly(commands);
          !next.words().isEmpty();
          next = Uninterruptibles.takeUninterruptibly(commands)) {
        try {
          obey(next);
        } catch (IllegalArgumentException e) {
          say("info string " + Excerpt.printable(String.valueOf(e.getMessage())));
        }
      }
    } finally {
      player.ifPresent(Player::close);
    }
  }

  /** A search keeps the other thread busy, so this one sees to what cannot wait. */
  private void read(InputStream in) {
    LineReader lines = new LineReader(in, complaint -> say("info string " + complaint));
    Command go = new Command(List.of(), new AtomicBoolean());
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      List<String> words =
          Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(line.get());
      String name = words.isEmpty() ? "" : words.get(0).toLowerCase(Locale.ROOT);
      if (name.equals("stop") || name.equals("quit")) {
        go.stop().set(true);
      } else if (name.equals("isready") && searches.get() > 0) {
        say("readyok");
      } else if (name.equals("go")) {
        go = new Command(words, new AtomicBoolean());
        searches.incrementAndGet();
        commands.add(go);
      } else if (!words.isEmpty()) {
        commands.add(new Command(words, go.stop()));
      }
      if (name.equals("quit")) {
        break;
      }
    }
    go.stop().compareAndSet(false, go.words().contains("infinite"));
    commands.add(new Command(List.of(), go.stop()));
  }

  private void obey(Command command) throws Misconduct {
    List<String> rest = command.words().subList(1, command.words().size());
    switch (command.words().get(0).toLowerCase(Locale.ROOT)) {
      case "ugi" -> say("id name " + Excerpt.printable(spec.name()) + "\nid author Plywood\nugiok");
      case "isready" -> say("readyok");
      case "uginewgame" -> newGame();
      case "position" -> position(rest);
      case "query" -> say("response " + answer(String.join(" ", rest)));
      case "go" -> {
        try {
          go(rest, command.stop());
        } finally {
          searches.decrementAndGet();
        }
      }
      default ->
          throw new IllegalArgumentException("ignored: " + String.join(" ", command.words()));
    }
  }

  private void newGame() {
    player.ifPresent(Player::close);
    player = Optional.empty();
    state = new GameState(game);
  }

  /** A game that goes on from the last is played on, so that a player keeps what it has learned. */
  private void position(List<String> words) {
    int split = words.contains("moves") ? words.indexOf("moves") : words.size();
    String setup =
        split > 1 && words.get(0).equals("fen")
            ? String.join(" ", words.subList(1, split))
            : "startpos";
    ArenaGame board =
        setup.equals("startpos") || setup.equals(game.setup()) ? game : game.withSetup(setup);
    List<String> moves = words.subList(Math.min(split + 1, words.size()), words.size());
    List<String> known = Lists.transform(state.moves(), UgiPlayer::word);
    if (!board.setup().equals(state.game().setup())
        || Collections.indexOfSubList(moves, known) != 0) {
      state = new GameState(board);
    }
    for (String move : moves.subList(state.history().size(), moves.size())) {
      state.play(UgiPlayer.notation(state, move));
    }
  }

  private String answer(String question) {
    Optional<Verdict> verdict = state.refereesVerdict();
    return switch (question) {
      case "p1turn" -> Boolean.toString(state.side() == 0);
      case "gameover" -> Boolean.toString(verdict.isPresent());
      case "result" ->
          verdict
              .map(end -> List.of("p2win", "draw", "p1win").get(end.outcome().signFor(0) + 1))
              .orElse("none");
      default -> throw new IllegalArgumentException("a query is p1turn, gameover or result");
    };
  }

  private void go(List<String> words, AtomicBoolean stop) throws Misconduct {
    if (state.position().isOver() || state.isChance()) {
      // A manager that knows no dice asks the side to move to roll them.
      say(
          "bestmove "
              + (state.isChance()
                  ? UgiPlayer.word(
                      state
                          .upTo(state.history().size())
                          .playChance(BuiltInPlayers.random(seed, state)))
                  : "0000"));
      return;
    }
    Turn turn =
        Turn.of(state, time(words), stop::get, this::report)
            .with(
                new Turn.Effort(
                    (int)
                        Longs.constrainToRange(
                            number(words, "depth").orElse(Long.MAX_VALUE), 1, Search.MAX_DEPTH),
                    Math.max(1, number(words, "nodes").orElse(Limits.NONE))));
    if (player.isEmpty()) {
      player = Optional.of(spec.player(seed++));
      player.get().begin(state, state.side(), turn.clock().control());
    }
    Reply reply = player.get().move(turn);
    while (words.contains("infinite") && !stop.get()) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
    }
    report(reply);
    say("bestmove " + UgiPlayer.word(reply.moves().get(0)));
  }

  private Duration time(List<String> words) {
    String side = "p" + (state.side() + 1);
    Optional<Long> share =
        number(words, side + "time")
            .map(
                left ->
                    Math.min(
                        left / 2, left / MOVES_TO_GO + number(words, side + "inc").orElse(0L) / 2));
    return Stream.concat(share.stream(), number(words, "movetime").stream())
        .min(Long::compare)
        .map(millis -> Duration.ofMillis(Math.max(1, millis)))
        .orElse(words.contains("infinite") ? Duration.ofDays(1) : UNTIMED);
  }

  private static Optional<Long> number(List<String> words, String name) {
    int at = words.indexOf(name);
    return at < 0 || at + 1 == words.size()
        ? Optional.empty()
        : Optional.ofNullable(Longs.tryParse(words.get(at + 1)));
  }

  private void report(Reply reply) {
    if (reply.nodes() > 0) {
      say(
          "info nodes "
              + reply.nodes()
              + " pv "
              + String.join(" ", Lists.transform(reply.line(), UgiPlayer::word)));
    }
  }

  private synchronized void say(String text) {
    out.println(text);
    out.flush();
  }
}
