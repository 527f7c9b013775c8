package dev.plywood.search.solver;

import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.tournament.BusyNodes;
import dev.plywood.search.tournament.Entry;
import dev.plywood.search.tournament.Frame;
import dev.plywood.search.tournament.MovePicker;
import dev.plywood.search.tournament.RootMove;
import dev.plywood.search.tournament.TranspositionTable;
import dev.plywood.search.tournament.Worker;
import java.util.List;

/**
 * Answers one yes-or-no question about the rest of the game: can the mover get at least this much?
 * It is alpha-beta with a null window and no horizon, so it never rests on an estimate, and every
 * bound that it returns or stores is a proof.
 */
final class NullWindowSearch<P extends Position> {
  /** Why a question was left without an answer, other than a limit. */
  enum Halt {
    /** It was not. */
    NONE,
    /** The search paused as the caller asked. The table keeps its work for the next attempt. */
    PAUSED,
    /** A line ran to {@link Worker#MAX_PLY}: the game is too long, or goes round in circles. */
    TOO_DEEP
  }

  /** A thread asks whether its work is still needed once in this many large nodes. */
  private static final int REVIEW_INTERVAL = 32;

  private static final int NO_PLY = -1;

  private final Worker<P> worker;
  private final P position;
  private final BusyNodes busy;

  private final long[] path = new long[Worker.MAX_PLY];
  private int largeNodes;
  private long pauseAt;
  private Halt halt = Halt.NONE;
  private boolean hasSeenWin;

  /** The ply of a node on the path that another thread has settled, and the score that it found. */
  private int settledPly = NO_PLY;

  private int settledScore;

  NullWindowSearch(Worker<P> worker, BusyNodes busy) {
    this.worker = worker;
    this.busy = busy;
    position = worker.position;
  }

  /**
   * Whether one of these root moves reaches the goal. The one that does goes to the front.
   *
   * @param pauseAtNode the thread's node count at which to pause
   * @return a lower bound of at least {@code goal}, or an upper bound below it; it means nothing
   *     after a {@link #halt}, or once a limit has struck
   */
  int searchRoot(List<RootMove> moves, int goal, long pauseAtNode) {
    pauseAt = pauseAtNode;
    halt = Halt.NONE;
    Frame root = worker.node(0);
    int best = -Score.INFINITY;
    for (int i = 0; i < moves.size() && best < goal && !isUnwinding(); i++) {
      root.move = moves.get(i).move;
      root.historyKey = worker.policy.historyKey(position, root.move);
      best = Math.max(best, searchMove(root, goal, false));
      if (best >= goal && !isUnwinding()) {
        moves.add(0, moves.remove(i));
      }
    }
    return best;
  }

  Halt halt() {
    return halt;
  }

  /**
   * Whether the game has turned out to score wins by their distance. The search pauses when it
   * first sees one, because other questions are then worth asking first.
   */
  boolean hasSeenWin() {
    return hasSeenWin;
  }

  /**
   * A lower bound of at least {@code goal} if the mover can get that, or an upper bound below. If
   * {@code mayDefer} and another thread is searching this position, it is {@link Score#UNKNOWN}
   * instead.
   */
  private int search(int ply, int goal, boolean mayDefer) {
    if (!enter(ply)) {
      return 0;
    }
    Frame node = open(ply, goal);
    int known = worker.verdict(node);
    if (known != Score.UNKNOWN) {
      return known;
    }
    // A key can cost more than all the rest of a node, so it is asked for last.
    long hash = TranspositionTable.hash(position.key());
    known = worker.tableScore(node, hash);
    if (known != Score.UNKNOWN || (mayDefer && busy.contains(hash))) {
      return known;
    }
    node.threatened = worker.policy.isThreatened(position);
    node.bestMove = Position.NO_MOVE;
    path[ply] = hash;
    int best =
        worker.policy.isLarge(position, node) ? searchLarge(node, hash) : searchMoves(node, false);
    if (settledPly == ply) {
      settledPly = NO_PLY;
      return settledScore;
    }
    if (!isUnwinding()) {
      worker.table.storeProof(hash, position, node, best, best >= goal ? Entry.LOWER : Entry.UPPER);
    }
    return best;
  }

