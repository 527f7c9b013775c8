package dev.plywood.arena.train;

import com.google.common.hash.Hashing;
import dev.plywood.arena.common.TextFile;
import dev.plywood.search.weights.WeightText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Turns the words of a command line into weights. */
final class WeightSources {
  /** The word that stands for an engine's own weights. */
  static final String STANDARD = "standard";

  /** The word that stands for no weights at all, to learn from nothing. */
  static final String NONE = "none";

  private WeightSources() {}

  /** The weights in a file, or the {@link #STANDARD} ones, once they are known to fit the game. */
  static Map<String, int[]> read(Trainee<?> trainee, String source) throws IOException {
    if (source.equals(STANDARD)) {
      return trainee.standardWeights();
    }
    if (source.equals(NONE)) {
      return Map.of();
    }
    byte[] text = TextFile.read(Path.of(source)).getBytes(StandardCharsets.UTF_8);
    try {
      Map<String, int[]> weights = WeightText.parse(text);
      trainee.player(weights);
      return weights;
    } catch (IllegalArgumentException e) {
      throw new IOException(source + ": " + e.getMessage(), e);
    }
  }

  /** A few characters that tell one set of weights from another. */
  static String fingerprint(Map<String, int[]> weights) {
    String text = WeightText.format(new TreeMap<>(weights));
    return Hashing.farmHashFingerprint64().hashString(text, StandardCharsets.UTF_8).toString();
  }
}
