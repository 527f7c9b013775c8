package dev.plywood.search.contract;

/** A promise that a game has broken. {@link Playthrough#check} adds the moves that show it. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String likelyCause;

  Fault(String symptom, String likelyCause) {
    super(symptom);
    this.likelyCause = likelyCause;
  }

  public static void require(boolean promise, String symptom, String likelyCause) {
    if (!promise) {
      throw new Fault(symptom, likelyCause);
    }
  }
}
