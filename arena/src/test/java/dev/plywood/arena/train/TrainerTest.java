package dev.plywood.arena.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.games.schmess.train.SchmessTrainee;
import dev.plywood.arena.train.SelfPlay.Contender;
import dev.plywood.schmess.rules.Board;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TrainerTest {
  private final SchmessTrainee trainee = new SchmessTrainee();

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

  private Learner<Board, ?> fresh() {
    return trainee.learner(Map.of());
  }

  private <S> byte[] train(Learner<Board, S> learner, byte[] from, String settings, int epochs)
      throws IOException {
    Contender<Board> seat = new Contender<>(trainee.player(trainee.standardWeights()), 100);
    ScoredGame game = new SelfPlay<>(trainee, 1, seat.player()).play(0, seat, seat);
    List<Sample<S>> samples = Sample.of(trainee, learner, game, 0.5f);
    Trainer<S> trainer = new Trainer<>(learner, 4);
    trainer.restore(from, settings);
    for (int i = 0; i < epochs; i++) {
      trainer.train(samples);
    }
    return trainer.checkpoint(settings);
  }
}
