/** Internal: all that the arena knows of the mouse and cats. */
package dev.plywood.arena.games.mouse;
