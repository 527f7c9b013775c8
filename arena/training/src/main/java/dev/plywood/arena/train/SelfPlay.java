package dev.plywood.arena.train;

import com.google.common.primitives.ImmutableIntArray;
import dev.plywood.arena.train.Trainee.Searcher;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.util.SplittableRandom;

/** Plays games in this process at a fixed number of nodes a move, so that each is reproducible. */
final class SelfPlay<P extends Position> {
  /** A game is called once this many plies in a row agree that the same side has won. */
  private static final int AGREEING_PLIES = 4;

  /** One game in this many is played out, so that won positions are learned too. */
  private static final int PLAYED_OUT = 8;

  /** Badly trained weights may find no opening fair. */
  private static final int MAX_REDRAWS = 100;

  private final Trainee<P> trainee;
  private final Searcher<P> judge;
  private final long seed;

  /** Games from openings that {@code judge} finds fair. */
  SelfPlay(Trainee<P> trainee, long seed, Searcher<P> judge) {
    this.trainee = trainee;
    this.judge = judge;
    // Mixed, so that runs with neighbouring seeds share no openings.
    this.seed = new SplittableRandom(seed).nextLong();
  }

  /** A player with its allowance for each move. */
  record Contender<P>(Searcher<P> player, int nodes) {}

  /** Plays the run's opening of this number, with the seats of side 0 and side 1. */
  ScoredGame play(int opening, Contender<P> first, Contender<P> second) {
    long openingSeed = fairSeed(seed + opening);
    P position = trainee.opening(openingSeed);
    first.player().newGame().run();
    if (!second.equals(first)) {
      second.player().newGame().run();
    }
    ImmutableIntArray.Builder moves = ImmutableIntArray.builder();
    ImmutableIntArray.Builder scores = ImmutableIntArray.builder();
    int patience = opening % PLAYED_OUT == 0 ? Integer.MAX_VALUE : AGREEING_PLIES;
    int streak = 0;
    while (!position.isOver() && !trainee.isDrawn(position) && Math.abs(streak) < patience) {
      Contender<P> seat = position.side() == 0 ? first : second;
      Limits limits = Limits.builder().nodes(seat.nodes()).build();
      Result result = seat.player().search().apply(position, limits);
      moves.add(result.move());
      scores.add(result.score());
      int leader = Integer.signum(forSideZero(position, result.score()) / trainee.resignScore());
      streak = Integer.signum(streak) == leader ? streak + leader : leader;
      position.make(result.move());
    }
    int outcome = Math.abs(streak) >= AGREEING_PLIES ? Integer.signum(streak) : 0;
    if (position.isOver()) {
      // A search of a finished game gives its exact score.
      Result end = judge.search().apply(position, Limits.builder().build());
      outcome = Integer.signum(forSideZero(position, end.score()));
    }
    return new ScoredGame(openingSeed, outcome, moves.build(), scores.build());
  }

  private long fairSeed(long first) {
    SplittableRandom others = new SplittableRandom(first);
    long candidate = first;
    judge.newGame().run();
    for (int i = 0; i < MAX_REDRAWS && !trainee.isFair(trainee.opening(candidate), judge); i++) {
      candidate = others.nextLong();
    }
    return candidate;
  }

  private static int forSideZero(Position position, int score) {
    return position.side() == 0 ? score : -score;
  }
}
