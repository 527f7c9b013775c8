package dev.plywood.arena.tree;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.DoubleMath;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Unfolds a game into a tree that fits on a page, by keeping each position's most promising moves.
 * The best move is always among them, so each node has the value that it has in the whole tree. The
 * side to move at the root is MAX.
 *
 * @param <P> the game's position
 */
public final class GameTree<P extends Position> {
  public static final int MAX_DEPTH = 8;
  public static final int MAX_WIDTH = 40;

  private static final int MAX_DENOMINATOR = 100;

  /** The nodes that each level of the tree may spend on finding its best moves. */
  private static final long NODES_A_LEVEL = 300_000;

  private final ArenaGame game;
  private final TreeHints hints;
  private final Game<P> analysis;
  private final P position;
  private final int maxSide;
  private final int depth;
  private final int width;
  private final BooleanSupplier stop;
  private final FullWidthSearch fullWidth;
  private int nodes;
  private boolean isNarrowed;
  private boolean isDecided;

  private GameTree(ArenaGame game, Game<P> analysis, int depth, int width, BooleanSupplier stop) {
    this.game = game;
    this.analysis = analysis;
    this.depth = depth;
    this.width = width;
    this.stop = stop;
    hints = game.capability(TreeHints.class).orElse(new TreeHints() {});
    position = analysis.start();
    maxSide = position.side();
    fullWidth = new FullWidthSearch(position, analysis, hints.hasChance(position), stop);
  }

  /**
   * The tree of the {@code width} most promising moves at each node, {@code depth} moves deep.
   *
   * @throws IllegalArgumentException if the game is over, the tree is too large, or {@code stop}
   *     turns true
   */
  public static Problem of(GameState state, int depth, int width, BooleanSupplier stop) {
    checkArgument(depth >= 1 && depth <= MAX_DEPTH, "the depth must be from 1 to %s", MAX_DEPTH);
    checkArgument(width >= 1 && width <= MAX_WIDTH, "the width must be from 1 to %s", MAX_WIDTH);
    checkArgument(!state.position().isOver(), "the game is over, so there is nothing to search");
    return new GameTree<>(state.game(), state.game().analysis(state), depth, width, stop).problem();
  }

  private Problem problem() {
    Tree tree = unfold("", Value.NONE, 0, 0, NODES_A_LEVEL);
    List<String> notes = new ArrayList<>(List.of(hints.scale(tree.mover())));
    if (isDecided) {
      notes.add("W3 is a win for MAX 3 moves below the root, and L3 a loss.");
    }
    if (isDecided && tree.hasChance()) {
      notes.add("In an average, a win counts as " + Score.winAt(0) + " less its distance.");
    }
    if (!isNarrowed) {
      return new Problem(tree, notes, "");
    }
    String caveat = "narrowed to " + width + (width == 1 ? " move" : " moves") + " a position";
    if (fullWidth.ranOut()) {
      notes.add("The whole tree is too large to search, so its value may differ from this one's.");
      return new Problem(tree, notes, caveat + ", perhaps without the best");
    }
    notes.add("Each position keeps its best move, so the whole tree has the same value.");
    return new Problem(tree, notes, caveat);
  }

  /**
   * The tree below the current position.
   *
   * @param rewards what MAX has netted since the root
   * @param budget this node's share of {@link #NODES_A_LEVEL}
   */
  private Tree unfold(String label, Value probability, int ply, int rewards, long budget) {
    checkArgument(
        ++nodes <= Tree.MAX_NODES,
        "the tree has over %s nodes: lower the depth or the width",
        Tree.MAX_NODES);
    checkArgument(!stop.getAsBoolean(), "the search took too long: lower the depth or the width");
    int sign = position.side() == maxSide ? 1 : -1;
    String mover = hints.sideName(game, position.side());
    if (ply == depth || position.isOver()) {
      int score = rewards + sign * analysis.score(position, ply);
      isDecided |= Score.isDecisive(score);
      return new Tree(label, Kind.LEAF, mover, probability, Value.ofScore(score), List.of());
    }
    boolean isChance = hints.hasChance(position) && ((ChancePosition) position).isChance();
    int[] moves = isChance ? outcomes() : keptMoves(depth - ply, budget);
    List<Tree> children = new ArrayList<>();
    for (int move : moves) {
      String name = position.notation(move);
      Value odds = isChance ? written(probability(move)) : Value.NONE;
      int reward = sign * position.reward(move);
      position.make(move);
      children.add(unfold(name, odds, ply + 1, rewards + reward, 1 + budget / moves.length));
      position.unmake(move);
    }
    Kind kind = isChance ? Kind.CHANCE : sign > 0 ? Kind.MAX : Kind.MIN;
    return new Tree(label, kind, mover, probability, Value.NONE, children);
  }

  /** Chance keeps all its outcomes, since an average needs them all. */
  private int[] outcomes() {
    return Arrays.stream(GameState.legalMoves(position))
        .filter(move -> probability(move) > 0)
        .toArray();
  }

  private double probability(int move) {
    return ((ChancePosition) position).probability(move);
  }

  /** As a fraction such as 1/6, where it is one. */
  private static Value written(double probability) {
    for (int bottom = 2; bottom <= MAX_DENOMINATOR; bottom++) {
      int top = (int) Math.round(probability * bottom);
      if (top > 0 && top < bottom && DoubleMath.fuzzyEquals(probability * bottom, top, 1e-9)) {
        return Value.fraction(BigDecimal.valueOf(top), BigDecimal.valueOf(bottom));
      }
    }
    return Value.rounded(BigDecimal.valueOf(probability));
  }

  /** The best move and the most promising of the others, in the game's own order. */
  private int[] keptMoves(int pliesLeft, long budget) {
    int[] legal = GameState.legalMoves(position);
    Map<Integer, Integer> priorities = new LinkedHashMap<>();
    for (int move : hints.candidates(position)) {
      priorities.put(move, priority(move));
    }
    List<Integer> promising =
        priorities.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(width)
            .map(Map.Entry::getKey)
            .toList();
    if (promising.size() == legal.length) {
      return legal;
    }
    isNarrowed = true;
    IntStream better = fullWidth.betterThan(promising, pliesLeft, budget).stream();
    List<Integer> kept = Stream.concat(better.boxed(), promising.stream()).limit(width).toList();
    return Arrays.stream(legal).filter(kept::contains).toArray();
  }

  private int priority(int move) {
    int side = position.side();
    int reward = position.reward(move);
    position.make(move);
    int future = (position.side() == side ? 1 : -1) * analysis.score(position, 1);
    position.unmake(move);
    return hints.priority(position, move, reward + future);
  }
}
