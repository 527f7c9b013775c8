package dev.plywood.arena.tournament;

import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Decides who meets whom, and has the matches played that the results do not hold yet. */
final class Tournament {
  private final List<Entry> entries;
  private final Contest contest;
  private final long seed;
  private final TimeControl control;
  private final Run run;
  private final List<Pairing> pairings = new ArrayList<>();

  Tournament(List<Entry> entries, Contest contest, long seed, TimeControl control, Run run) {
    this.entries = entries;
    this.contest = contest;
    this.seed = seed;
    this.control = control;
    this.run = run;
  }

  /** Every match that has been drawn up. */
  List<Pairing> pairings() {
    return pairings;
  }

  /** Everyone against everyone, in those matches that at least one of the hosts has a part in. */
  Standings roundRobin(Predicate<Entry> isHost) {
    List<Pairing> all = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      for (Entry other : entries.subList(i + 1, entries.size())) {
        if (isHost.test(entries.get(i)) || isHost.test(other)) {
          all.add(Pairing.of(entries.get(i), other, contest, seed));
        }
      }
    }
    Standings standings = new Standings(entries, contest, false);
    play("matches", all, standings);
    return standings;
  }

  /** Each round follows from the results before it, so a resumed run draws up the same ones. */
  Standings swiss(int rounds) {
    Standings standings = new Standings(entries, contest, true);
    Swiss<Entry> swiss = new Swiss<>();
    Comparator<Entry> byLot = Comparator.comparingInt(entry -> Pairing.lot(seed, entry.name()));
    for (int number = 1;
        number <= rounds && pairings.stream().allMatch(this::isSettled);
        number++) {
      Swiss.Round<Entry> round = swiss.next(standings.ranking(byLot));
      round.bye().ifPresent(standings::addBye);
      play(
          "round " + number + " of " + rounds,
          round.pairs().stream()
              .map(two -> Pairing.of(two.get(0), two.get(1), contest, seed))
              .toList(),
          standings);
    }
    return standings;
  }

  boolean isSettled(Pairing match) {
    return match.isSettled(match.games(run.results()));
  }

  private void play(String task, List<Pairing> matches, Standings standings) {
    Results results = run.results();
    List<Pairing> share =
        IntStream.range(0, matches.size()).filter(run::owns).mapToObj(matches::get).toList();
    run.finish(
        task,
        share,
        this::isSettled,
        progress ->
            match -> {
              match.settle(results, control);
              progress.step();
            });
    pairings.addAll(matches);
    matches.forEach(match -> standings.add(match, results));
  }
}
