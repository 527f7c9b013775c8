package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Score;

/**
 * Looks for a victory by continuous threats (VCT): every move of the attacker is a threat, and
 * every defence is answered. A win that it finds is certain.
 *
 * <p>It is a depth-first proof-number search. Each position has an estimate of the work left to
 * prove that its mover gets its way, and one to disprove it, and the search always goes where the
 * least is left. The attacker's unlikely moves cost extra. The work is kept, so a later call goes
 * on where an earlier one stopped.
 */
public final class ThreatSolver {
  private static final int IMPOSSIBLE = 1 << 28;

  /** The work that a position counts for until it is looked at. */
  private static final int UNSEEN = 8;

  /** What an attacking move costs for each factor of e by which it is less likely than the best. */
  private static final int COST_PER_SURPRISE = 80;

  /** What a quiet one costs on top of that. */
  private static final int COST_OF_QUIET_MOVE = 128;

  /** A move is followed until it is this many percent worse than the next, to save switching. */
  private static final int PATIENCE = 50;

  /** Tells a position in which light attacks from the same one in which dark does. */
  private static final long LIGHT_ATTACKS = 0x9E3779B97F4A7C15L;

  /** Finding the defences to a quiet threat is slow, so it counts as trying this many moves. */
  private static final int MOVES_PER_QUIET_THREAT = 32;

  private final boolean triesQuietThreats;
  private final FourSolver fours = new FourSolver();
  private final ProofGraph graph = new ProofGraph();
  private final Candidates candidates = new Candidates();
  private final int[] points = new int[Board.POINTS];
  private final int[] logits = new int[Board.POINTS];
  private int attacker;
  private int budget;

  /** The work left for the second best move of the node last updated. */
  private int runnerUp;

  private ThreatSolver(boolean triesQuietThreats) {
    this.triesQuietThreats = triesQuietThreats;
  }

  /** A solver whose threats are fours and open threes. Their defences are few and quickly found. */
  public static ThreatSolver ofThreesAndFours() {
    return new ThreatSolver(false);
  }

  /** A slower one, for which a threat is any move after which continuous fours would win. */
  public static ThreatSolver withQuietThreats() {
    return new ThreatSolver(true);
  }

  /** Forgets all positions, as it must before a board of another size. */
  public void clear() {
    graph.clear();
  }

  /**
   * In how many plies the mover wins by threats, or 0 if no win is found within this many further
   * moves tried. The win need not be the shortest.
   */
  public int solve(SearchBoard board, int moves) {
    attacker = board.side();
    budget = moves;
    if (graph.isFull()) {
      graph.clear();
    }
    int root = nodeOf(board);
    search(board, root, IMPOSSIBLE, IMPOSSIBLE);
    return graph.proof(root) == 0 ? graph.plies(root) : 0;
  }

  /** In how many plies the mover is already known to lose by threats, or else 0. */
  public int knownLoss(SearchBoard board) {
    int node = graph.find(key(board, 1 - board.side()));
    return node != ProofGraph.NONE && graph.disproof(node) == 0 ? graph.plies(node) : 0;
  }

  private void search(SearchBoard board, int node, int proofLimit, int disproofLimit) {
    boolean attacking = board.side() == attacker;
    while (graph.firstEdge(node) < graph.end(node)) {
      int edge = update(node, attacking);
      int proof = graph.proof(node);
      int disproof = graph.disproof(node);
      if (proof >= proofLimit || disproof >= disproofLimit || budget <= 0 || graph.isFull()) {
        return;
      }
      budget--;
      int limit = (int) Math.min(proofLimit, runnerUp * (100L + PATIENCE) / 100 + 1);
      int childProofLimit = disproofLimit - disproof + childProof(edge);
      board.make(graph.move(edge));
      if (graph.child(edge) == ProofGraph.NONE) {
        graph.link(edge, nodeOf(board));
      }
      search(board, graph.child(edge), childProofLimit, limit - graph.cost(edge));
      graph.remember(key(board, attacker), graph.child(edge));
      board.unmake(graph.move(edge));
    }
  }

