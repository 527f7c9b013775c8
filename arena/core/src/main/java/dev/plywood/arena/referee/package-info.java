/** Internal: plays one game between two players, and judges it by our own rules. */
package dev.plywood.arena.referee;
