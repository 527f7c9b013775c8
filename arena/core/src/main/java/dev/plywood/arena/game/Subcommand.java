package dev.plywood.arena.game;

/** A command of the arena's that belongs to one game: a class that picocli can run. */
public record Subcommand(Class<?> type) implements Capability {}
