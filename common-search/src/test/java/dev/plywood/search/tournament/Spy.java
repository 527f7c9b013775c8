package dev.plywood.search.tournament;

import dev.plywood.search.Limits;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;
import dev.plywood.search.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A policy that notes every node that is visited, and can search one node of a {@link Tree} with a
 * chosen depth and window. A test overrides the one method that it is about.
 */
public class Spy implements Policy<Tree> {
  public static final int OPEN = Score.INFINITY;

  /** A node as the search entered it. */
  public record Visit(String path, int depth, int alpha, int beta, boolean expectsCutoff) {}

  public final List<Visit> visits = new ArrayList<>();
  public final Worker<Tree> worker;

  final BusyNodes busy = new BusyNodes(true);
  private final Tree tree;
  private final boolean selective;
  private final Set<Refinement> refinements;
  private final PrincipalVariationSearch<Tree> search;

  public Spy(Tree tree, boolean selective, Refinement... refinements) {
    this.tree = tree;
    this.selective = selective;
    this.refinements = Set.of(refinements);
    SearchControl control = new SearchControl(Limits.builder().build(), () -> 0);
    TranspositionTable table = new TranspositionTable(1);
    worker = new Worker<>(tree, Tree::score, new ThreadData<>(this), table, control, true);
    search = new PrincipalVariationSearch<>(worker, busy);
    // The tree's start is searched at ply 1, as if a root this deep had just made a move.
    worker.node(0).open(10, -OPEN, OPEN, false);
    worker.node(0).move = 0;
  }

  /** Searches the tree's start, and forgets the visits of any earlier search. */
  public final int search(int depth, int alpha, int beta, boolean expectsCutoff) {
    visits.clear();
    return search.search(1, depth, alpha, beta, expectsCutoff);
  }

  /** Searches with the window wide open, as on the principal variation. */
  final int searchOpen(int depth) {
    return search(depth, -OPEN, OPEN, false);
  }

  /** Searches with a null window, which asks only whether the score reaches beta. */
  public final int searchFor(int beta, int depth) {
    return search(depth, beta - 1, beta, false);
  }

  /** Puts an entry for the tree's start in the table. */
  final Spy knowing(int move, int score, int depth, int bound) {
    Frame node = new Frame(1);
    node.depth = depth;
    node.bestMove = move;
    worker.table.store(TranspositionTable.hash(tree.key()), tree, node, score, bound);
    return this;
  }

  /** What the table now holds for the tree's start. */
  final Frame entry() {
    Frame node = new Frame(1);
    worker.table.probe(TranspositionTable.hash(tree.key()), tree, node);
    return node;
  }

  /** The paths visited, in order. */
  public final List<String> paths() {
    return visits.stream().map(Visit::path).toList();
  }

  /** The visits one move below the start, in order, each as its path and depth: "2@3". */
  public final List<String> children() {
    return visits.stream()
        .filter(visit -> visit.path().length() == 1)
        .map(visit -> visit.path() + "@" + visit.depth())
        .toList();
  }

  @Override
  public int verdict(Tree position, Node node) {
    visits.add(
        new Visit(position.path(), node.depth(), node.alpha(), node.beta(), node.expectsCutoff()));
    return Score.UNKNOWN;
  }

  @Override
  public final boolean isSelective() {
    return selective;
  }

  @Override
  public final boolean uses(Refinement refinement) {
    return refinements.contains(refinement);
  }
}
