package dev.plywood.arena.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.gobang.rules.Board;
import java.util.List;
import java.util.Optional;

/**
 * The gobang course's match: 11x11 with colours drawn, then each entrant's preferred size with that
 * entrant as light. Two wins take it.
 *
 * @param champion gets tied games; without one they go to whoever used less time
 */
record BestOfThree(long seed, Optional<String> champion) implements Format {
  @Override
  public List<Fixture> fixtures(Entry a, Entry b) {
    // The draw depends on the seed and the names alone, so every shard makes the same one.
    String lot = seed + "/" + a.name() + "/" + b.name();
    boolean heads = Hashing.sha256().hashString(lot, UTF_8).asInt() < 0;
    return List.of(
        new Fixture(1, new GobangGame(GobangGame.USUAL.size()), heads ? a : b, heads ? b : a),
        new Fixture(2, new GobangGame(a.size()), b, a),
        new Fixture(3, new GobangGame(b.size()), a, b));
  }

  @Override
  public int winningSide(GameRecord game) {
    Outcome outcome = game.verdict().outcome();
    if (outcome != Outcome.TIE) {
      return outcome == Outcome.FIRST ? Board.DARK : Board.LIGHT;
    }
    long dark = game.sides().get(Board.DARK).millis();
    long light = game.sides().get(Board.LIGHT).millis();
    return champion.map(game::sideOf).orElse(dark < light ? Board.DARK : Board.LIGHT);
  }

  @Override
  public boolean isSettled(List<GameRecord> games) {
    return winner(games).isPresent();
  }

  @Override
  public Optional<String> winner(List<GameRecord> games) {
    return games.stream()
        .map(game -> game.name(winningSide(game)))
        .filter(name -> wins(games, name) >= 2)
        .findFirst();
  }
}
