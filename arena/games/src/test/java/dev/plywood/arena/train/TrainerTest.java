package dev.plywood.arena.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.games.schmess.train.SchmessTrainee;
import dev.plywood.arena.stats.Progress;
import dev.plywood.arena.train.SelfPlay.Contender;
import dev.plywood.schmess.rules.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainerTest {
  private static final SchmessTrainee TRAINEE = new SchmessTrainee();

  @TempDir static Path folder;
  private static ScoredGame game;

  @BeforeAll
  static void playAGame() {
    Contender<Board> both = new Contender<>(TRAINEE.player(TRAINEE.standardWeights()), 100);
    game = new SelfPlay<>(TRAINEE, 1, both.player()).play(0, both, both);
  }

  @Test
  void aRunRestoredFromItsCheckpointGoesOnAsIfNeverStopped() throws IOException {
    byte[] halfway = train(fresh(), new byte[0], "run", 2);
    byte[] whole = train(fresh(), new byte[0], "run", 4);
    assertThat(train(fresh(), halfway, "run", 2)).isEqualTo(whole).isNotEqualTo(halfway);
  }

  @Test
  void aCheckpointOfOtherSettingsIsNotUsed() throws IOException {
    byte[] other = train(fresh(), new byte[0], "old", 2);
    assertThat(train(fresh(), other, "new", 1)).isEqualTo(train(fresh(), new byte[0], "new", 1));
  }

  @Test
  void theBlocksOfALongFileHoldEachGameOnce() throws IOException {
    List<Block> blocks = blocks(1000);
    List<Long> seeds = new ArrayList<>();
    for (Block block : blocks) {
      block.forEach(line -> line != 302, each -> seeds.add(each.seed()));
    }
    assertThat(blocks).hasSizeGreaterThan(1);
    assertThat(seeds).hasSize(999).doesNotHaveDuplicates().doesNotContain(300L);
  }

  @Test
  void anEpochOfSeveralReadingsTakesEachCalmPositionOnce() throws IOException {
    Learner<Board, ?> learner = TRAINEE.learner(TRAINEE.standardWeights());
    LambdaReturns<Board, ?> targets = new LambdaReturns<>(TRAINEE, learner, 0.5f);
    assertThat(learner.readings()).isGreaterThan(1);
    // The first of the two games is held out.
    assertThat(new Trainer<>(targets, blocks(2), 1, 1).train(read -> {}).samples)
        .isPositive()
        .isEqualTo(targets.samples(game, ply -> true).size());
  }

  private static List<Block> blocks(int games) throws IOException {
    Path path = folder.resolve(games + ".games");
    List<ScoredGame> earlier = new ArrayList<>();
    try (GameFile file = new GameFile(path, "schmess", "test", earlier::add)) {
      for (int i = earlier.size(); i < games; i++) {
        long seed = games > 2 ? i : game.seed();
        file.append(new ScoredGame(seed, game.outcome(), game.moves(), game.scores()));
      }
    }
    return Block.of(path, "schmess");
  }

  private static Learner<Board, ?> fresh() {
    return TRAINEE.learner(Map.of());
  }

  private static <S> byte[] train(
      Learner<Board, S> learner, byte[] from, String settings, int epochs) throws IOException {
    Trainer<S> trainer =
        new Trainer<>(new LambdaReturns<>(TRAINEE, learner, 0.5f), blocks(2), 4, 1);
    trainer.restore(from, settings);
    try (Progress progress = Progress.start("blocks", epochs)) {
      for (int i = 0; i < epochs; i++) {
        trainer.train(progress::step);
      }
    }
    return trainer.checkpoint(settings);
  }
}
