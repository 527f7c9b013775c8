/** Internal: a user's own game, loaded from a source file or a class path. */
package dev.plywood.arena.custom;
