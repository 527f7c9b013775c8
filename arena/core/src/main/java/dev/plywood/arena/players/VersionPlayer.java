package dev.plywood.arena.players;

import com.google.common.collect.Sets;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.process.Misconduct;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A player of another version of the game. Moves pass between the two by their notation. */
final class VersionPlayer implements Player {
  private final ArenaGame version;
  private final String file;
  private final Player player;
  private Optional<GameState> followed = Optional.empty();
  private GameState own;

  VersionPlayer(ArenaGame version, String file, Player player) {
    this.version = version;
    this.file = file;
    this.player = player;
    own = new GameState(version);
  }

  @Override
  public Reply move(Turn turn) throws Misconduct {
    GameState judge = turn.state();
    if (!followed.equals(Optional.of(judge))) {
      followed = Optional.of(judge);
      own = new GameState(version);
    }
    for (GameState.Ply ply :
        judge.history().subList(own.history().size(), judge.history().size())) {
      if (!own.legalNotations().contains(ply.notation())) {
        throw disagreement("it does not allow " + ply.notation());
      }
      own.play(ply.notation());
    }
    Set<String> disputed =
        Sets.symmetricDifference(
            new TreeSet<>(own.legalNotations()), new TreeSet<>(judge.legalNotations()));
    if (own.side() != judge.side() || !disputed.isEmpty()) {
      throw disagreement(
          disputed.isEmpty()
              ? "it has the other side to move"
              : "only one of them allows " + disputed.iterator().next());
    }
    return player.move(turn.on(own));
  }

  private GameCodeException disagreement(String how) {
    String where =
        own.moves().isEmpty() ? "at the start" : "after the moves " + String.join(" ", own.moves());
    return new GameCodeException(
        "the rules in " + file + " are not the game's: " + where + ", " + how);
  }
}
