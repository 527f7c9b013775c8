package dev.plywood.arena.assignment;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Reply;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Every line of play from a position to some depth, with the game's own scores. The side to move at
 * the root is MAX. Nodes are numbered in the order of a walk, the same in the judge and in the
 * sandbox.
 */
final class SearchTree {
  /** Who chooses at a node. */
  enum Kind {
    MAX,
    MIN,
    CHANCE,
    LEAF
  }

  /**
   * One position.
   *
   * @param id the number of the first node with the same key
   * @param move the move that leads to it
   * @param rewards what MAX has netted on the way
   * @param score a leaf's utility for MAX
   */
  record Node(
      int id,
      String move,
      double probability,
      int ply,
      Kind kind,
      int rewards,
      int score,
      List<Node> children) {
    Stream<Node> leaves() {
      return kind == Kind.LEAF ? Stream.of(this) : children.stream().flatMap(Node::leaves);
    }

    /** Its value for MAX, given each leaf's. */
    double value(ToDoubleFunction<Node> ofLeaf) {
      return switch (kind) {
        case LEAF -> ofLeaf.applyAsDouble(this);
        case CHANCE ->
            children.stream().mapToDouble(child -> child.probability * child.value(ofLeaf)).sum();
        case MAX -> children.stream().mapToDouble(child -> child.value(ofLeaf)).max().orElseThrow();
        case MIN -> children.stream().mapToDouble(child -> child.value(ofLeaf)).min().orElseThrow();
      };
    }
  }

  final List<Integer> moves;
  final List<String> notations;
  final int depth;
  final Node root;

  private final Map<Long, Integer> ids = new HashMap<>();
  private int size;

  /** The tree after these moves from the start. */
  <P extends Position> SearchTree(Game<P> game, List<Integer> moves, int depth) {
    this.moves = moves;
    this.depth = depth;
    P position = game.start();
    notations = Reply.notation(position, moves);
    moves.forEach(position::make);
    root = new Walk<>(game, position, position.side()).visit("", 1, 0, 0);
  }

  /** The {@link Node#id} of a position's key, or -1 if the tree does not hold it. */
  int idOf(long key) {
    return ids.getOrDefault(key, -1);
  }

  int size() {
    return size;
  }

  private final class Walk<P extends Position> {
    private final Game<P> game;
    private final P position;
    private final int maxSide;

    Walk(Game<P> game, P position, int maxSide) {
      this.game = game;
      this.position = position;
      this.maxSide = maxSide;
    }

    Node visit(String move, double probability, int ply, int rewards) {
      int id = ids.computeIfAbsent(position.key(), key -> size);
      size++;
      int sign = position.side() == maxSide ? 1 : -1;
      if (ply == depth || position.isOver()) {
        return new Node(
            id,
            move,
            probability,
            ply,
            Kind.LEAF,
            rewards,
            sign * game.score(position, ply),
            List.of());
      }
      boolean isChance = position instanceof ChancePosition dice && dice.isChance();
      List<Node> children = new ArrayList<>();
      for (int next : GameState.legalMoves(position)) {
        double odds = isChance ? ((ChancePosition) position).probability(next) : 1;
        String name = position.notation(next);
        int reward = sign * position.reward(next);
        position.make(next);
        children.add(visit(name, odds, ply + 1, rewards + reward));
        position.unmake(next);
      }
      return new Node(
          id,
          move,
          probability,
          ply,
          isChance ? Kind.CHANCE : sign > 0 ? Kind.MAX : Kind.MIN,
          rewards,
          0,
          children);
    }
  }
}
