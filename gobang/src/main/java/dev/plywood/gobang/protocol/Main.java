package dev.plywood.gobang.protocol;

import dev.plywood.search.console.Program;
import dev.plywood.search.weights.Kernels;

/** The {@code pbrain-gobang} command. */
public final class Main {
  private static final String USAGE =
      """
      usage: pbrain-gobang [--verbose]
        --verbose  name the network's kernels on standard error
      It speaks the Gomocup protocol (freestyle, sizes 5 to 26) on standard input and output, for a
      match manager such as Piskvork, c-gomoku-cli or arena match.
      """;

  private Main() {}

  public static void main(String[] args) {
    new Program("pbrain-gobang", USAGE)
        .main(
            args,
            arguments -> {
              boolean verbose = arguments.flag("--verbose");
              arguments.finish();
              if (verbose) {
                System.err.print(Kernels.describe() + "\n");
              }
              new Gomocup(System.in, System.out, new Brain()).serve();
            });
  }
}
