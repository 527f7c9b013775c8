/**
 * Internal: the server behind {@code arena serve}. The page, in the resources beside these classes,
 * keeps each game as a set-up and a list of moves, and sends both with every request.
 */
package dev.plywood.arena.web;
