/** Internal: all that the arena knows of Schmess. */
package dev.plywood.arena.games.schmess;
