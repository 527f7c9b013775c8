/** Internal: {@code arena mice}, which measures how often mice win. */
package dev.plywood.arena.games.mouse.trials;
