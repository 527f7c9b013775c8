package dev.plywood.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
  @ParameterizedTest
  @ValueSource(strings = {"play", "solve", "verify", "referee", "match", "tournament"})
  void everyCommandHasHelp(String command) {
    Invocation help = Invocation.of(command, "--help");
    assertThat(help.status()).isZero();
    assertThat(help.out())
        .startsWith("Usage: arena " + command)
        .doesNotContain("null")
        .doesNotContainPattern("--games=N +gobang");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dance | dance
          referee random | give two players
          referee 11 random | give two players
          referee 27 random random | from 5 to 26
          referee ./nobody random | does not exist
          referee random random --move-time 0 | at least 1 ms
          match chess a b | one of gobang, schmess
          match gobang random random --size 4 | from 5 to 26
          match gobang random random --size 7 --setup 9 | give one
          match gobang random random --games 0 | --games must be
          match gobang random random --jobs 0 | --jobs must be
          match gobang random random --move-time 1,2,3 | one or two numbers
          match gobang random random --sprt 5,0 | the lower first
          match gobang random random --threads 2 | takes no threads
          match gobang random random --shard 1/2 | needs a --results
          match gobang random random --shard 0/2 | I from 1 to N
          match gobang random random --save games.pgn | saved as .sgf
          match gobang random random --save nowhere/games.sgf | there is no folder
          match gobang random random --save run --results run | would write over
          match gobang random sh --openings ../openings/gobang-openings-11.txt | cannot start from
          match gobang random random --openings ../openings/gobang-openings-15.txt | off the board
          match gobang gomocup:sh random --option-a rule=4 | not renju
          match gobang random random --setup renju | not renju
          match gobang sh random --dir-a nowhere | there is no folder
          match gobang mcts:0 random | playouts must be
          match dots-and-boxes sh random | a player of dots-and-boxes is random
          match mouse-cats random random | one player
          play gobang robot | cannot run 'robot'
          solve gobang f6 f6 | move 2:
          verify Nothing.java | there is no file
          tournament gobang nowhere | there is no folder
          """)
  void aWrongCommandLineGetsItsCauseAndTheUsage(String line, String cause) {
    Invocation refused = Invocation.of(List.of(line.split(" ")));
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err().lines().findFirst().orElseThrow()).contains(cause);
    assertThat(refused.err()).contains("Usage: arena").doesNotContain("\tat ");
  }
}
