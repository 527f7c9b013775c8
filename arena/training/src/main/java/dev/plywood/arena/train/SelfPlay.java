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
import dev.plywood.search.Score;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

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
  private int lastPoints;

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
    return play(opening, first, second, false);
  }

  /** Plays a game to learn from, with the random moves that the trainee asks for. */
  ScoredGame explore(int opening, Contender<P> both) {
    return play(opening, both, both, true);
  }

  private ScoredGame play(int opening, Contender<P> first, Contender<P> second, boolean explores) {
    long openingSeed = fairSeed(seed + opening);

    first.player().newGame().run();
    if (!second.equals(first)) {
      second.player().newGame().run();
    }
    GameState start = trainee.start(openingSeed);
    Scoresheet sheet =
        new Scoresheet(
            opening % PLAYED_OUT == 0 ? Integer.MAX_VALUE : AGREEING_PLIES,
            ply -> explores && trainee.explores(openingSeed, ply - start.history().size()));
    List<Seat> seats =
        List.of(sheet.seat(first), sheet.seat(second)).subList(0, start.game().sides().size());
    Referee referee =
        new Referee(start, seats).adjudicatedBy(sheet::adjudicate).withDice(openingSeed);
    GameRecord played = referee.play("");
    int[] plies = IntStream.range(played.opening(), referee.state().history().size()).toArray();
    lastPoints = played.sides().get(0).points();
    return new ScoredGame(
        openingSeed,
        played.verdict().outcome().signFor(0),
        ImmutableIntArray.copyOf(
            IntStream.of(plies).map(ply -> referee.state().history().get(ply).move())),
        ImmutableIntArray.copyOf(
            IntStream.of(plies).map(ply -> sheet.scores.getOrDefault(ply, Score.UNKNOWN))));
  }

  /** One's results against the other on an opening with each side, or in a solitaire on two. */
  int[] duel(int pair, Contender<P> one, Contender<P> other) {
    if (trainee.start(seed).game().sides().size() == 2) {
      return new int[] {play(pair, one, other).outcome(), -play(pair, other, one).outcome()};
    }
    return IntStream.of(2 * pair, 2 * pair + 1)
        .map(
            opening -> {
              play(opening, one, one);
              int points = lastPoints;
              play(opening, other, other);
              return Integer.compare(points, lastPoints);
            })
        .toArray();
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

  /** One game's scores by ply, which also decide when it is called. */
  private final class Scoresheet {
    private final Map<Integer, Integer> scores = new HashMap<>();
    private final int patience;
    private final IntPredicate isRandom;

    /** How many plies in a row have found side 0 winning, or, if negative, side 1. */
    private int streak;

    Scoresheet(int patience, IntPredicate isRandom) {
      this.patience = patience;
      this.isRandom = isRandom;
    }

    Seat seat(Contender<P> contender) {
      Limits limits = Limits.builder().nodes(contender.nodes()).build();
      return Seat.untimed(
          turn -> {
            P position = trainee.position(turn.state());
            Result result = contender.player().search().apply(position, limits);
            scores.put(turn.state().history().size(), result.score());
            int forSideZero = position.side() == 0 ? result.score() : -result.score();
            int leader = Integer.signum(forSideZero / trainee.resignScore());
            streak = Integer.signum(streak) == leader ? streak + leader : leader;
            int[] moves =
                isRandom.test(turn.state().history().size())
                    ? turn.state().legalMoves()
                    : new int[] {result.move()};
            return Reply.of(
                position.notation(
                    moves[new SplittableRandom(position.key() + seed).nextInt(moves.length)]));
          });
    }

    Optional<Verdict> adjudicate(GameState state) {
      if (Math.abs(streak) < patience && !trainee.isDrawn(state)) {
        return Optional.empty();
      }
      return Optional.of(
          Math.abs(streak) >= AGREEING_PLIES
              ? Verdict.win(streak > 0 ? 0 : 1, "Both sides agree")
              : Verdict.tie("It is going nowhere"));
    }
  }
}
