/** Internal: packs the page's modules into one HTML file that needs no server. */
package dev.plywood.arena.html;
