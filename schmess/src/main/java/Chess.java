import dev.plywood.schmess.console.CommandLine;
import dev.plywood.schmess.protocol.Uci;
import dev.plywood.search.console.Program;

/** Plays Schmess by the course's command line, {@code java Chess LIGHT DARK}, or over UCI. */
@SuppressWarnings("DefaultPackage") // The course has no packages.
public final class Chess {
  private Chess() {}

  /** Plays one game, or one UCI session. */
  public static void main(String[] words) {
    new Program("schmess", CommandLine.USAGE)
        .main(
            words,
            arguments -> {
              if (arguments.command("uci")) {
                arguments.finish();
                new Uci(System.in, System.out).run();
              } else {
                CommandLine.play(arguments, System.in, System.out, System.err);
              }
            });
  }
}
