package dev.plywood.arena.web;

import com.google.common.collect.ImmutableMap;
import java.util.Map;

/** A request that gets an HTTP error. The page shows the message as it stands. */
final class Refusal extends RuntimeException {
  static final int BAD_REQUEST = 400;
  static final int FORBIDDEN = 403;
  static final int NOT_FOUND = 404;
  static final int WRONG_METHOD = 405;
  static final int TOO_LARGE = 413;
  static final int FAULT = 500;
  static final int BUSY = 503;

  private static final long serialVersionUID = 1;

  final int status;

  /** What the page is told besides the message, such as where in a text the mistake is. */
  final ImmutableMap<String, Object> details;

  Refusal(int status, String message) {
    this(status, message, Map.of());
  }

  Refusal(int status, String message, Map<String, ?> details) {
    super(message);
    this.status = status;
    this.details = ImmutableMap.copyOf(details);
  }

  static Refusal noSuchPage() {
    return new Refusal(NOT_FOUND, "there is no such page");
  }

  /** Refuses a game's move with this number, from 1. */
  static Refusal ofMove(int number, String reason) {
    return new Refusal(BAD_REQUEST, reason, Map.of("move", number));
  }
}
