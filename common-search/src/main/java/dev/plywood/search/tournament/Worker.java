package dev.plywood.search.tournament;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;
import dev.plywood.search.Search;
import dev.plywood.search.Utility;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What one thread searches with (its own position, policy and stack of nodes, and the shared
 * table), and the steps that every kind of node begins with.
 */
public final class Worker<P extends Position> {
  /** Extensions and quiescence reach beyond the depth asked for, but not beyond this. */
  public static final int MAX_PLY = 240;

  public final P position;
  public final Policy<P> policy;
  public final TranspositionTable table;
  public final SearchControl control;
  public final NodeCounter counter;
  final boolean selective;
  final History history;
  final CorrectionHistory<P> corrections;
  final VariationTable lines = new VariationTable();

  private final Utility<? super P> utility;
  private final Set<Refinement> refinements = EnumSet.noneOf(Refinement.class);
  private final Frame[] nodes = new Frame[MAX_PLY + 1];
  private final List<MovePicker<P>> pickers = new ArrayList<>();
  private final List<MovePicker.Buffers> buffers;
  private final boolean wideHistory;
  private int deepest;

  public Worker(
      P position,
      Utility<? super P> utility,
      ThreadData<P> data,
      TranspositionTable table,
      SearchControl control,
      boolean isMain) {
    this.position = position;
    this.utility = utility;
    this.table = table;
    this.control = control;
    counter = control.newCounter(isMain);
    policy = data.policy();
    history = data.history();
    corrections = data.corrections();
    selective = policy.isSelective() && !control.limits.toEnd;
    for (Refinement refinement : Refinement.values()) {
      if (selective && policy.uses(refinement)) {
        refinements.add(refinement);
      }
    }
    wideHistory = uses(Refinement.WIDE_HISTORY);
    buffers = data.buffers();
    nodes[0] = new Frame(0);
  }

  /** The most plies that a node at this ply can search in full. */
  static int maxDepthAt(int ply) {
    return Math.min(Search.MAX_DEPTH, MAX_PLY - ply);
  }

  boolean uses(Refinement refinement) {
    return refinements.contains(refinement);
  }

  /** Frames are made when their ply is first reached, since most searches use few of them. */
  public Frame node(int ply) {
    return ply <= deepest ? nodes[ply] : newNode(ply);
  }

  private Frame newNode(int ply) {
    for (; deepest < ply; deepest++) {
      nodes[deepest + 1] = new Frame(deepest + 1);
    }
    return nodes[ply];
  }

  int rootDepth() {
    return nodes[0].depth;
  }

  /** Extensions stop at twice the root's depth, or endless forcing lines would never finish. */
  boolean mayExtend(Frame node) {
    return node.ply < 2 * rootDepth();
  }

  MovePicker<P> picker(int ply) {
    while (pickers.size() <= ply) {
      int next = pickers.size();
      if (next < buffers.size() && buffers.get(next).tried.length < position.maxMoves()) {
        buffers.subList(next, buffers.size()).clear();
      }
      if (next == buffers.size()) {
        buffers.add(new MovePicker.Buffers(position.maxMoves()));
      }
      pickers.add(new MovePicker<>(this, node(next), buffers.get(next)));
    }
    return pickers.get(ply);
  }

  /** The node's picker, set to give its first move. */
  public MovePicker<P> startMoves(Frame node) {
    int ply = node.ply;
    MovePicker<P> picker = picker(ply);
    picker.start(
        ply >= 1 ? nodes[ply - 1].historyKey : -1, ply >= 2 ? nodes[ply - 2].historyKey : -1);
    return picker;
  }

  /** Begins a node at this ply, or returns false if a limit has been reached. */
  boolean enter(int ply) {
    lines.clear(ply);
    return counter.admit();
  }

  /**
   * The node's score if that needs no search, because the game is over or the policy or the table
   * knows it. Otherwise returns {@link Score#UNKNOWN}, with the table's entry copied to the node.
   */
  public int knownScore(Frame node, long hash) {
    int verdict = verdict(node);
    return verdict != Score.UNKNOWN ? verdict : tableScore(node, hash);
  }

  /** The node's score if the game is over or the policy knows it, or else {@link Score#UNKNOWN}. */
  public int verdict(Frame node) {
    if (position.isOver() || node.ply >= MAX_PLY) {
      return utilityAt(node.ply);
    }
    // Mate-distance pruning: the game cannot end before the next ply, which bounds the score.
    if (node.alpha >= Score.winAt(node.ply + 1)) {
      return Score.winAt(node.ply + 1);
    }
    if (node.beta <= Score.lossAt(node.ply + 1)) {
      return Score.lossAt(node.ply + 1);
    }
    node.follow(nodes[node.ply - 1]);
    int verdict = policy.verdict(position, node);
    return verdict == Score.UNKNOWN ? verdict : Score.checked(verdict, "the policy's verdict");
  }

  /** Copies the table's entry to the node, and returns its score if that settles the node. */
  public int tableScore(Frame node, long hash) {
    if (!selective && node.depth <= 0) {
      // An exact search stores nothing past the horizon, so it need not wait for the table there.
      node.missTable();
      return Score.UNKNOWN;
    }
    table.probe(hash, position, node);
    // The principal variation is always searched, so that the line stays whole.
    return !node.principal && tableSettles(node) ? node.tableScore : Score.UNKNOWN;
  }

  /**
   * Whether the table's entry answers the node's window. An exact search takes only an entry of
   * equal depth: a deeper one is usually better, but is not the value that Minimax would give.
   */
  public boolean tableSettles(Frame node) {
    int depth = Math.max(0, node.depth);
    return (selective ? node.tableDepth >= depth : node.tableDepth == depth)
        && Entry.settles(node.tableBound, node.tableScore, node.alpha, node.beta);
  }

  public int utilityAt(int ply) {
    int score = utility.score(position, ply);
    // This is Score.checked written out. A large utility uses up all that the JIT will inline
    // here, and the call that it would leave behind costs a short game a twentieth of its time.
    if (score < -Score.WIN || score > Score.WIN) {
      throw Score.outOfRange(score, "the utility");
    }
    return score;
  }

  public int scoreWithoutMoves(Frame node) {
    int score = policy.scoreWithoutMoves(position, node);
    return Score.checked(score, "the policy's scoreWithoutMoves");
  }

  /** Sets the node's static score, asking the utility only if the table has not kept its answer. */
  void evaluate(Frame node) {
    if (node.threatened) {
      node.staticScore = Score.UNKNOWN;
      return;
    }
    int correction = selective ? corrections.of(position, lastMoves(node)) : 0;
    node.estimate = node.tableEstimate != Score.UNKNOWN ? node.tableEstimate : utilityAt(node.ply);
    node.staticScore =
        selective ? CorrectionHistory.apply(correction, node.estimate) : node.estimate;
  }

  /** A number for the two moves that led to a node, or {@link CorrectionHistory#NO_MOVES}. */
  int lastMoves(Frame node) {
    boolean known = wideHistory && node.ply >= 2 && nodes[node.ply - 1].depth > 0;
    return known
        ? History.context(nodes[node.ply - 2].historyKey, 0) + nodes[node.ply - 1].historyKey + 1
        : CorrectionHistory.NO_MOVES;
  }

  /** The static score, or the table's score where its bound shows the static one to be wrong. */
  int bestGuess(Frame node) {
    int neededBound = node.tableScore > node.staticScore ? Entry.LOWER : Entry.UPPER;
    boolean better = selective && (node.tableBound & neededBound) != 0;
    return better && !Score.isDecisive(node.tableScore) ? node.tableScore : node.staticScore;
  }
}
