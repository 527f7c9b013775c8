/** Internal: learns gobang's evaluation and move model from self-play. */
package dev.plywood.arena.games.gobang.train;
