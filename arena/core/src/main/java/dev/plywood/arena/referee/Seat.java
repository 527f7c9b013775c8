package dev.plywood.arena.referee;

/** A player, with the name that it is recorded under and the clock that it gets. */
public record Seat(String name, Player player, TimeControl control) {}
