package dev.plywood.arena.tree;

import java.util.List;

/**
 * A tree to be searched, from {@link Homework} or {@link GameTree}.
 *
 * @param notes sentences that say what the values mean, and what was left out
 */
public record Problem(Tree tree, List<String> notes) {}
