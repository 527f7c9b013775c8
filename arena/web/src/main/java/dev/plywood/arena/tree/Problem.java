package dev.plywood.arena.tree;

import java.util.List;

/**
 * A tree to be searched, from {@link Homework} or {@link GameTree}.
 *
 * @param notes sentences that say what the values mean, and what was left out
 * @param caveat a phrase such as "narrowed to 3 moves a position", or the empty string
 */
public record Problem(Tree tree, List<String> notes, String caveat) {}
