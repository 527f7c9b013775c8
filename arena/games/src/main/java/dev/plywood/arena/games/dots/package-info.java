/** Internal: all that the arena knows of dots-and-boxes. */
package dev.plywood.arena.games.dots;
