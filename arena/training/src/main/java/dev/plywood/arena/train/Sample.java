package dev.plywood.arena.train;

/**
 * A position to learn from.
 *
 * @param <S> what the evaluation sees in it
 * @param target the share of the points that the mover should expect
 */
record Sample<S>(S features, float target) {}
