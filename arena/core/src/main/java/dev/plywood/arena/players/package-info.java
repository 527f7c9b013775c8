/** The players that run inside the arena, in any game. Internal. */
package dev.plywood.arena.players;
