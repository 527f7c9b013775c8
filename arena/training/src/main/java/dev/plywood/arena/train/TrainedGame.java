package dev.plywood.arena.train;

import com.google.common.base.Suppliers;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameOptions;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The first word of each training command: the game whose engine learns. */
public final class TrainedGame {
  @Mixin GameOptions options;

  private final Supplier<ArenaGame> game =
      Suppliers.memoize(() -> options.game(this.word, Trainee.class));

  @Parameters(
      index = "0",
      paramLabel = "GAME",
      description = "schmess, gobang, or your game's .java file or class.")
  String word;

  String name() {
    return game().name();
  }

  Trainee<?> trainee() {
    return game().capability(Trainee.class).orElseThrow();
  }

  ArenaGame game() {
    return game.get();
  }
}
