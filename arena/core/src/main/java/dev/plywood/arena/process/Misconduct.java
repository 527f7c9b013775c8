package dev.plywood.arena.process;

import dev.plywood.arena.common.Termination;

/** A program did something that loses it the game. The message reads on from its name. */
public final class Misconduct extends Exception {
  private static final long serialVersionUID = 1;

  private final Termination kind;
  private final String reason;

  /** {@code reason} is a phrase such as "exited with status 3". */
  public Misconduct(Termination kind, String reason) {
    super(reason);
    this.kind = kind;
    this.reason = reason;
  }

  /** What sort of fault it was. */
  public Termination kind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return reason;
  }
}
