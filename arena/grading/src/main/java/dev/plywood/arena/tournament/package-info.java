/** Internal: a class's entries against each other, in a round robin or by Swiss pairing. */
package dev.plywood.arena.tournament;
