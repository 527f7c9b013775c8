/** Internal: the arena's command line. */
package dev.plywood.arena;
