package dev.plywood.search;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What one thread searches with: its own position, policy and stack, and the shared table. */
final class Worker<P extends Position> {
  /** Extensions and quiescence reach beyond the depth asked for, but not beyond this. */
  static final int MAX_PLY = 240;

  final P position;
  final Utility<? super P> utility;
  final Policy<P> policy;
  final TranspositionTable table;
  final Budget.Meter meter;
  final boolean selective;
  final Corrections<P> corrections;

  private final Set<Refinement> refinements = EnumSet.noneOf(Refinement.class);
  private final History history;
  private final Node[] nodes = new Node[MAX_PLY + 2];
  private final List<MovePicker<P>> pickers = new ArrayList<>();

  /** The best line found from each ply. */
  private final int[][] lines = new int[MAX_PLY + 2][];

  private final int[] lineLengths = new int[MAX_PLY + 2];

  /** What a thread keeps from one search to the next. */
  record Mind<P extends Position>(Policy<P> policy, History history, Corrections<P> corrections) {
    Mind(Policy<P> policy) {
      this(policy, new History(), new Corrections<>(policy));
    }

    void clear() {
      history.clear();
      corrections.clear();
    }
  }

  Worker(
      P position,
      Utility<? super P> utility,
      Mind<P> mind,
      boolean selective,
      TranspositionTable table,
      Budget.Meter meter) {
    this.position = position;
    this.utility = utility;
    policy = mind.policy();
    history = mind.history();
    corrections = mind.corrections();
    this.table = table;
    this.meter = meter;
    this.selective = selective;
    for (Refinement refinement : Refinement.values()) {
      if (selective && policy.uses(refinement)) {
        refinements.add(refinement);
      }
    }
    for (int ply = 0; ply < nodes.length; ply++) {
      nodes[ply] = new Node(ply);
    }
  }

  boolean uses(Refinement refinement) {
    return refinements.contains(refinement);
  }

  Node node(int ply) {
    return nodes[ply];
  }

  /** Buffers are made when a ply is first reached, since most searches use few of them. */
  MovePicker<P> picker(int ply) {
    while (pickers.size() <= ply) {
      lines[pickers.size()] = new int[MAX_PLY + 1 - pickers.size()];
      pickers.add(new MovePicker<>(this, history, nodes[pickers.size()]));
    }
    return pickers.get(ply);
  }

  /** The node's picker, set to give its first move. */
  MovePicker<P> startMoves(Node node) {
    int ply = node.ply;
    MovePicker<P> picker = picker(ply);
    picker.start(
        ply >= 1 ? nodes[ply - 1].historyKey : -1, ply >= 2 ? nodes[ply - 2].historyKey : -1);
    return picker;
  }

  /**
   * Opens a node and returns its score if that needs no search: the game is over, the policy knows
   * the outcome, or the table does. Otherwise returns {@link Score#UNKNOWN}.
   */
  int resolve(Node node, long hash) {
    if (position.isOver() || node.ply >= MAX_PLY) {
      return utility.score(position, node.ply);
    }
    // No win here can be as near as one already found, or no loss as early.
    if (node.alpha >= Score.winAt(node.ply + 1) || node.beta <= Score.lossAt(node.ply + 1)) {
      return node.alpha > 0 ? Score.winAt(node.ply + 1) : Score.lossAt(node.ply + 1);
    }
    node.follow(nodes[node.ply - 1]);
    int verdict = policy.verdict(position, node);
    if (verdict != Score.UNKNOWN) {
      return verdict;
    }
    if (!selective && node.depth <= 0) {
      // An exact search stores nothing past the horizon, so it need not wait for the table there.
      node.missTable();
      return Score.UNKNOWN;
    }
    table.probe(hash, position, node);
    // The principal variation is always searched, so that the line stays whole.
    return !node.principal && tableSettles(node) ? node.tableScore : Score.UNKNOWN;
  }

  /** A deeper result is usually a better one, but it is not the value that Minimax would give. */
  boolean tableSettles(Node node) {
    int depth = Math.max(0, node.depth);
    return (selective ? node.tableDepth >= depth : node.tableDepth == depth)
        && Entry.settles(node.tableBound, node.tableScore, node.alpha, node.beta);
  }

  /** Sets the node's static score, from the table if it is there. */
  void estimate(Node node) {
    if (node.threatened) {
      node.estimate = Score.UNKNOWN;
      node.staticScore = Score.UNKNOWN;
      return;
    }
    int correction = selective ? corrections.of(position) : 0;
    boolean known = node.tableEstimate != Score.UNKNOWN;
    node.estimate = known ? node.tableEstimate : utility.score(position, node.ply);
    node.staticScore = Corrections.apply(correction, node.estimate);
  }

  /** The static score, or the table's where that is a bound on the far side of it. */
  int bestGuess(Node node) {
    int side = node.tableScore > node.staticScore ? Entry.LOWER : Entry.UPPER;
    boolean better = selective && (node.tableBound & side) != 0;
    return better && !Score.isDecisive(node.tableScore) ? node.tableScore : node.staticScore;
  }

  void clearLine(int ply) {
    lineLengths[ply] = 0;
  }

  /** The best line from this ply is now {@code move}, then the line just found below it. */
  void extendLine(int ply, int move) {
    int below = lineLengths[ply + 1];
    lines[ply][0] = move;
    if (below > 0) {
      System.arraycopy(lines[ply + 1], 0, lines[ply], 1, below);
    }
    lineLengths[ply] = below + 1;
  }

  /** A root move followed by the line just found below it. */
  List<Integer> lineAfter(int move) {
    List<Integer> line = new ArrayList<>();
    line.add(move);
    for (int i = 0; i < lineLengths[1]; i++) {
      line.add(lines[1][i]);
    }
    return line;
  }
}
