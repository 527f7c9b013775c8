/**
 * Internal: the robot's thinking. {@link dev.plywood.dots.engine.Engine} takes the boxes that need
 * no thought, reduces the rest of the board to a graph of chains, and searches that.
 */
package dev.plywood.dots.engine;
