package dev.plywood.arena.play;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.players.Players;
import dev.plywood.arena.players.UgiEngine;
import dev.plywood.arena.process.Misconduct;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena engine}: any player as a program that speaks UGI. */
@Command(name = "engine", description = "Runs a player as a UGI engine, for another match manager.")
public final class EngineCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GAME", description = GameOptions.GAME_HELP)
  private String gameName;

  @Parameters(index = "1", paramLabel = "PLAYER", description = Players.HELP + ".")
  private String player;

  @Mixin private GameOptions options;

  @Option(names = "--seed", paramLabel = "N", description = "Fix the player's choices.")
  private long seed = new Random().nextLong();

  @Override
  public Integer call() throws Misconduct {
    ArenaGame game = options.game(gameName);
    new UgiEngine(game, Players.parse(game, player), seed, spec.commandLine().getOut())
        .run(System.in);
    return 0;
  }
}
