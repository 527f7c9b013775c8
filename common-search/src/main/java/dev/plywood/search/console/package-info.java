/** Internal: the command line, input, progress and error handling that the four games share. */
package dev.plywood.search.console;
