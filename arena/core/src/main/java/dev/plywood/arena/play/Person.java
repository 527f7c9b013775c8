package dev.plywood.arena.play;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.search.Position;
import dev.plywood.search.console.LineReader;
import java.io.PrintWriter;
import java.util.List;

/**
 * Somebody at the terminal, who is asked until they type a legal move, and forfeits by quitting.
 */
record Person(LineReader input, PrintWriter out) implements Player {
  private static final int MOVES_SHOWN_UNASKED = 12;

  @Override
  public Reply move(Turn turn) throws Misconduct {
    Position position = turn.state().position();
    List<String> legal = turn.state().legalNotations();
    String choice = String.join(", ", legal);
    String hint = legal.size() <= MOVES_SHOWN_UNASKED ? " (" + choice + ")" : "";
    while (true) {
      out.print(turn.state().mover() + " to move" + hint + ": ");
      out.flush();
      String line = input.next().orElseThrow(Person::quit);
      try {
        return Reply.of(position.notation(position.parseMove(line)));
      } catch (IllegalArgumentException refusal) {
        if (line.matches("(?i)q|quit")) {
          throw quit();
        }
        out.println(
            line.equals("?") ? choice : Excerpt.printable("Try again: " + refusal.getMessage()));
      }
    }
  }

  private static Misconduct quit() {
    return new Misconduct(Termination.FORFEIT, "quit");
  }
}
