/**
 * Game-tree search for any game of two sides.
 *
 * <p>Describe a game as a {@link dev.plywood.search.StateGame} or, for speed, as a {@link
 * dev.plywood.search.Game} with its own {@link dev.plywood.search.Position}. Check it with {@link
 * dev.plywood.search.Contract}, and pick a search. They are best read in this order: {@link
 * dev.plywood.search.Minimax}, {@link dev.plywood.search.AlphaBeta}, {@link
 * dev.plywood.search.Expectimax}, {@link dev.plywood.search.MonteCarloTreeSearch}, {@link
 * dev.plywood.search.TournamentSearch}.
 */
package dev.plywood.search;
