package dev.plywood.arena.train;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * Takes a {@link Learner} through saved games, in shuffled batches and at a falling rate. The games
 * are replayed in each epoch and pass through a shuffle buffer, so any number of them fit in
 * memory.
 */
final class Trainer<S> {
  /** One game in this many is held out, to show whether what is learned carries over. */
  private static final int HELD_OUT = 50;

  /** How many batches the shuffle buffer holds. */
  private static final int SHUFFLED_BATCHES = 256;

  private final Learner<?, S> learner;
  private final LambdaReturns<?, S> targets;
  private final List<Block> blocks;
  private final int epochs;

  /** What the learner's own rates are multiplied by at the start. */
  private final float rate;

  private int epoch;
  private long steps;

  Trainer(LambdaReturns<?, S> targets, List<Block> blocks, int epochs, float rate) {
    this.targets = targets;
    learner = targets.learner();
    this.blocks = blocks;
    this.epochs = epochs;
    this.rate = rate;
    learner.refresh();
  }

  /** The loss of some samples. */
  static final class Loss {
    long samples;
    private double sum;

    private void add(double loss) {
      samples++;
      sum += loss;
    }

    double mean() {
      return sum / samples;
    }
  }

  /** How many passes over the games are done. */
  int epoch() {
    return epoch;
  }

  /** Makes one pass over the games, and returns the loss during it. */
  Loss train(IntConsumer blocksRead) throws IOException {
    Random random = new Random(epoch);
    int readings = learner.readings();
    List<Block> order = new ArrayList<>();
    for (int reading = 0; reading < readings; reading++) {
      order.addAll(blocks);
      Collections.shuffle(order.subList(reading * blocks.size(), order.size()), random);
    }
    Loss loss = new Loss();
    for (int next = 0; next < order.size(); ) {
      int first = next;
      List<Sample<S>> buffer = new ArrayList<>();
      while (next < order.size() && buffer.size() < SHUFFLED_BATCHES * learner.batchSize()) {
        int reading = next / blocks.size();
        buffer.addAll(samples(order.get(next++), false, ply -> ply % readings == reading));
      }
      Collections.shuffle(buffer, random);
      train(buffer, first / (float) order.size(), (next - first) / (float) order.size(), loss);
      blocksRead.accept(next / readings - first / readings);
    }
    epoch++;
    return loss;
  }

  /** Learns from samples that begin at {@code start} of the epoch and are this share of it. */
  private void train(List<Sample<S>> samples, float start, float share, Loss loss) {
    for (int first = 0; first < samples.size(); first += learner.batchSize()) {
      int end = Math.min(samples.size(), first + learner.batchSize());
      for (Sample<S> sample : samples.subList(first, end)) {
        loss.add(learner.learn(sample.features(), sample.target()));
      }
      // The rate falls in a straight line to zero, so that the last steps average out the noise.
      float done = (epoch + start + share * first / samples.size()) / epochs;
      learner.step(
          rate * (1 - done) * Tensor.biasCorrection(++steps),
          share * (end - first) / samples.size());
      learner.refresh();
    }
  }

  Loss heldOutLoss() throws IOException {
    Loss loss = new Loss();
    for (Block block : blocks) {
      for (Sample<S> sample : samples(block, true, ply -> true)) {
        loss.add(learner.loss(sample.features(), sample.target()));
      }
    }
    return loss;
  }

  private List<Sample<S>> samples(Block block, boolean heldOut, IntPredicate plies)
      throws IOException {
    List<Sample<S>> samples = new ArrayList<>();
    block.forEach(
        line -> (line % HELD_OUT == 2) == heldOut,
        game -> samples.addAll(targets.samples(game, plies)));
    return samples;
  }

  /** All that is needed to go on from here, labelled with the run's settings. */
  byte[] checkpoint(String settings) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeUTF(settings);
    out.writeInt(epoch);
    out.writeLong(steps);
    for (Tensor tensor : learner.tensors()) {
      tensor.save(out);
    }
    return bytes.toByteArray();
  }

  /** Goes on from a checkpoint, unless it was made with other settings. */
  void restore(byte[] checkpoint, String settings) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(checkpoint));
    if (checkpoint.length == checkpoint(settings).length && in.readUTF().equals(settings)) {
      epoch = in.readInt();
      steps = in.readLong();
      for (Tensor tensor : learner.tensors()) {
        tensor.restore(in);
      }
      learner.refresh();
    }
  }
}
