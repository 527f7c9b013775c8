/** Internal: the speed figures in the docs, each measured in a JVM of its own. */
package dev.plywood.arena.bench;
