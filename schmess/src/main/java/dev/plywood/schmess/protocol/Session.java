package dev.plywood.schmess.protocol;

import dev.plywood.schmess.engine.Bench;
import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Perft;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.console.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The position, the engine, and the commands that use them, all on one thread. A faulty command
 * throws {@link IllegalArgumentException}.
 */
final class Session {
  private static final int MAX_THREADS = 256;
  private static final int MAX_MEGABYTES = 16_000;
  private static final int MAX_LINES = 256;
  private static final int MAX_DEPTH = 64;
  private static final String NULL_MOVE = "0000";
  private static final String NO_POSITION = "there is no position, since the last one was refused";

  private final Consumer<String> out;

  /** Empty after a refused position: a move for an earlier one would pass for an answer to it. */
  private Optional<Board> position = Optional.of(Board.start());

  private int threads = 1;
  private int megabytes = Engine.DEFAULT_MEGABYTES;
  private Engine engine = Engine.tournament(threads, megabytes);
  private int multiPv = 1;
  private boolean suggestsPonderMove;
  private boolean warm;

  Session(Consumer<String> out) {
    this.out = out;
  }

  void introduce() {
    out.accept("id name Plywood Schmess");
    out.accept("id author the Plywood project");
    offerSpin("Threads", 1, MAX_THREADS);
    offerSpin("Hash", Engine.DEFAULT_MEGABYTES, MAX_MEGABYTES);
    offerSpin("MultiPV", 1, MAX_LINES);
    out.accept("option name Ponder type check default false");
    out.accept("uciok");
  }

  private void offerSpin(String name, int usual, int max) {
    out.accept("option name " + name + " type spin default " + usual + " min 1 max " + max);
  }

  void warmUp() {
    if (!warm) {
      warm = true;
      Bench.warmUp();
    }
  }

  void newGame() {
    engine.newGame();
  }

  void setOption(Words words) {
    String name = words.take("name") ? words.upTo("value") : "";
    switch (name.toLowerCase(Locale.ROOT)) {
      case "threads" -> rebuild(words.number("Threads", 1, MAX_THREADS), megabytes);
      case "hash" -> rebuild(threads, words.number("Hash", 1, MAX_MEGABYTES));
      case "multipv" -> multiPv = words.number("MultiPV", 1, MAX_LINES);
      case "ponder" -> suggestsPonderMove = words.truthValue("Ponder");
      default ->
          throw new IllegalArgumentException(
              "there is no option " + Text.quote(name) + "; try: setoption name Hash value 64");
    }
  }

  void setPosition(Words words) {
    position = Optional.empty();
    Board board;
    if (words.take("startpos")) {
      board = Board.start();
      if (!words.upTo("moves").isEmpty()) {
        throw new IllegalArgumentException("only 'moves' may follow startpos");
      }
    } else if (words.take("fen")) {
      board = Fen.parse(words.upTo("moves"));
    } else {
      throw new IllegalArgumentException("position needs startpos or fen");
    }
    while (words.hasNext()) {
      String move = words.next();
      if (move.equals(NULL_MOVE) && !board.isOver()) {
        board.pass();
      } else {
        board.make(parse(board, move));
      }
    }
    position = Optional.of(board);
  }

  private static int parse(Board board, String move) {
    try {
      return board.parseMove(move);
    } catch (IllegalArgumentException e) {
      String fault = board.isOver() ? "the game is over" : e.getMessage();
      throw new IllegalArgumentException("move " + Text.quote(move) + ": " + fault, e);
    }
  }

  /** Reports on a search as it goes, and returns its {@code bestmove} line. */
  String search(Go go, Job job) {
    if (position.isEmpty()) {
      return noMove(NO_POSITION);
    }
    Board board = position.get();
    if (board.isOver()) {
      String loser = Piece.sideName(board.winner() ^ 1);
      String cause = board.isKingCaptured() ? " has no king" : " cannot move";
      return noMove("the game is over: " + loser + cause);
    }
    List<Integer> line = think(board, go, job).line();
    String ponder =
        suggestsPonderMove && line.size() > 1 ? " ponder " + Move.text(line.get(1)) : "";
    return "bestmove " + Move.text(line.get(0)) + ponder;
  }

  private String noMove(String reason) {
    out.accept("info string " + reason);
    return "bestmove " + NULL_MOVE;
  }

  /**
   * Pondering is a search without limits. After {@code ponderhit} a second one runs on the clock,
   * and finds the first one's work in the table.
   */
  private Result think(Board board, Go go, Job job) {
    List<Integer> rootMoves = legalMoves(board, go.searchMoves());
    if (go.ponders()) {
      Result pondered = run(board, rootMoves, Limits.builder().stopWhen(() -> !job.isPondering()));
      job.awaitEndOfPondering();
      if (job.isStopped()) {
        return pondered;
      }
    }
    return run(board, rootMoves, go.limits(board.side()).stopWhen(job::isStopped));
  }

  private Result run(Board board, List<Integer> rootMoves, Limits.Builder limits) {
    if (!rootMoves.isEmpty()) {
      limits.rootMoves(rootMoves);
    }
    SearchReport report = new SearchReport(out, multiPv);
    Result result = engine.search(board, limits.multiPv(multiPv).build(), report);
    report.accept(result);
    return result;
  }

  /** The legal moves among these words. Each other word is reported. */
  private List<Integer> legalMoves(Board board, List<String> words) {
    Set<Integer> moves = new LinkedHashSet<>();
    for (String word : words) {
      try {
        moves.add(parse(board, word));
      } catch (IllegalArgumentException e) {
        out.accept("info string searchmoves ignores " + e.getMessage());
      }
    }
    return List.copyOf(moves);
  }

  void perft(Words words, BooleanSupplier stop) {
    int depth = words.number("perft", 0, MAX_DEPTH);
    Board board = position.orElseThrow(() -> new IllegalArgumentException(NO_POSITION));
    int[] moves = new int[board.maxMoves()];
    int count = depth == 0 ? 0 : board.moves(moves);
    long total = depth == 0 ? 1 : 0;
    for (int i = 0; i < count; i++) {
      board.make(moves[i]);
      long leaves = Perft.count(board, depth - 1, stop);
      board.unmake(moves[i]);
      if (stop.getAsBoolean()) {
        out.accept("info string perft was stopped");
        return;
      }
      out.accept(Move.text(moves[i]) + ": " + leaves);
      total += leaves;
    }
    out.accept("\nNodes searched: " + total);
  }

  void bench(Words words, BooleanSupplier stop) {
    int depth = words.hasNext() ? words.number("bench", 1, MAX_DEPTH) : Bench.DEFAULT_DEPTH;
    warmUp();
    long start = System.nanoTime();
    long nodes = Bench.run(depth, stop);
    long nanos = System.nanoTime() - start;
    if (stop.getAsBoolean()) {
      out.accept("info string bench was stopped");
      return;
    }
    out.accept("Total time (ms): " + nanos / 1_000_000);
    out.accept("Nodes/second: " + SearchReport.perSecond(nodes, nanos));
    out.accept("Nodes searched: " + nodes);
  }

  private void rebuild(int newThreads, int newMegabytes) {
    try {
      engine = Engine.tournament(newThreads, newMegabytes);
    } catch (OutOfMemoryError e) {
      throw new IllegalArgumentException("not enough memory for that option", e);
    }
    threads = newThreads;
    megabytes = newMegabytes;
  }
}
