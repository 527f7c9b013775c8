/** Internal: Schmess as the trainer sees it. */
package dev.plywood.arena.games.schmess.train;
