package dev.plywood.schmess;

import dev.plywood.schmess.console.CommandLine;
import dev.plywood.schmess.protocol.Uci;
import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.Program;
import dev.plywood.search.weights.Kernels;

/** The {@code schmess} command: the course's game, or UCI, which the hand-in leaves out. */
public final class Main {
  private static final String USAGE =
      "Usage: schmess "
          + CommandLine.USAGE
          + "'schmess uci [--verbose]' speaks the UCI protocol, for a chess interface or a match.\n";

  private Main() {}

  public static void main(String[] words) {
    new Program("schmess", USAGE).main(words, Main::run);
  }

  private static void run(Arguments arguments) {
    if (!arguments.command("uci")) {
      CommandLine.play(arguments, System.in, System.out, System.err);
      return;
    }
    boolean verbose = arguments.flag("--verbose");
    arguments.finish();
    if (verbose) {
      System.err.print(Kernels.describe() + "\n");
    }
    new Uci(System.in, System.out).run();
  }
}
