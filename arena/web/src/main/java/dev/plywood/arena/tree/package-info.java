/**
 * Internal: explains a textbook search. A game or a typed exercise becomes a {@code Problem}, whose
 * tree is searched into an {@code Explanation}, which is written as text, DOT, SVG or HTML.
 */
package dev.plywood.arena.tree;
