/** Internal: the checks that {@code Contract} makes. */
package dev.plywood.search.contract;
