/** Internal: what a run of games shows, and how far along it is. */
package dev.plywood.arena.stats;
