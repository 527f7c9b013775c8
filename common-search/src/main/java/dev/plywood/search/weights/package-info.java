/** Internal: the text in which the engines keep their weights, and the loops that apply them. */
package dev.plywood.search.weights;
