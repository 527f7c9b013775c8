/** Internal: what the textbook searches and {@code StateGame} are built from. */
package dev.plywood.search.support;
