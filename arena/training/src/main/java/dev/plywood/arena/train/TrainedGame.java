package dev.plywood.arena.train;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Catalog;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The first word of each training command: the game whose engine learns. */
public final class TrainedGame {
  private final Catalog catalog;

  @Parameters(index = "0", paramLabel = "GAME", description = "A game whose engine has weights.")
  String word;

  /** The command line makes one for each command. */
  public TrainedGame(Catalog catalog) {
    this.catalog = catalog;
  }

  String name() {
    return game().name();
  }

  Trainee<?> trainee() {
    return game().capability(Trainee.class).orElseThrow();
  }

  private ArenaGame game() {
    return catalog.require(catalog.load(word, List.of()), Trainee.class);
  }
}
