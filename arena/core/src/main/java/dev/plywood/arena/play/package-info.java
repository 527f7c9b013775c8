/** The commands for trying a game out: play it, solve it and verify its code. Internal. */
package dev.plywood.arena.play;
