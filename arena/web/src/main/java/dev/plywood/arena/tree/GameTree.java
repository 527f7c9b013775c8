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
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Unfolds a game into a tree that fits on a page, by keeping each position's most promising moves.
 * The side to move at the root is MAX.
 *
 * @param <P> the game's position
 */
public final class GameTree<P extends Position> {
  public static final int MAX_DEPTH = 8;
  public static final int MAX_WIDTH = 40;

  private static final int MAX_DENOMINATOR = 100;

  private final ArenaGame game;
  private final TreeHints hints;
  private final Game<P> analysis;
  private final P position;
  private final int maxSide;
  private final int depth;
  private final int width;
  private final BooleanSupplier stop;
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
    Tree tree = unfold("", Value.NONE, 0, 0);
    List<String> notes = new ArrayList<>(List.of(hints.scale(tree.mover())));
    if (isDecided) {
      notes.add("W3 is a win for MAX 3 moves below the root, and L3 a loss.");
    }
    if (isDecided && tree.hasChance()) {
      notes.add("In an average, a win counts as " + Score.winAt(0) + " less its distance.");
    }
    if (isNarrowed) {
      notes.add(
          "To fit, each position keeps only its most promising moves, "
              + width
              + " at most. The values are those of this narrowed tree.");
    }
    return new Problem(tree, notes);
  }

  /** The tree below the current position, where MAX has netted {@code rewards} since the root. */
  private Tree unfold(String label, Value probability, int ply, int rewards) {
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
    boolean isChance = hints.isChance(position);
    List<Tree> children = new ArrayList<>();
    for (int move : isChance ? outcomes() : promisingMoves()) {
      String name = position.notation(move);
      Value odds = isChance ? written(probability(move)) : Value.NONE;
      int reward = sign * position.reward(move);
      position.make(move);
      children.add(unfold(name, odds, ply + 1, rewards + reward));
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

  /** The moves with the highest priorities, in the game's own order. */
  private int[] promisingMoves() {
    int[] moves = hints.candidates(position);
    isNarrowed |= Math.min(moves.length, width) < GameState.legalMoves(position).length;
    int[] priorities = Arrays.stream(moves).map(this::priority).toArray();
    return IntStream.range(0, moves.length)
        .boxed()
        .sorted(Comparator.comparingInt(place -> -priorities[place]))
        .limit(width)
        .sorted()
        .mapToInt(place -> moves[place])
        .toArray();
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
