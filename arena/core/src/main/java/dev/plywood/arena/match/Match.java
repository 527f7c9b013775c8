package dev.plywood.arena.match;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.stats.Pairs;
import dev.plywood.arena.stats.Tally;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Games between A and B in pairs: each opening is played with A as side 0, then with B. A game's
 * number alone decides its opening, sides and dice, so any machine can play any of them.
 *
 * @param players A and B
 * @param controls their clocks
 */
record Match(
    ArenaGame game,
    List<PlayerSpec> players,
    List<TimeControl> controls,
    Openings openings,
    int length,
    long seed) {
  /** What A, which is 0, or B is called. */
  String name(int which) {
    return players.get(which).name();
  }

  /** What A or B is, with its clock. */
  String conditions(int which) {
    return players.get(which).description() + ", " + controls.get(which);
  }

  /** The length is left out, so that a finished match can be extended. */
  Map<String, String> settings() {
    String size = Integer.toString(game.size());
    Map<String, String> settings =
        new HashMap<>(
            Map.of(
                "command",
                "match",
                "game",
                game.name(),
                "size",
                size,
                "player A",
                name(0) + ": " + conditions(0),
                "player B",
                name(1) + ": " + conditions(1),
                "openings",
                openings.fingerprint(),
                "seed",
                Long.toString(seed)));
    if (!game.setup().isEmpty() && !game.setup().equals(size)) {
      settings.put("setup", game.setup());
    }
    return settings;
  }

  /**
   * Plays the games that are this run's to play and are not in its results yet, until told to stop.
   */
  void play(Run run, BooleanSupplier stop) {
    List<Integer> share = IntStream.range(0, length).filter(i -> run.owns(i / 2)).boxed().toList();
    AtomicReference<Tally> soFar = new AtomicReference<>(tally(games(run.results())));
    run.finish(
        "games",
        share,
        i -> run.results().find(id(i)).isPresent(),
        progress ->
            new Job(
                this,
                stop,
                played -> {
                  run.results().add(played);
                  progress.note(
                      soFar.updateAndGet(tally -> tally.plus(signForA(played))).toString());
                  progress.step();
                }));
  }

  /** The finished games, in order. */
  List<GameRecord> games(Results results) {
    return IntStream.range(0, length).boxed().flatMap(i -> results.find(id(i)).stream()).toList();
  }

  /** A's results. */
  Tally tally(List<GameRecord> games) {
    Tally tally = Tally.EMPTY;
    for (GameRecord played : games) {
      tally = tally.plus(signForA(played));
    }
    return tally;
  }

  /** A's results with those of one more pair, counted from 0, if both of its games are finished. */
  Optional<Pairs> withPair(Pairs soFar, int pair, Results results) {
    Optional<GameRecord> second =
        2 * pair + 1 < length ? results.find(id(2 * pair + 1)) : Optional.empty();
    return results
        .find(id(2 * pair))
        .flatMap(one -> second.map(other -> soFar.plus(signForA(one), signForA(other))));
  }

  private int signForA(GameRecord played) {
    return played.verdict().outcome().signFor(played.sideOf(name(0)));
  }

  private static String id(int index) {
    return Integer.toString(index + 1);
  }

  /** One thread's games, with the programs that it keeps running between them. */
  private static final class Job implements Run.Worker<Integer> {
    private final Match match;
    private final BooleanSupplier stop;
    private final Consumer<GameRecord> keep;
    private final Map<String, Player> programs = new HashMap<>();

    Job(Match match, BooleanSupplier stop, Consumer<GameRecord> keep) {
      this.match = match;
      this.stop = stop;
      this.keep = keep;
    }

    @Override
    public void work(Integer index) {
      if (!stop.getAsBoolean()) {
        GameState start = match.openings.forPair().apply(index / 2).start();
        List<Seat> seats = List.of(seat(index % 2, index), seat(1 - index % 2, index));
        // Both games of a pair get the same dice, which evens out some of the luck.
        long dice = ~((match.seed << Integer.SIZE) + index / 2);
        keep.accept(new Referee(start, seats).withDice(dice).play(id(index)));
      }
    }

    private Seat seat(int which, int index) {
      PlayerSpec who = match.players.get(which);
      long seed = (match.seed << Integer.SIZE) + index;
      Player player =
          who.isProgram()
              ? programs.computeIfAbsent(who.name(), name -> who.player(seed))
              : who.player(seed);
      return new Seat(who.name(), player, match.controls.get(which));
    }

    @Override
    public void close() {
      programs.values().forEach(Player::close);
    }
  }
}
