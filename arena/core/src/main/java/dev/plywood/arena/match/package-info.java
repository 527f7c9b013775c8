/** Internal: many games between two players. */
package dev.plywood.arena.match;
