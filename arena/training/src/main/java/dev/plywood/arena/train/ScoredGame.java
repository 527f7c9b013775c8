package dev.plywood.arena.train;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.plywood.search.Position;
import java.util.function.IntConsumer;

/**
 * One game of self-play. As a line of text it is the seed, the outcome, and then each move and its
 * score.
 *
 * @param seed what gives its {@linkplain Trainee#opening opening}
 * @param outcome 1, 0 or -1 as side 0 won, drew or lost
 * @param scores what the search thought of each move, for the side that made it
 */
record ScoredGame(long seed, int outcome, ImmutableIntArray moves, ImmutableIntArray scores) {
  /** Throws {@link IllegalArgumentException}, with the line's number, if it is not a game. */
  static ScoredGame parse(String line, long number) {
    try {
      return parse(line.strip().split(" ", -1));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("line " + number + " is not a game: mend or delete it", e);
    }
  }

  private static ScoredGame parse(String[] words) {
    if (words.length % 2 != 0) {
      throw new IllegalArgumentException("a number is missing");
    }
    ImmutableIntArray.Builder moves = ImmutableIntArray.builder(words.length / 2 - 1);
    ImmutableIntArray.Builder scores = ImmutableIntArray.builder(words.length / 2 - 1);
    for (int i = 2; i < words.length; i += 2) {
      moves.add(Integer.parseInt(words[i]));
      scores.add(Integer.parseInt(words[i + 1]));
    }
    return new ScoredGame(
        Long.parseLong(words[0]), Integer.parseInt(words[1]), moves.build(), scores.build());
  }

  /**
   * Plays the moves on the game's opening, and names each ply just before its move is made.
   *
   * @throws IllegalArgumentException if a move is illegal
   */
  void replay(Position position, IntConsumer beforeMove) {
    int[] legal = new int[position.maxMoves()];
    for (int ply = 0; ply < moves.length(); ply++) {
      int count = position.moves(legal);
      int index = Ints.indexOf(legal, moves.get(ply));
      if (index < 0 || index >= count) {
        throw new IllegalArgumentException(
            "game " + seed + " has the illegal move " + moves.get(ply));
      }
      beforeMove.accept(ply);
      position.make(moves.get(ply));
    }
  }

  String format() {
    StringBuilder line = new StringBuilder().append(seed).append(' ').append(outcome);
    for (int i = 0; i < moves.length(); i++) {
      line.append(' ').append(moves.get(i)).append(' ').append(scores.get(i));
    }
    return line.toString();
  }
}
