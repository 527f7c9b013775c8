package dev.plywood.arena.process;

import java.util.Locale;

/** A program did something that loses it the game. The message reads on from its name. */
public final class Misconduct extends Exception {
  private static final long serialVersionUID = 1;

  /** The ways to forfeit. */
  public enum Kind {
    /** It ran out of time. */
    TIMEOUT,
    /** It exited, closed its output or could not be started. */
    CRASH,
    /** It printed more than the limit. */
    FLOOD,
    /** It printed bytes that are not UTF-8. */
    ENCODING,
    /** It broke the rules of the dialogue. */
    PROTOCOL,
    /** It broke the rules of the game. */
    ILLEGAL,
    /** It left processes behind. */
    STRAYS;

    /** The name in results files and reports. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Kind kind;
  private final String reason;

  /** {@code reason} is a phrase such as "exited with status 3". */
  public Misconduct(Kind kind, String reason) {
    super(reason);
    this.kind = kind;
    this.reason = reason;
  }

  /** What sort of fault it was. */
  public Kind kind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return reason;
  }
}
