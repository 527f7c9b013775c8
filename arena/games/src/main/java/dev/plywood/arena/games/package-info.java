/**
 * Internal: the list of games. Each package below this one holds all that the arena knows of one.
 */
package dev.plywood.arena.games;
