package dev.plywood.search.contract;

import dev.plywood.search.Contract;
import dev.plywood.search.Position;
import dev.plywood.search.Utility;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;

/**
 * The part of {@link Contract} that tests whether equal keys mean equal futures. It looks for
 * transpositions and compares what the mover can do and get in each. The sides and the moves
 * themselves may differ, because swapped colours and mirror images may rightly share a key.
 */
public final class KeyCheck<P extends Position> {
  /** The positions that one exploration visits, and again those that it may look ahead to. */
  private static final int EFFORT = 300;

  /** Following only a few moves goes deep enough for a piece to lose a tempo in a large game. */
  private static final int NARROW = 3;

  private static final int MAX_WITNESSES = 200_000;

  private final Utility<? super P> utility;

  private final Map<Long, Witness<P>> witnesses = new HashMap<>();
  private int lookAhead;

  /** The first two positions that had one key and different estimates, if any have. */
  private List<Witness<P>> unequalEstimates = List.of();

  /** Whether any two such positions also had different moves. */
  private boolean hasMirrorImages;

  /** A position that was seen with some key. */
  private record Witness<P extends Position>(
      Playthrough<P> game, Line line, int side, int moveCount, boolean chance, int score) {
    String summary() {
      return moveCount == 0
          ? "a final score of " + score
          : moveCount + (chance ? " chance" : " legal") + (moveCount == 1 ? " move" : " moves");
    }

    <T> T revisit(Function<Playthrough<P>, T> question) {
      Line resume = game.line();
      game.goTo(line);
      T answer = question.apply(game);
      game.goTo(resume);
      return answer;
    }
  }

  public KeyCheck(Utility<? super P> utility) {
    this.utility = utility;
  }

  /** Tests each position of the game that has just been played. */
  public void checkGame(Playthrough<P> game) {
    lookAhead = EFFORT;
    visit(game);
    while (game.line() != Line.START) {
      game.unmake();
      visit(game);
    }
  }

  /** Tests the positions that follow this one. */
  public void explore(Playthrough<P> game) {
    explore(game, Integer.MAX_VALUE);
    explore(game, NARROW);
  }

  /** Tests that equal keys have had equal estimates, which is not asked of mirror images. */
  public void checkEstimates() {
    if (!unequalEstimates.isEmpty() && !hasMirrorImages) {
      Witness<P> first = unequalEstimates.get(0);
      Witness<P> second = unequalEstimates.get(1);
      second.game.check(
          second.line,
          () -> requireEqual(first, second, witness -> "an estimate of " + witness.score));
    }
  }

  /** Breadth first, through the first {@code width} moves of each position. */
  private void explore(Playthrough<P> game, int width) {
    Line root = game.line();
    Queue<Line> frontier = new ArrayDeque<>(List.of(root));
    Set<Long> reached = new HashSet<>();
    lookAhead = EFFORT;
    for (int visits = 0; visits < EFFORT && !frontier.isEmpty(); ) {
      game.goTo(frontier.remove());
      int[] moves = game.moves();
      for (int i = 0; i < Math.min(width, moves.length); i++, visits++) {
        game.make(moves[i]);
        visit(game);
        if (reached.add(game.position.key())) {
          frontier.add(game.line());
        }
        game.unmake();
      }
    }
    game.goTo(root);
  }

  private void visit(Playthrough<P> game) {
    P position = game.position;
    Witness<P> here =
        new Witness<>(
            game,
            game.line(),
            position.side(),
            game.moves().length,
            game.isChance(),
            utility.score(position, 0));
    Witness<P> first = witnesses.get(position.key());
    if (first != null) {
      compare(first, here);
    } else if (witnesses.size() < MAX_WITNESSES) {
      witnesses.put(position.key(), here);
    }
  }

  private void compare(Witness<P> first, Witness<P> second) {
    requireEqual(first, second, Witness::summary);
    if (lookAhead > 0) {
      lookAhead -= 2 * first.moveCount;
      requireEqual(first, second, witness -> witness.revisit(this::outlook));
    }
    if (first.score != second.score && !hasMirrorImages) {
      hasMirrorImages =
          !first.revisit(Playthrough::notations).equals(second.revisit(Playthrough::notations));
      unequalEstimates = unequalEstimates.isEmpty() ? List.of(first, second) : unequalEstimates;
    }
  }

  /** For each move, what it earns for certain and how many moves follow it, in sorted order. */
  private String outlook(Playthrough<P> game) {
    P position = game.position;
    int side = position.side();
    List<Integer> gains = new ArrayList<>();
    List<Integer> replies = new ArrayList<>();
    for (int move : game.moves()) {
      int reward = position.reward(move);
      game.make(move);
      int future = position.isOver() ? utility.score(position, 1) : 0;
      gains.add(position.side() == side ? reward + future : reward - future);
      replies.add(game.moves().length);
      game.unmake();
    }
    Collections.sort(gains);
    Collections.sort(replies);
    return "moves that score " + gains + " at once and leave " + replies + " moves";
  }

  private void requireEqual(
      Witness<P> first, Witness<P> second, Function<Witness<P>, String> description) {
    String expected = description.apply(first);
    String actual = description.apply(second);
    if (!actual.equals(expected)) {
      throw new Fault(
          "different positions share a key(): one has "
              + expected
              + ", after the moves "
              + first.line
              + "; the other has "
              + actual,
          first.side == second.side
              ? "key() leaves out some state that the rules or the utility use, or its hash is weak"
              : "key() leaves out the side to move, which differs here, or some other state");
    }
  }
}
