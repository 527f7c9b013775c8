/** Internal: the parts of a search to the end of the game. Start at {@code Solver}. */
package dev.plywood.search.solver;
