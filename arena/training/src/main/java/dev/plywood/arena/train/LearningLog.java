package dev.plywood.arena.train;

import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.stats.Pairs;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** The finished rounds of {@code arena learn}: the latest weights, and each round's gain in Elo. */
final class LearningLog {
  /** A clean sweep has no finite Elo. */
  private static final double MAX_GAIN = 800;

  private static final int PLOT_WIDTH = 800;
  private static final int PLOT_HEIGHT = 480;

  private final Path folder;
  private final String game;
  private final List<Long> gains = new ArrayList<>();

  /** The log of the run that writes these weights, which is empty for a new one. */
  LearningLog(Path weights, String game) throws IOException {
    this.game = game;
    folder = Files.createDirectories(Path.of(weights + ".work"));
    if (Files.exists(file())) {
      TextFile.read(file()).lines().map(Long::valueOf).forEach(gains::add);
    }
  }

  Path folder() {
    return folder;
  }

  int rounds() {
    return gains.size();
  }

  /** Where a round's weights are kept, until the next has its own. */
  Path weights(int round) {
    return folder.resolve(round + ".weights");
  }

  void add(Map<String, int[]> weights, Pairs test, boolean isKept) throws IOException {
    gains.add(isKept ? Math.round(Math.min(MAX_GAIN, test.elo().estimate())) : 0);
    Output.write(weights(rounds()), Fitting.text(game, weights));
    Output.write(file(), gains.stream().map(gain -> gain + "\n").collect(Collectors.joining()));
    Files.deleteIfExists(weights(rounds() - 1));
  }

  void plot(Path png) throws IOException {
    XYSeries series = new XYSeries(game);
    for (int round = 0; round <= rounds(); round++) {
      series.add(round, gains.stream().limit(round).mapToDouble(gain -> gain).sum());
    }
    JFreeChart chart =
        ChartFactory.createXYLineChart(
            "Learning " + game,
            "round",
            "sum of the tests' gains, in Elo",
            new XYSeriesCollection(series));
    chart.removeLegend();
    chart.getPlot().setBackgroundPaint(Color.WHITE);
    Output.write(png, stream -> ChartUtils.writeChartAsPNG(stream, chart, PLOT_WIDTH, PLOT_HEIGHT));
  }

  private Path file() {
    return folder.resolve("gains.txt");
  }
}
