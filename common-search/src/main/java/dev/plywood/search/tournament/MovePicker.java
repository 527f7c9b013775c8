package dev.plywood.search.tournament;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;

/**
 * Hands out one node's moves in the order most likely to cause an early cut-off: the table's move,
 * then each of the policy's stages by priority and history. It learns from the outcome.
 */
public final class MovePicker<P extends Position> {
  /** Killer heuristic: the last quiet move to cause a cut-off at this ply often does again. */
  private static final int KILLER_BONUS = 8192;

  /** A wide history holds larger numbers, so a killer needs more to stand out. */
  private static final int WIDE_KILLER_BONUS = 24_000;

  private final P position;
  private final Policy<P> policy;
  private final History history;
  private final Frame node;
  private final boolean wideHistory;
  private final int killerBonus;
  private final boolean byPriority;
  private final RankedMoves list;
  private final int[] tried;
  private final RankedMoves deferred;
  private final int[] knownBounds;

  private int killer = Position.NO_MOVE;
  private int tableMove;
  private boolean tableMoveFirst;
  private int stage;
  private int index;
  private int triedCount;
  private int knownCount;

  private int deferredIndex;
  private int counterContext;
  private int followUpContext;

  /**
   * One ply's arrays. They outlast a search, since making them costs more than a shallow one does.
   */
  static final class Buffers {
    final RankedMoves list;
    final int[] tried;
    final RankedMoves deferred;
    final int[] knownBounds;

    Buffers(int moves) {
      list = new RankedMoves(moves);
      tried = new int[moves];
      deferred = new RankedMoves(moves);
      knownBounds = new int[moves];
    }
  }

  MovePicker(Worker<P> worker, Frame node, Buffers buffers) {
    position = worker.position;
    policy = worker.policy;
    wideHistory = worker.uses(Refinement.WIDE_HISTORY);
    int bonus = wideHistory ? WIDE_KILLER_BONUS : KILLER_BONUS;
    killerBonus = policy.usesKillers() ? bonus : 0;
    byPriority = worker.control.limits.toEnd && !policy.solvesWithHistory();
    history = worker.history;
    this.node = node;
    list = buffers.list;
    tried = buffers.tried;
    deferred = buffers.deferred;
    knownBounds = buffers.knownBounds;
  }

  /** Begins a node that was reached by moves with these history keys, the latest first. */
  void start(int lastKey, int previousKey) {
    counterContext = History.context(lastKey, 1);
    followUpContext = History.context(previousKey, 2);
    tableMove = node.tableMove;
    tableMoveFirst = tableMove != Position.NO_MOVE && policy.vouchesFor(position, tableMove);
    stage = tableMoveFirst ? -1 : 0;
    list.size = 0;
    index = 0;
    triedCount = 0;
    deferred.size = 0;
    deferredIndex = 0;
    node.moveNumber = 0;
  }

  /** Puts the next move in the node, or returns false if there is none. */
  public boolean next() {
    if (stage < 0) {
      stage = 0;
      if (tableMove != node.excluded) {
        return offer(tableMove, 0);
      }
    }
    while (true) {
      while (index < list.size) {
        int move = select(index++);
        if (move != node.excluded && !(tableMoveFirst && move == tableMove)) {
          return offer(move, list.priorities[index - 1]);
        }
      }
      if (stage == policy.stages()) {
        return deferredIndex < deferred.size && offerDeferred(deferredIndex++);
      }
      generate();
    }
  }

  private void generate() {
    list.size = 0;
    knownCount = 0;
    index = 0;
    policy.generate(position, node, stage++, list);
    for (int i = 0; i < list.size; i++) {
      int move = list.moves[i];
      int key = policy.historyKey(position, move);
      if (move == tableMove) {
        list.ranks[i] = RankedMoves.FIRST;
      } else if (key >= 0) {
        list.ranks[i] +=
            history.of(key, policy.isQuiet(position, move), counterContext, followUpContext);
        list.ranks[i] += move == killer ? killerBonus : 0;
      }
    }
  }

  private boolean offer(int move, int priority) {
    node.move = move;
    node.moveNumber++;
    node.movePriority = priority;
    node.historyKey = policy.historyKey(position, move);
    node.quiet = policy.isQuiet(position, move);
    node.history = history.of(node.historyKey, node.quiet, counterContext, followUpContext);
    return true;
  }

  /**
   * A move that was put off keeps its number, which is its rank in that list, and so is reduced no
   * more than it would have been.
   */
  private boolean offerDeferred(int place) {
    node.moveNumber = deferred.ranks[place] - 1;
    return offer(deferred.moves[place], deferred.priorities[place]);
  }

  void skipStage() {
    index = list.size;
  }

  /** Whether the current move is the first of a stage that has just been generated. */
  public boolean isFirstOfStage() {
    return index == 1 && deferredIndex == 0;
  }

  /** How many moves the current stage has. */
  public int stageSize() {
    return list.size;
  }

  /** The move that will come at this place in the stage. Ask for the places in order. */
  public int peek(int place) {
    return place < index ? list.moves[place] : select(place);
  }

  /** Notes the most that the move at this place can score. Give the places in order. */
  public void setKnownBound(int place, int score) {
    knownBounds[place] = score;
    knownCount = place + 1;
  }

  /** What was noted for the current move, or {@link Score#UNKNOWN}. */
  public int knownBound() {
    return index == 0 || index > knownCount || deferredIndex > 0
        ? Score.UNKNOWN
        : knownBounds[index - 1];
  }

  private int select(int at) {
    return byPriority ? list.selectByPriority(at) : list.select(at);
  }

  /** Whether the current move may still be put off: each move can be once. */
  public boolean canDefer() {
    return deferredIndex == 0;
  }

  /** Offers the current move again after all the others. */
  public void defer() {
    deferred.add(node.move, node.movePriority);
    deferred.ranks[deferred.size - 1] = node.moveNumber;
  }

  /** Notes that the current move was searched and caused no cut-off. */
  public void recordFailure() {
    tried[triedCount++] = node.move;
  }

  /** Credits the current move with a cut-off, and blames those that were tried before it. */
  public void recordCutoff() {
    int bonus = History.bonus(node.depth, wideHistory);
    credit(bonus);
    if (node.quiet) {
      killer = node.move;
    }
    for (int i = 0; i < triedCount; i++) {
      // A quiet move is not blamed for losing to a capture, which it could not have matched.
      boolean quiet = policy.isQuiet(position, tried[i]);
      if (tried[i] != node.move && (node.quiet || !quiet)) {
        history.add(
            policy.historyKey(position, tried[i]), quiet, counterContext, followUpContext, -bonus);
      }
    }
  }

  /** Treats the best of all the moves that were searched as if it had caused a cut-off. */
  void recordBest(int move) {
    offer(move, 0);
    recordCutoff();
  }

  /** Adds to the current move's records. */
  void credit(int bonus) {
    history.add(node.historyKey, node.quiet, counterContext, followUpContext, bonus);
  }

  /** Adds to the current move's main history alone. */
  void creditMainHistory(int bonus) {
    history.addToMain(node.historyKey, bonus);
  }

  /** The moves that quiescence plays out here. */
  RankedMoves forcingMoves() {
    list.size = 0;
    policy.generateForcing(position, node, list);
    return list;
  }
}
