import dev.plywood.schmess.console.CommandLine;
import dev.plywood.search.console.Program;

/** Plays Schmess by the course's command line, {@code java Chess LIGHT DARK}. */
@SuppressWarnings("DefaultPackage") // The course has no packages.
public final class Chess {
  private Chess() {}

  /** Plays one game. */
  public static void main(String[] words) {
    new Program("java Chess", "Usage: java Chess " + CommandLine.USAGE)
        .main(words, arguments -> CommandLine.play(arguments, System.in, System.out, System.err));
  }
}
