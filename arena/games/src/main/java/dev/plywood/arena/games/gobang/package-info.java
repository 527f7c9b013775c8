/** Internal: all that the arena knows of gobang. */
package dev.plywood.arena.games.gobang;
