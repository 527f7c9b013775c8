package dev.plywood.arena.players;

import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.process.Launch;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A way of talking to programs that play a game. A game lists its most particular one first.
 *
 * @param name what a user writes, with a colon, in front of a command to choose it
 * @param isImplied whether a program with this file name speaks it, when the user has not said
 * @param threadsOption sets an engine's threads. A protocol without one is a course's dialogue,
 *     which cannot pass options, clocks or openings at all
 * @param players makes a player that sends options in the map's order
 */
public record Protocol(
    String name,
    Predicate<String> isImplied,
    Optional<String> threadsOption,
    BiFunction<Launch, Map<String, String>, Player> players)
    implements Capability {}
