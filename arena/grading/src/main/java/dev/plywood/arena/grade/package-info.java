/** Internal: marks a whole class by a rubric, from the download to the gradebook. */
package dev.plywood.arena.grade;