  /**
   * Works out a node's numbers from its children's, and returns the most promising edge. The mover
   * needs one move to succeed, and its opponent needs them all to fail.
   */
  private int update(int node, boolean attacking) {
    int best = graph.firstEdge(node);
    int proof = IMPOSSIBLE;
    long disproof = 0;
    int plies = attacking ? Board.POINTS : graph.plies(node);
    runnerUp = IMPOSSIBLE;
    for (int edge = best; edge < graph.end(node); edge += ProofGraph.EDGE_SIZE) {
      int child = graph.child(edge);
      int work = child == ProofGraph.NONE ? UNSEEN : graph.disproof(child);
      if (work == (attacking ? 0 : IMPOSSIBLE)) {
        int length = 1 + graph.plies(child);
        plies = attacking ? Math.min(plies, length) : Math.max(plies, length);
      }
      work =
          work == 0 || work == IMPOSSIBLE
              ? work
              : Math.min(IMPOSSIBLE - 1, work + graph.cost(edge));
      runnerUp = Math.min(runnerUp, Math.max(proof, work));
      if (work < proof) {
        proof = work;
        best = edge;
      }
      disproof += childProof(edge);
    }
    // Transpositions are counted many times over, so a sum can grow without being impossible.
    graph.set(
        node, proof, proof == 0 ? IMPOSSIBLE : (int) Math.min(disproof, IMPOSSIBLE - 1), plies);
    return best;
  }

  private int childProof(int edge) {
    return graph.child(edge) == ProofGraph.NONE ? UNSEEN : graph.proof(graph.child(edge));
  }

  private int nodeOf(SearchBoard board) {
    long key = key(board, attacker);
    int node = graph.find(key);
    if (node == ProofGraph.NONE) {
      node = graph.addNode(key);
      expand(board, node);
    }
    return node;
  }

  /** Gives a new node its edges, or else its outcome. */
  private void expand(SearchBoard board, int node) {
    boolean attacking = board.side() == attacker;
    int verdict = verdict(board, attacking);
    if (verdict != Score.UNKNOWN) {
      settle(node, Score.isWin(verdict), Score.plyOf(verdict));
    } else if (board.isOver()) {
      settle(node, !attacking, 0);
    } else if (!attacking && !isThreatening(board.map)) {
      expandQuietThreat(board, node);
    } else {
      int weakest = triesQuietThreats ? Shape.OPEN_TWO : Shape.OPEN_THREE;
      int count =
          attacking
              ? candidates.threats(board, weakest, points)
              : candidates.generate(board, points);
      // These numbers remain if the node has no children: the mover has run out of threats, or of
      // defences.
      settle(node, false, Candidates.PLIES_WITHOUT_DEFENCE);
      addEdges(board, node, count, attacking);
    }
  }

  /** What the threats on the board prove, or else the attacker's continuous fours. */
  private int verdict(SearchBoard board, boolean attacking) {
    int verdict = board.verdict(0);
    if (verdict != Score.UNKNOWN || !attacking || board.map.has(1 - attacker, Threat.FIVE)) {
      return verdict;
    }
    int plies = fours.pliesToWin(board.map, attacker);
    return plies > 0 ? Score.winAt(plies) : Score.UNKNOWN;
  }

  /**
   * The attacker has neither a four nor an open three. If continuous fours would still win, every
   * point on the board is tried as a defence.
   */
  private void expandQuietThreat(SearchBoard board, int node) {
    ThreatMap map = board.map;
    if (!triesQuietThreats || fours.pliesToWin(map, attacker) == 0) {
      settle(node, true, 0);
      return;
    }
    budget -= MOVES_PER_QUIET_THREAT;
    int longest = 0;
    for (int i = 0, count = board.moves(points); i < count; i++) {
      map.place(points[i], 1 - attacker);
      int plies = map.has(1 - attacker, Threat.FIVE) ? 0 : fours.pliesToWin(map, attacker);
      map.remove(points[i], 1 - attacker);
      longest = Math.max(longest, plies);
      if (plies == 0) {
        graph.addEdge(node, points[i], 0);
      }
    }
    settle(node, false, 1 + longest);
  }

  private boolean isThreatening(ThreatMap map) {
    return map.has(attacker, Threat.FIVE) || map.has(attacker, Threat.OPEN_FOUR);
  }

  private void addEdges(SearchBoard board, int node, int count, boolean attacking) {
    boolean ranked = attacking && count > 1;
    int top = ranked ? board.logits(points, count, logits) : 0;
    for (int i = 0; i < count; i++) {
      int cost = ranked ? cost(board, points[i], top - logits[i]) : 0;
      graph.addEdge(node, points[i], Math.min(cost, Short.MAX_VALUE));
    }
  }

  private int cost(SearchBoard board, int move, int logitsBelowBest) {
    boolean quiet = !Shape.hasThreat(board.map.shapes(move, attacker));
    return logitsBelowBest * COST_PER_SURPRISE / MoveModel.UNIT + (quiet ? COST_OF_QUIET_MOVE : 0);
  }

  private void settle(int node, boolean moverSucceeds, int plies) {
    graph.set(node, moverSucceeds ? 0 : IMPOSSIBLE, moverSucceeds ? IMPOSSIBLE : 0, plies);
  }

  private static long key(SearchBoard board, int attacker) {
    return board.key() + attacker * LIGHT_ATTACKS;
  }
}
