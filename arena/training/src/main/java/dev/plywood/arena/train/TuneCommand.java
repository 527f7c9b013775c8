package dev.plywood.arena.train;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.stats.Pairs;
import dev.plywood.arena.stats.Progress;
import dev.plywood.arena.train.SelfPlay.Contender;
import dev.plywood.arena.train.Trainee.Searcher;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import java.io.PrintWriter;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena tune}: better values for the numbers in a user's own evaluation. */
@Command(name = "tune", description = "Tunes the named fields of your game's evaluation by SPSA.")
public final class TuneCommand implements Runnable {
  private static final int NODES = 300;
  private static final double RATE = 0.01;
  private static final int MAX_CONFIRMING_PAIRS = 2000;

  /** This part of the time goes to the match that confirms the gain. */
  private static final int CONFIRMING_PART = 5;

  @Spec CommandSpec spec;

  @Mixin TrainedGame game;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FIELD",
      description = "A numeric field of the game's class, not final and not 0.")
  List<String> names;

  @Option(names = "--minutes", paramLabel = "N", description = "How long to tune (default 5).")
  double minutes = 5;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Threads (default: one for each core).")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Override
  public void run() {
    Usage.atLeast("--jobs", jobs, 1);
    if (!(game.trainee() instanceof CustomTrainee trainee)) {
      throw new UsageException("tune is for your own game; " + game.name() + " has 'arena learn'");
    } else if (!(minutes > 0)) {
      throw new UsageException("--minutes must be above 0");
    }
    Game<?> original = trainee.instance();
    double[] start = names.stream().mapToDouble(name -> read(original, name)).toArray();
    Duration time = Duration.ofMillis(Math.round(minutes * Duration.ofMinutes(1).toMillis()));
    Duration confirming = time.dividedBy(CONFIRMING_PART);
    Spsa spsa = new Spsa(start, RATE);
    try (Progress progress = Progress.start("seconds", time.minus(confirming).toSeconds())) {
      Deadline deadline = Deadline.after(time.minus(confirming));
      AtomicLong shown = new AtomicLong();
      Duels.play(
          jobs,
          Integer.MAX_VALUE - jobs,
          deadline,
          () -> {
            Duellists table = new Duellists(trainee, 1);
            return pair -> {
              spsa.step(
                  (one, other) ->
                      IntStream.of(table.duel(pair, one, other)).average().orElseThrow());
              long seconds = deadline.elapsed().toSeconds();
              progress.step(seconds - shown.getAndSet(seconds));
              return new int[2];
            };
          });
    }
    double[] tuned = spsa.weights();
    Pairs test =
        Duels.play(
            jobs,
            MAX_CONFIRMING_PAIRS,
            Deadline.after(confirming),
            () -> {
              Duellists table = new Duellists(trainee, 2);
              return pair -> table.duel(pair, tuned, start);
            });
    report(original, tuned, test);
  }

  private void report(Game<?> original, double[] tuned, Pairs test) {
    PrintWriter out = spec.commandLine().getOut();
    out.println("Against the old values, on other openings: " + Duels.describe(test));
    out.println(
        test.score().low() > 0.5
            ? "That is a gain. Paste in:"
            : "That shows no gain, so keep your values. It tried:");
    for (int i = 0; i < tuned.length; i++) {
      Class<?> type = field(original, names.get(i)).getType();
      String value =
          isWhole(type)
              ? Long.toString(Math.round(tuned[i]))
              : String.format(Locale.ROOT, "%.3g", tuned[i]) + (type == float.class ? "f" : "");
      out.println("  " + names.get(i) + " = " + value + ";");
    }
  }

  /** One thread's two players, whose values change from one pair of games to the next. */
  private final class Duellists {
    private final double[][] values = new double[2][];
    private final List<Contender<Position>> players;
    private final SelfPlay<Position> selfPlay;

    Duellists(CustomTrainee trainee, long seed) {
      players = List.of(player(trainee.instance(), 0), player(trainee.instance(), 1));
      selfPlay = new SelfPlay<>(trainee, seed, players.get(0).player());
    }

    int[] duel(int pair, double[] one, double[] other) {
      values[0] = one;
      values[1] = other;
      return selfPlay.duel(pair, players.get(0), players.get(1));
    }

    /** The values are set before every search, since both players share a static field. */
    private Contender<Position> player(Game<Position> instance, int which) {
      Searcher<Position> engine = CustomTrainee.searcher(instance);
      List<Field> fields = names.stream().map(name -> field(instance, name)).toList();
      return new Contender<>(
          new Searcher<>(
              engine.newGame(),
              (position, limits) -> {
                for (int i = 0; i < fields.size(); i++) {
                  write(instance, fields.get(i), values[which][i]);
                }
                return engine.search().apply(position, limits);
              }),
          NODES);
    }
  }

  private static Field field(Game<?> game, String name) {
    Field field =
        Stream.<Class<?>>iterate(game.getClass(), Objects::nonNull, Class::getSuperclass)
            .flatMap(type -> Stream.of(type.getDeclaredFields()))
            .filter(each -> each.getName().equals(name))
            .findFirst()
            .orElseThrow(
                () -> new UsageException(game.name() + " has no field " + Text.quote(name)));
    Class<?> type = field.getType();
    if (!isWhole(type) && type != double.class && type != float.class) {
      throw new UsageException(name + " must be an int, a long, a float or a double");
    } else if (Modifier.isFinal(field.getModifiers())) {
      throw new UsageException(
          name + " is final, so the compiler has built its value in; remove that word");
    }
    field.setAccessible(true);
    return field;
  }

  private static double read(Game<?> game, String name) {
    try {
      double value = field(game, name).getDouble(game);
      if (value == 0) {
        throw new UsageException(name + " is 0; start it at a guess with the right sign");
      }
      return value;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void write(Game<?> game, Field field, double value) {
    try {
      if (isWhole(field.getType())) {
        field.setInt(game, (int) Math.round(value));
      } else {
        field.setFloat(game, (float) value);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static boolean isWhole(Class<?> type) {
    return type == int.class || type == long.class;
  }
}
