/**
 * Internal: runs other people's programs, bounding their time and output and leaving none behind.
 */
package dev.plywood.arena.process;
