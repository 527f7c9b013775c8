/** Internal: the one idea of a game that the tools see. It depends on no tool and no game. */
package dev.plywood.arena.game;
