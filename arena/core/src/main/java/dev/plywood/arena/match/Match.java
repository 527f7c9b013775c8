package dev.plywood.arena.match;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.results.Conditions;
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
  String description(int which) {
    return players.get(which).description() + ", " + controls.get(which);
  }

  /** The length is left out, so that a finished match can be extended. */
  Conditions conditions() {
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
                name(0) + ": " + description(0),
                "player B",
                name(1) + ": " + description(1),
                "openings",
                openings.fingerprint(),
                "seed",
                Long.toString(seed)));
    if (!game.setup().isEmpty() && !game.setup().equals(size)) {
      settings.put("setup", game.setup());
    }
    if (isSolitaire()) {
      settings.put("seating", "each alone");
    }
    Map<String, String> code = new HashMap<>(Map.of(Conditions.GAME, game.fingerprint()));
    players.forEach(
        player -> code.put(Conditions.player(player.name()), player.fingerprint().get()));
    return new Conditions(settings, code, false, this::migrated);
  }

  private Map<String, String> migrated(Map<String, String> header) {
    Map<String, String> settings = new HashMap<>(header);
    String theirs = header.getOrDefault("openings", "");
    if (theirs.matches("\\p{XDigit}+") && theirs.equals(openings.fingerprintOfAll())) {
      settings.put("openings", openings.fingerprint());
    }
    return settings;
  }

  /** Whether only one side moves. Then each player plays alone, and the higher score wins. */
  boolean isSolitaire() {
    return game.sides().size() == 1;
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
        i -> find(i, run.results()).isPresent(),
        progress ->
            new Job(
                this,
                stop,
                run.results(),
                played -> {
                  progress.note(
                      soFar.updateAndGet(tally -> tally.plus(signForA(played))).toString());
                  progress.step();
                }));
  }

  /** The finished games, in order. */
  List<GameRecord> games(Results results) {
    return IntStream.range(0, length).boxed().flatMap(i -> find(i, results).stream()).toList();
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
        2 * pair + 1 < length ? find(2 * pair + 1, results) : Optional.empty();
    return find(2 * pair, results)
        .flatMap(one -> second.map(other -> soFar.plus(signForA(one), signForA(other))));
  }

  private int signForA(GameRecord played) {
    return played.verdict().outcome().signFor(played.sideOf(name(0)));
  }

  private static String id(int index) {
    return Integer.toString(index + 1);
  }

  /** In a solitaire, the results hold A's play under the game's number, and B's beside it. */
  private static String id(int index, int which) {
    return id(index) + (which == 0 ? "" : "B");
  }

  private Optional<GameRecord> find(int index, Results results) {
    Optional<GameRecord> game = results.find(id(index));
    return isSolitaire()
        ? game.flatMap(a -> results.find(id(index, 1)).map(a::comparedWith))
        : game;
  }

  /** One thread's games, with the programs that it keeps running between them. */
  private static final class Job implements Run.Worker<Integer> {
    private final Match match;
    private final BooleanSupplier stop;
    private final Results results;
    private final Consumer<GameRecord> finished;
    private final Map<String, Player> programs = new HashMap<>();

    Job(Match match, BooleanSupplier stop, Results results, Consumer<GameRecord> finished) {
      this.match = match;
      this.stop = stop;
      this.results = results;
      this.finished = finished;
    }

    @Override
    public void work(Integer index) {
      if (stop.getAsBoolean()) {
        return;
      }
      if (match.isSolitaire()) {
        play(id(index, 0), index, List.of(seat(0, index)));
        play(id(index, 1), index, List.of(seat(1, index)));
      } else {
        play(id(index), index / 2, List.of(seat(index % 2, index), seat(1 - index % 2, index)));
      }
      finished.accept(match.find(index, results).orElseThrow());
    }

    /** Both games of a pair get the same dice, which evens out some of the luck. */
    private void play(String id, int pair, List<Seat> seats) {
      long dice = ~((match.seed << Integer.SIZE) + pair);
      try {
        results.add(
            new Referee(match.openings.forPair(pair).start(), seats).withDice(dice).play(id));
      } finally {
        seats.stream()
            .filter(seat -> !programs.containsKey(seat.name()))
            .forEach(seat -> seat.player().close());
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
