package dev.plywood.search.support;

import dev.plywood.search.MonteCarloTreeSearch;
import dev.plywood.search.Score;
import java.util.ArrayList;
import java.util.List;

/**
 * A move in the tree of a {@link MonteCarloTreeSearch}, and what playouts have shown about it.
 * Values are for the side that plays the move, and include its reward.
 *
 * <p>A proven move is never played out again. Its exact value counts in {@link #backUp} instead.
 */
public final class MonteCarloNode {

  public final int move;
  final double probability;

  /** The moves that follow, once the node has been expanded. */
  public List<MonteCarloNode> children = List.of();

  /** Whether chance picks among the children. */
  public boolean chance;

  public long visits;
  public boolean proven;
  private double mean;

  public MonteCarloNode(int move, double probability) {
    this.move = move;
    this.probability = probability;
  }

  /** The exact value if it is proven, or else the average, which never passes for a proof. */
  public double value() {
    return proven ? mean : asEstimate(mean);
  }

  /** Counts a playout. An exact outcome replaces all that came before. */
  public void record(double outcome, boolean exact) {
    visits++;
    proven = exact;
    mean = exact ? outcome : mean + (outcome - mean) / visits;
  }

  /** UCT: an untried child, or else the unproven one with the highest upper confidence bound. */
  public MonteCarloNode select(double exploration) {
    double weight = exploration * Math.sqrt(Math.log((double) visits));
    MonteCarloNode choice = this;
    double highest = Double.NEGATIVE_INFINITY;
    for (MonteCarloNode child : children) {
      if (child.visits == 0) {
        return child;
      }
      double bound = child.mean + weight / Math.sqrt((double) child.visits);
      if (!child.proven && bound > highest) {
        choice = child;
        highest = bound;
      }
    }
    return choice;
  }

  /** An unproven child, in proportion to its probability, given a {@code roll} from 0 to 1. */
  public MonteCarloNode sample(double roll) {
    double rest = roll * unprovenProbability();
    MonteCarloNode choice = this;
    for (MonteCarloNode child : children) {
      if (!child.proven && rest >= 0) {
        choice = child;
        rest -= child.probability;
      }
    }
    return choice;
  }

  /** Whether the children's exact values decide this node: all are known, or one is a sure win. */
  public boolean isDecided() {
    boolean allProven = !children.isEmpty();
    for (MonteCarloNode child : children) {
      if (!chance && child.value() > Score.MAX_ESTIMATE) {
        return true;
      }
      allProven &= child.proven;
    }
    return allProven;
  }

  /**
   * What a playout's outcome is worth to the side that picks among the children, given those that
   * are proven. It is exact once they {@linkplain #isDecided decide} the node.
   */
  public double backUp(double outcome) {
    if (chance) {
      return expectation(outcome);
    }
    // A playout says nothing about this node if a move that is known to be better would be chosen.
    MonteCarloNode best = best();
    return best.proven ? best.value() : outcome;
  }

  /** The child to play: the most visited unproven one, unless a proven one is at least as good. */
  public MonteCarloNode best() {
    MonteCarloNode best = children.get(0);
    for (MonteCarloNode child : children) {
      best = !child.proven && (best.proven || child.isMoreTrustedThan(best)) ? child : best;
    }
    for (MonteCarloNode child : children) {
      best = child.proven && child.mean >= best.value() ? child : best;
    }
    return best;
  }

  /** How many nodes lie below this one. */
  public int descendants() {
    int count = children.size();
    for (MonteCarloNode child : children) {
      count += child.descendants();
    }
    return count;
  }

  /** The best moves from here, as far as the tree goes or until chance moves. */
  public List<Integer> principalVariation() {
    List<Integer> line = new ArrayList<>();
    MonteCarloNode node = this;
    do {
      node = node.best();
      line.add(node.move);
    } while (!node.children.isEmpty() && !node.chance);
    return line;
  }

  /** The proven children count in full, and the played one stands in for all the others. */
  private double expectation(double outcome) {
    double sum = unprovenProbability() * outcome;
    boolean allWin = true;
    boolean allLose = true;
    for (MonteCarloNode child : children) {
      sum += child.proven ? child.probability * child.mean : 0;
      allWin &= child.value() > Score.MAX_ESTIMATE;
      allLose &= child.value() < -Score.MAX_ESTIMATE;
    }
    // A win that is very likely must not pass for a sure one.
    return allWin || allLose ? sum : asEstimate(sum);
  }

  private boolean isMoreTrustedThan(MonteCarloNode other) {
    return visits > other.visits || (visits == other.visits && mean > other.mean);
  }

  private double unprovenProbability() {
    double sum = 0;
    for (MonteCarloNode child : children) {
      sum += child.proven ? 0 : child.probability;
    }
    return sum;
  }

  private static double asEstimate(double value) {
    return Math.max(-Score.MAX_ESTIMATE, Math.min(value, Score.MAX_ESTIMATE));
  }
}
