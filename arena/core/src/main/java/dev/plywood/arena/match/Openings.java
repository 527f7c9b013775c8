package dev.plywood.arena.match;

/** The opening of each pair of a match's games. */
public interface Openings {
  /** What the report calls them. */
  String description();

  /** Differs between openings that must not share a results file. */
  String fingerprint();

  /** The fingerprint that an earlier release's results file has. It is slow for a long book. */
  default String fingerprintOfAll() {
    return fingerprint();
  }

  /** The same opening for a pair's number on any machine. */
  Opening forPair(int pair);
}
