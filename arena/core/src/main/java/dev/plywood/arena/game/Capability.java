package dev.plywood.arena.game;

/**
 * Something that a tool needs and that only some games offer, such as a course's rules or a way to
 * learn weights. The tool declares an interface that extends this one, and a game lists its
 * implementation in {@link ArenaGame#capabilities}.
 */
public interface Capability {}
