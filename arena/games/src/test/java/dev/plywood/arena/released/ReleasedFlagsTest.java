package dev.plywood.arena.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every released argument of every arena command is still understood. */
class ReleasedFlagsTest {
  private static final String RUN = " --results r --shard 1/2 --save s.sgf --merge a b";

  /** The parser reads a whole line before it objects to a last flag, and then nothing runs. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "referee 15 random baseline --move-time 5 --game-time 9 --seed 1",
        "match gobang a b --size 15 --openings f --games 2 --sprt 0,5 --move-time 5,6"
            + " --game-time 7,8 --grace 1 --threads 1,2 --option-a k=v --option-b k=v --names A,B"
            + " --seed 1 --jobs 2"
            + RUN,
        "match schmess a b -j 2",
        "tournament gobang f --champion c --csv f --move-time 5 --game-time 9 --seed 1 --jobs 2"
            + RUN,
        "tournament dots-and-boxes f -j 2",
        "check f.zip --course mouse-cats --time-limit 5 --keep f",
        "mice --settings 1:2:0.5,2:2:1 --modes 0,4 --depths 2,3 --utilities paths,reference"
            + " --seeds 2 --first-seed 3 --max-rounds 9 --threads 1 --csv a --games b --plot c",
        "dots greedy alpha-beta-2 --boxes 2x2 --games 2 --as x --move-time 0.5 --no-traps --seed 1",
        "train play gobang f --games 2 --nodes 9 --weights standard --seed 1",
        "train fit schmess f g --out h --weights none --epochs 2 --hindsight 0.5",
        "train compare schmess a b f --games 2 --nodes 9 --speed 90 --gain 5 --seed 1",
        "tree gobang f6 g7 --search ordered --format dot --depth 2 --width 2 --setup 11",
        "tree [[1,2],[3]] --min --search alpha-beta --format text",
        "serve --port 0"
      })
  void aReleasedCommandLineParses(String line) {
    Invocation refused = Invocation.of(List.of(line.split(" ")), "--verbose", "--never-released");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err().lines().findFirst().orElseThrow())
        .endsWith("Unknown option: '--never-released'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-h", "--help", "-V", "--version"})
  void helpAndVersionKeepBothSpellings(String flag) {
    Invocation answer = Invocation.of(flag);
    assertThat(answer.status()).isZero();
    assertThat(answer.out()).containsAnyOf("Usage: arena", "Plywood");
  }
}
