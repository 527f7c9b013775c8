package dev.plywood.arena.train;

import com.google.common.primitives.ImmutableIntArray;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.train.Trainee.Searcher;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.util.List;
import java.util.Optional;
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

    first.player().newGame().run();
    if (!second.equals(first)) {
      second.player().newGame().run();
    }
    Scoresheet sheet =
        new Scoresheet(opening % PLAYED_OUT == 0 ? Integer.MAX_VALUE : AGREEING_PLIES);
    List<Seat> seats = List.of(sheet.seat(first), sheet.seat(second));
    GameRecord played =
        new Referee(trainee.start(openingSeed), seats).adjudicatedBy(sheet::adjudicate).play("");
    int outcome = played.verdict().outcome().signFor(0);
    return new ScoredGame(openingSeed, outcome, sheet.moves.build(), sheet.scores.build());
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

  /** One game's moves and scores, which also decide when it is called. */
  private final class Scoresheet {
    private final ImmutableIntArray.Builder moves = ImmutableIntArray.builder();
    private final ImmutableIntArray.Builder scores = ImmutableIntArray.builder();
    private final int patience;

    /** How many plies in a row have found side 0 winning, or, if negative, side 1. */
    private int streak;

    Scoresheet(int patience) {
      this.patience = patience;
    }

    Seat seat(Contender<P> contender) {
      Limits limits = Limits.builder().nodes(contender.nodes()).build();
      return Seat.untimed(
          turn -> {
            P position = trainee.position(turn.state());
            Result result = contender.player().search().apply(position, limits);
            moves.add(result.move());
            scores.add(result.score());
            int forSideZero = position.side() == 0 ? result.score() : -result.score();
            int leader = Integer.signum(forSideZero / trainee.resignScore());
            streak = Integer.signum(streak) == leader ? streak + leader : leader;
            return Reply.of(position.notation(result.move()));
          });
    }

    Optional<Verdict> adjudicate(GameState state) {
      if (Math.abs(streak) < patience && !trainee.isDrawn(trainee.position(state))) {
        return Optional.empty();
      }
      return Optional.of(
          Math.abs(streak) >= AGREEING_PLIES
              ? Verdict.win(streak > 0 ? 0 : 1, "Both sides agree")
              : Verdict.tie("It is going nowhere"));
    }
  }
}
