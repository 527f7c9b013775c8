/**
 * Internal: learns an evaluation from self-play, and tests whether it wins games. A game joins in
 * by implementing {@link dev.plywood.arena.train.Trainee}.
 */
package dev.plywood.arena.train;
