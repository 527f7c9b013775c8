/** Internal: an assignment on any game: its starter, its checks of a search, and its contest. */
package dev.plywood.arena.assignment;
