/** Internal: the entry point of {@code schmess.jar}. */
package dev.plywood.schmess;
