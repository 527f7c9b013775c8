/** Internal: what any tool or game may need: checks of a command line, and the jar's own files. */
package dev.plywood.arena.common;
