/** Internal: finished games on disk: the results file, SGF and PGN. */
package dev.plywood.arena.results;