  private boolean enter(int ply) {
    if (worker.counter.count() >= pauseAt) {
      halt = Halt.PAUSED;
    } else if (ply == Worker.MAX_PLY && !position.isOver()) {
      halt = Halt.TOO_DEEP;
    }
    return halt == Halt.NONE && worker.counter.admit();
  }

  private Frame open(int ply, int goal) {
    Frame node = worker.node(ply);
    node.open(Math.min(Entry.ENDLESS, position.maxPliesLeft()), goal - 1, goal, false);
    return node;
  }

  /** Whether the scores on their way up the tree mean nothing. */
  private boolean isUnwinding() {
    return settledPly != NO_PLY || halt != Halt.NONE || worker.counter.isSpent();
  }

  /** Searches a node that is worth sharing with the other threads. */
  private int searchLarge(Frame node, long hash) {
    busy.add(hash);
    if (busy.isShared() && ++largeNodes % REVIEW_INTERVAL == 0) {
      reviewPath(node.ply);
    }
    int best = searchMoves(node, true);
    busy.remove(hash);
    return best;
  }

  /**
   * Threads that share a node try different moves. When one finds a cut-off, the others may be deep
   * inside moves that no longer matter, so each looks up its own ancestors now and then.
   */
  private void reviewPath(int ply) {
    for (int above = 1; above < ply && settledPly == NO_PLY; above++) {
      settledScore = worker.table.settledScore(path[above], worker.node(above));
      settledPly = settledScore == Score.UNKNOWN ? NO_PLY : above;
    }
  }

  private int searchMoves(Frame node, boolean large) {
    int goal = node.beta;
    MovePicker<P> picker = worker.startMoves(node);
    int best = -Score.INFINITY;
    while (!isUnwinding() && picker.next()) {
      if (large && picker.isFirstOfStage()) {
        int proven = lookUpChildren(node, picker);
        if (proven >= goal) {
          return proven;
        }
      }
      int score = picker.knownBound();
      if (score == Score.UNKNOWN) {
        score = searchMove(node, goal, large && node.moveNumber > 1 && picker.canDefer());
      } else {
        worker.counter.admit();
      }
      if (isUnwinding()) {
        return 0;
      } else if (score == Score.UNKNOWN) {
        picker.defer();
      } else if (score >= goal) {
        node.bestMove = node.move;
        picker.recordCutoff();
        return score;
      } else {
        best = Math.max(best, score);
        picker.recordFailure();
      }
    }
    return best == -Score.INFINITY && !isUnwinding() ? worker.scoreWithoutMoves(node) : best;
  }

  /**
   * Enhanced transposition cut-off: the table may already prove that a later move is enough. Where
   * it proves that one is not, the picker keeps the bound.
   */
  private int lookUpChildren(Frame node, MovePicker<P> picker) {
    int side = position.side();
    for (int i = 0; i < picker.stageSize(); i++) {
      int move = picker.peek(i);
      int reward = position.reward(move);
      position.make(move);
      boolean keepsTurn = position.side() == side;
      Frame child = open(node.ply + 1, keepsTurn ? node.beta - reward : reward - node.alpha);
      int future = worker.tableScore(child, TranspositionTable.hash(position.key()));
      position.unmake(move);
      int score = future == Score.UNKNOWN ? future : keepsTurn ? reward + future : reward - future;
      if (score != Score.UNKNOWN && score >= node.beta) {
        node.bestMove = move;

        return score;
      }
      picker.setKnownBound(i, score);
    }
    return -Score.INFINITY;
  }

  /** The bound for the node's current move, as {@link #search} gives it. */
  private int searchMove(Frame node, int goal, boolean mayDefer) {
    int move = node.move;
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    boolean keepsTurn = position.side() == side;
    int future = search(node.ply + 1, keepsTurn ? goal - reward : reward + 1 - goal, mayDefer);
    position.unmake(move);
    if (future == Score.UNKNOWN || isUnwinding()) {
      return future;
    } else if (!hasSeenWin && Score.isDecisive(future)) {
      hasSeenWin = true;
      pauseAt = 0;
    }
    return keepsTurn ? reward + future : reward - future;
  }
}
