package dev.plywood.arena.games.mouse.trials;

import dev.plywood.arena.stats.Interval;
import dev.plywood.mouse.engine.Mode;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Win rates with their intervals: against depth if that varies, and otherwise by setting. */
final class WinPlot {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 520;
  private static final Font LABELS = new Font(Font.SANS_SERIF, Font.PLAIN, 14);

  /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
  private static final List<Integer> COLOURS =
      List.of(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000);

  /** Series stand this far apart, so that their intervals do not hide each other. */
  private static final double SERIES_GAP = 0.06;

  private final List<Batch> batches;
  private final List<Setting> settings;
  private final List<Integer> depths;

  WinPlot(List<Batch> batches) {
    this.batches = batches;
    List<Trial> trials = batches.stream().map(Batch::trial).toList();
    settings = trials.stream().map(Trial::setting).distinct().toList();
    depths = trials.stream().map(Trial::depth).distinct().sorted().toList();
  }

  void write(OutputStream png) throws IOException {
    YIntervalSeriesCollection data = data();
    XYErrorRenderer renderer = new XYErrorRenderer();
    renderer.setDrawXError(false);
    renderer.setDefaultLinesVisible(isByDepth());
    for (int i = 0; i < data.getSeriesCount(); i++) {
      renderer.setSeriesPaint(i, new Color(COLOURS.get(i % COLOURS.size())));
      renderer.setSeriesStroke(i, new BasicStroke(1.6f));
    }
    NumberAxis won = styled(new NumberAxis("games won, % (with 95% interval)"));
    won.setRange(-2, 102);
    won.setTickUnit(new NumberTickUnit(10));
    XYPlot plot = new XYPlot(data, styled(horizontalAxis()), won, renderer);
    String title = "Wins in " + batches.get(0).games().size() + " seeded games";
    JFreeChart chart = new JFreeChart(title, plot);
    chart.setBackgroundPaint(Color.WHITE);
    chart.getLegend().setItemFont(LABELS);
    ChartUtils.writeChartAsPNG(png, chart, WIDTH, HEIGHT);
  }

  private boolean isByDepth() {
    return depths.size() > 1;
  }

  private YIntervalSeriesCollection data() {
    List<String> names = batches.stream().map(batch -> name(batch.trial())).distinct().toList();
    Map<String, YIntervalSeries> series = new LinkedHashMap<>();
    for (Batch batch : batches) {
      Trial trial = batch.trial();
      double shift = SERIES_GAP * (names.indexOf(name(trial)) - (names.size() - 1) / 2.0);
      Interval rate = batch.winRate();
      for (int place : places(trial)) {
        series
            .computeIfAbsent(name(trial), YIntervalSeries::new)
            .add(place + shift, 100 * rate.estimate(), 100 * rate.low(), 100 * rate.high());
      }
    }
    YIntervalSeriesCollection data = new YIntervalSeriesCollection();
    series.values().forEach(data::addSeries);
    return data;
  }

  /** The planner has no depth, so against depth it is a level line. */
  private List<Integer> places(Trial trial) {
    if (!isByDepth()) {
      return List.of(settings.indexOf(trial.setting()));
    }
    return trial.mode() == Mode.PLANNER ? depths : List.of(trial.depth());
  }

  private String name(Trial trial) {
    String name = "mode " + trial.mode().number();
    if (trial.mode() != Mode.PLANNER) {
      name += ", " + trial.utilityKind() + (isByDepth() ? "" : ", depth " + trial.depth());
    }
    return isByDepth() ? name + ", " + trial.setting() : name;
  }

  private NumberAxis horizontalAxis() {
    if (isByDepth()) {
      NumberAxis axis = new NumberAxis("depth");
      axis.setAutoRangeIncludesZero(false);
      axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
      return axis;
    }
    String[] labels = settings.stream().map(Setting::toString).toArray(String[]::new);
    SymbolAxis axis = new SymbolAxis("cats : cheeses : smartness", labels);
    axis.setGridBandsVisible(false);
    axis.setRange(-0.5, labels.length - 0.5);
    return axis;
  }

  private static NumberAxis styled(NumberAxis axis) {
    axis.setLabelFont(LABELS);
    axis.setTickLabelFont(LABELS);
    return axis;
  }
}
