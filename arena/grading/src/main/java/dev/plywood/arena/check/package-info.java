/** Internal: holds one hand-in to the requirements of its course, which the game supplies. */
package dev.plywood.arena.check;
