/** Internal: the parts of the tournament search. Start at {@code PrincipalVariationSearch}. */
package dev.plywood.search.tournament;
