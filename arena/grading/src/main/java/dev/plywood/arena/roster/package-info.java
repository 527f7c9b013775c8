/** Internal: finds each student's work in a class's download, and unpacks it safely. */
package dev.plywood.arena.roster;
