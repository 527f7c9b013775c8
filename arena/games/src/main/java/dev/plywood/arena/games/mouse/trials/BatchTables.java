package dev.plywood.arena.games.mouse.trials;

import dev.plywood.arena.stats.Interval;
import dev.plywood.mouse.engine.Loss;
import dev.plywood.mouse.rules.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;

/** Batches as text: a table to read, and CSV files with a row for each batch or each game. */
final class BatchTables {
  private static final String ROW = "%-9s %4s %5s %-9s %-22s %7s %10s %7s %8s %10s %6s %10s %7s";
  private static final String TRIAL_COLUMNS = "cats,cheeses,smartness,mode,depth,utility,";
  private static final String BATCH_COLUMNS =
      "games,won,win_percent,win_percent_low,win_percent_high,stalled,starved,dead_end,"
          + "surrounded,rounds_per_game,nodes_per_move,ms_per_move,lost_start";
  private static final String GAME_COLUMNS = "seed,ending,rounds,nodes,steps";

  static final String HEADING =
      String.format(
          ROW,
          "setting",
          "mode",
          "depth",
          "utility",
          "won (95% interval)",
          "stalled",
          "lost start",
          "starved",
          "dead end",
          "surrounded",
          "rounds",
          "nodes/move",
          "ms/move");

  private BatchTables() {}

  static String row(Batch batch) {
    Trial trial = batch.trial();
    return String.format(
        Locale.ROOT,
        ROW,
        trial.setting(),
        trial.mode().number(),
        trial.depthLabel(),
        trial.utilityLabel(),
        batch.winRate().asPercent(),
        batch.count(Outcome.UNDECIDED),
        batch.count(Loss.LOST_START),
        batch.count(Loss.STARVED),
        batch.count(Loss.DEAD_END),
        batch.count(Loss.SURROUNDED),
        Math.round(batch.roundsPerGame()),
        Math.round(batch.nodesPerMove()),
        decimal(batch.millisPerMove()));
  }

  static String ofBatches(List<Batch> batches) {
    StringBuilder csv = new StringBuilder(TRIAL_COLUMNS + BATCH_COLUMNS + "\n");
    for (Batch batch : batches) {
      Interval rate = batch.winRate();
      csv.append(
          line(
              batch.trial(),
              batch.games().size(),
              batch.count(Outcome.FED),
              decimal(100 * rate.estimate()),
              decimal(100 * rate.low()),
              decimal(100 * rate.high()),
              batch.count(Outcome.UNDECIDED),
              batch.count(Loss.STARVED),
              batch.count(Loss.DEAD_END),
              batch.count(Loss.SURROUNDED),
              decimal(batch.roundsPerGame()),
              decimal(batch.nodesPerMove()),
              decimal(batch.millisPerMove()),
              batch.count(Loss.LOST_START)));
    }
    return csv.toString();
  }

  static String ofGames(List<Batch> batches) {
    StringBuilder csv = new StringBuilder(TRIAL_COLUMNS + GAME_COLUMNS + "\n");
    for (Batch batch : batches) {
      for (Trial.Episode game : batch.games()) {
        String ending =
            game.loss()
                .map(loss -> loss.name().toLowerCase(Locale.ROOT))
                .orElse(game.outcome() == Outcome.FED ? "won" : "stalled");
        csv.append(
            line(batch.trial(), game.seed(), ending, game.rounds(), game.nodes(), game.steps()));
      }
    }
    return csv.toString();
  }

  private static String line(Trial trial, Object... figures) {
    Setting setting = trial.setting();
    List<Object> cells = new ArrayList<>();
    cells.addAll(List.of(setting.cats(), setting.cheeses(), setting.smartness()));
    cells.addAll(List.of(trial.mode().number(), trial.depthLabel(), trial.utilityLabel()));
    cells.addAll(List.of(figures));
    return CSVFormat.DEFAULT.format(cells.toArray()) + "\n";
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
