package dev.plywood.arena.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.Invocation;
import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An assignment on a teacher's own game, with right and wrong solutions. */
class AssignmentTest {
  private static final String EXAMPLES = "../../common-search/examples/";

  /** A search whose every convention and slip is a switch. */
  private static final String SOLUTION =
      """
      import dev.plywood.search.*;
      class NAME<S, M> implements Agent<S, M> {
        final StateGame<S, M> game;
        final int depth;
        final String how = "HOW";
        NAME(StateGame<S, M> game, int depth) { this.game = game; this.depth = depth + (how.contains("deep") ? 1 : 0); }
        public M move(S state, java.time.Duration time) {
          M choice = null;
          double best = -1e9;
          for (M move : game.moves(state)) {
            double value = after(state, move, 1, how.contains("fresh") || how.contains("last") ? -1e9 : best, 1e9);
            if (value > best || (how.contains("last") && value == best)) { best = value; choice = move; }
          }
          return choice;
        }
        double after(S state, M move, int ply, double alpha, double beta) {
          S next = game.next(state, move);
          boolean again = game.side(next) == game.side(state) && !how.contains("alternates");
          return again ? search(next, ply, alpha, beta) : -search(next, ply, -beta, -alpha);
        }
        double search(S state, int ply, double alpha, double beta) {
          if (ply == depth || game.isOver(state)) {
            return (how.contains("sign") && ply % 2 == 0 ? -1 : 1) * game.utility(state, how.contains("flat") ? 0 : ply);
          }
          if (game instanceof StateGame.WithChance<S, M> dice && dice.isChance(state) && !how.contains("loaded")) {
            return game.moves(state).stream().mapToDouble(m -> dice.probability(state, m) * after(state, m, ply + 1, -1e9, 1e9)).sum();
          }
          double best = how.contains("hard") ? alpha : -1e9;
          for (M move : game.moves(state)) {
            best = Math.max(best, after(state, move, ply + 1, Math.max(alpha, best), beta));
            boolean cut = how.contains("strict") ? best > beta : best >= beta;
            if (!how.contains("whole") && (cut || (how.contains("eager") && best > alpha))) {
              return how.contains("hard") && cut ? beta : best;
            }
          }
          return best;
        }
      }
      """;

  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource({
    "Kalah, plain, ''",
    "Kalah, hard strict fresh, ''",
    "Othello, hard last, ''",
    "TicTacToe, strict flat, ''",
    "Othello, whole, alpha-beta needs",
    "Kalah, eager, ' it '",
    "TicTacToe, sign, ' it '",
    "Othello, deep, beyond the depth",
    "Kalah, alternates, ' it '",
    "TwentyOne, whole, ''",
    "TwentyOne, whole loaded, ' it '"
  })
  void everyValidSearchPassesAndEveryWrongOneFails(String game, String how, String fault)
      throws IOException {
    String agent = game.equals("TwentyOne") ? "ExpectimaxAgent" : "AlphaBetaAgent";
    HandIn work = new HandIn(temp).file("src/" + agent + ".java", solution(agent, how));

    String line =
        work.check(1, "--course", EXAMPLES + game + ".java").stream()
            .filter(each -> each.contains(agent + " searches"))
            .findFirst()
            .orElseThrow();

    assertThat(line).startsWith(fault.isEmpty() ? "PASS" : "FAIL").contains(fault);
  }

  @Test
  void aStarterBuildsAndAClassIsGradedAndPlaysItsTournament() throws IOException {
    String game = EXAMPLES + "Kalah.java";
    Path entries = temp.resolve("class");
    for (String student : List.of("a", "b")) {
      assertThat(Invocation.of("starter", game, "--out", entries.resolve(student)).status())
          .isZero();
    }
    Launch javac =
        Launch.of("sh", "-c", "javac -cp plywood-search.jar -d classes *.java")
            .in(entries.resolve("b"));
    assertThat(javac.run("", Duration.ofMinutes(1)).succeeded()).isTrue();
    new HandIn(entries.resolve("a"))
        .file("MinimaxAgent.java", solution("MinimaxAgent", "whole"))
        .file("AlphaBetaAgent.java", "class AlphaBetaAgent {")
        .file("ContestAgent.java", solution("ContestAgent", "plain"))
        .file("Kalah.java", "spoiled");
    Path rubric =
        Files.writeString(
            temp.resolve("rubric.yml"),
            "items: {a: {marks: 1, checks: minimax}, b: {marks: 2, checks: alpha-beta}, c: {marks: 4, checks: 'beats:random'}}");

    Invocation.of("grade", game, entries, "--out", temp.resolve("out"), "--rubric", rubric);

    assertThat(temp.resolve("out/grades.csv")).content().contains("a,a,,,1,0,4,,5");
    assertThat(temp.resolve("out/feedback/b.html")).content().contains("value for MAX", "skipped");
    assertThat(
            Invocation.of("tournament", game, entries, "--results", temp.resolve("results")).out())
        .containsPattern("1  a +1 ");
  }

  private static String solution(String name, String how) {
    return SOLUTION.replace("NAME", name).replace("HOW", how);
  }
}
