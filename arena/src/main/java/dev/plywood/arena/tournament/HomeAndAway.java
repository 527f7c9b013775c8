package dev.plywood.arena.tournament;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.games.dots.DotsGame;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.dots.rules.Grid;
import java.util.List;
import java.util.Optional;

/**
 * A dots-and-boxes match: each entry starts one game. The second player wins with good play, so a
 * game each is common, and the boxes then decide.
 */
record HomeAndAway() implements Format {
  /** An entry's boxes in its games. A forfeit hands all nine to the opponent. */
  static int boxes(List<GameRecord> games, String name) {
    return games.stream().mapToInt(game -> boxes(game, game.sideOf(name))).sum();
  }

  private static int boxes(GameRecord game, int side) {
    if (game.verdict().isForfeit()) {
      return game.verdict().isForfeitBy(side) ? 0 : Grid.COURSE.boxes();
    }
    return game.sides().get(side).points();
  }

  @Override
  public List<Fixture> fixtures(Entry a, Entry b) {
    return List.of(new Fixture(1, DotsGame.USUAL, a, b), new Fixture(2, DotsGame.USUAL, b, a));
  }

  @Override
  public int winningSide(GameRecord game) {
    return game.verdict().outcome() == Outcome.FIRST ? 0 : 1;
  }

  @Override
  public boolean isSettled(List<GameRecord> games) {
    return games.size() == 2;
  }

  /** Whoever wins both games also has more boxes. */
  @Override
  public Optional<String> winner(List<GameRecord> games) {
    GameRecord game = games.get(0);
    int lead = boxes(games, game.name(0)) - boxes(games, game.name(1));
    return lead == 0 ? Optional.empty() : Optional.of(game.name(lead > 0 ? 0 : 1));
  }
}
