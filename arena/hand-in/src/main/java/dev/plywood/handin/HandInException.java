package dev.plywood.handin;

/** A fault that whoever runs the build can mend. Maven shows the message. */
final class HandInException extends RuntimeException {
  private static final long serialVersionUID = 1;

  HandInException(String message) {
    super(message);
  }
}
