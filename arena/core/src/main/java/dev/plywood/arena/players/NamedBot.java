package dev.plywood.arena.players;

import dev.plywood.arena.game.Bot;
import dev.plywood.arena.game.Capability;
import java.util.function.LongFunction;

/**
 * A player that only one game has, beside those of {@link Bots}.
 *
 * @param withSeed makes the bot for one game
 */
public record NamedBot(String name, LongFunction<Bot> withSeed) implements Capability {}
