package dev.plywood.mouse.rules;

import com.google.common.primitives.Ints;
import dev.plywood.search.ChancePosition;
import java.util.Arrays;

/**
 * The game as a search sees it: the mouse moves, then each cat, one ply each. The cats are one
 * side. To minimax they choose their steps; to expectimax they step with their real odds.
 */
public final class Chase implements ChancePosition {
  /** The mouse's {@link #side()}. */
  public static final int MOUSE = 0;

  /** The {@link #side()} of every cat. */
  public static final int CATS = 1;

  /** A wandering cat draws {@code round(3r)}, so east and south come up twice as often. */
  private static final int FAVOURED = 1 << Direction.EAST | 1 << Direction.SOUTH;

  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final Maze maze;
  private final double smartness;
  private final int[] cats;
  private final int[] cheeses;
  private final short[] cheesesAt = new short[Grid.CELLS];
  private final int cheesesToLeave;

  /** Where the mouse stood, and the cheeses that were left, after each of its steps. */
  private int[] trail = new int[32];

  private int[] cheeseSets = new int[32];
  private int steps;

  /** 0 when the mouse is to move, and otherwise the number of the cat, from 1. */
  private int turn;

  private int catsOnMouse;
  private int impossibleSteps;

  private Chase(Scene scene, int cheesesToLeave) {
    this.cheesesToLeave = cheesesToLeave;
    maze = scene.maze();
    smartness = scene.smartness();
    cats = Ints.toArray(scene.cats());
    cheeses = Ints.toArray(scene.cheeses());
    for (int i = 0; i < cheeses.length; i++) {
      cheesesAt[cheeses[i]] |= (short) (1 << i);
    }
    trail[0] = scene.mouse();
    cheeseSets[0] = (1 << cheeses.length) - 1;
    catsOnMouse = countCatsOn(scene.mouse());
  }

  /** The whole game from this scene on. */
  public static Chase of(Scene scene) {
    return new Chase(scene, 0);
  }

  /** A shorter game, which the mouse wins by living through a round in which it eats. */
  public static Chase toNextCheese(Scene scene) {
    return new Chase(scene, Math.max(0, scene.cheeses().size() - 1));
  }

  public Maze maze() {
    return maze;
  }

  public int mouse() {
    return trail[steps];
  }

  /** Where the mouse's first step in this chase led, or its cell if it has made none. */
  public int firstStep() {
    return trail[Math.min(steps, 1)];
  }

  public int catCount() {
    return cats.length;
  }

  public int cat(int index) {
    return cats[index];
  }

  /** Where a cat ends this round, supposing that it is smart if it has yet to move. */
  public int catAfterRound(int index) {
    boolean waiting = turn > 0 && index >= turn - 1;
    return waiting ? maze.pursue(cats[index], trail[steps - 1]) : cats[index];
  }

  /** The cell of the scene's cheese with this index, eaten or not. */
  public int cheese(int index) {
    return cheeses[index];
  }

  /** A bit for each of the scene's cheeses that the mouse has not stepped on. */
  public int cheesesLeft() {
    return cheeseSets[steps];
  }

  /** Whether the mouse has stepped on any cheese in this chase. */
  public boolean hasEaten() {
    return cheeseSets[steps] != cheeseSets[0];
  }

  /** The mouse's steps since it ate each cheese in this chase, added up. */
  public int stepsSinceMeals() {
    int total = 0;
    for (int step = 1; step < steps; step++) {
      total += Integer.bitCount(cheeseSets[0] & ~cheeseSets[step]);
    }
    return total;
  }

  /** Whether the mouse has eaten all that it must. It still has to live through the round. */
  public boolean isFed() {
    return Integer.bitCount(cheeseSets[steps]) <= cheesesToLeave;
  }

  public boolean isCaught() {
    return catsOnMouse > 0;
  }

  /** Whether the real cats could have come here. At smartness 1 they never leave their rule. */
  public boolean isPossible() {
    return impossibleSteps == 0;
  }

  /** Turns a score for the mouse into one for the side to move, or back. */
  public int forMover(int score) {
    return turn == 0 ? score : -score;
  }

  @Override
  public int maxMoves() {
    return Direction.COUNT;
  }

  @Override
  public int moves(int[] buffer) {
    int count = 0;
    for (int open = isOver() ? 0 : maze.doors(mover()); open != 0; open &= open - 1) {
      buffer[count++] = Integer.numberOfTrailingZeros(open);
    }
    return count;
  }

  @Override
  public void make(int direction) {
    int cell = Grid.step(mover(), direction);
    if (turn == 0) {
      if (++steps == trail.length) {
        trail = Arrays.copyOf(trail, 2 * steps);
        cheeseSets = Arrays.copyOf(cheeseSets, 2 * steps);
      }
      trail[steps] = cell;
      cheeseSets[steps] = cheeseSets[steps - 1] & ~cheesesAt[cell];
      catsOnMouse = countCatsOn(cell);
    } else {
      impossibleSteps += isImpossible(direction) ? 1 : 0;
      cats[turn - 1] = cell;
      catsOnMouse = cell == mouse() ? 1 : 0;
    }
    turn = turn == cats.length ? 0 : turn + 1;
  }

  @Override
  public void unmake(int direction) {
    turn = turn == 0 ? cats.length : turn - 1;
    catsOnMouse = 0;
    if (turn == 0) {
      steps--;
    } else {
      cats[turn - 1] = Grid.step(cats[turn - 1], Direction.opposite(direction));
      impossibleSteps -= isImpossible(direction) ? 1 : 0;
    }
  }

  @Override
  public int side() {
    return turn == 0 ? MOUSE : CATS;
  }

  @Override
  public boolean isOver() {
    return isCaught() || (turn == 0 && isFed());
  }

  @Override
  public long key() {
    // In mid-round the cell that the mouse left matters too, since smart cats head for it.
    long key = mix(mix(mix(turn, mouse()), cheesesLeft()), turn == 0 ? 0 : trail[steps - 1]);
    // These two change no move, but a utility may score them.
    key = mix(mix(key, stepsSinceMeals()), isPossible() ? 0 : 1);
    for (int cat : cats) {
      key = mix(key, cat);
    }
    return key;
  }

  @Override
  public boolean isChance() {
    return turn != 0;
  }

  @Override
  public double probability(int direction) {
    int open = maze.doors(mover());
    int shares = Integer.bitCount(open) + Integer.bitCount(open & FAVOURED);
    double wandering = (1 - smartness) * (1 + (FAVOURED >> direction & 1)) / shares;
    return direction == smartStep() ? smartness + wandering : wandering;
  }

  @Override
  public String notation(int direction) {
    return Direction.name(direction);
  }

  /** The cell of the agent whose turn it is. */
  public int mover() {
    return turn == 0 ? mouse() : cats[turn - 1];
  }

  /** The direction that the smart rule gives the cat whose turn it is. */
  private int smartStep() {
    return maze.toward(mover(), trail[steps - 1]);
  }

  private boolean isImpossible(int direction) {
    return smartness == 1 && direction != smartStep();
  }

  private int countCatsOn(int cell) {
    int count = 0;
    for (int cat : cats) {
      count += cat == cell ? 1 : 0;
    }
    return count;
  }

  private static long mix(long key, int value) {
    long mixed = (key * MIX + value + 1) * MIX;
    return mixed ^ mixed >>> 32;
  }
}
