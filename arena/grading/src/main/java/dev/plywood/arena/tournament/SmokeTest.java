package dev.plywood.arena.tournament;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.referee.Spectator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds out whether an entry can play at all, by asking it for one legal move. Otherwise a broken
 * entry would win whenever its opponent happened to fail first.
 */
record SmokeTest(Supplier<Player> players, TimeControl control) {
  /** Why it has no move either as the side that starts or, on its own board, as the other. */
  Optional<Misconduct> obstacle(ArenaGame usual, ArenaGame preferred) {
    return failure(usual, 0)
        .filter(first -> failure(preferred, preferred.sides().size() - 1).isPresent());
  }

  private Optional<Misconduct> failure(ArenaGame board, int side) {
    List<Misconduct> faults = new ArrayList<>();
    Spectator spectator =
        new Spectator() {
          @Override
          public void forfeited(int loser, Misconduct fault) {
            faults.add(fault);
          }
        };
    try (Player entry = players.get()) {
      List<Seat> seats = new ArrayList<>(List.of(new Seat("partner", SmokeTest::anyMove, control)));
      seats.add(side, new Seat("entry", entry, control));
      new Referee(new GameState(board), seats.subList(0, board.sides().size()))
          .watchedBy(spectator)
          .adjudicatedBy(
              state ->
                  Optional.of(Verdict.tie("It can play"))
                      .filter(
                          any ->
                              state.history().stream()
                                  .anyMatch(ply -> !ply.isChance() && ply.side() == side)))
          .play("");
      return faults.stream().findFirst();
    }
  }

  /** The last legal move, which a simple entry is least likely to want. */
  private static Reply anyMove(Turn turn) {
    List<String> moves = turn.state().legalNotations();
    return Reply.of(moves.get(moves.size() - 1));
  }
}
