package dev.plywood.arena.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.stats.Progress;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A match or tournament under way: its results so far, and the threads that add to them. */
public final class Run implements AutoCloseable {
  private final Results results;
  private final int jobs;
  private final Shard shard;
  private final Optional<Output> save;
  private final ArenaGame game;

  /** Does pieces of work one after another on one thread, and may keep engines between them. */
  @FunctionalInterface
  public interface Worker<T> extends AutoCloseable {
    /** Does one piece. */
    void work(T piece);

    @Override
    default void close() {}
  }

  /** With no jobs, the run only reports. */
  Run(ArenaGame game, Results results, int jobs, Shard shard, Optional<Output> save) {
    this.game = game;
    this.results = results;
    this.jobs = jobs;
    this.shard = shard;
    this.save = save;
  }

  /** The finished games. */
  public Results results() {
    return results;
  }

  /** Whether this run should do the piece of work with this number, counted from 0. */
  public boolean owns(int piece) {
    return jobs > 0 && shard.owns(piece);
  }

  /** Does those pieces of this run's share that are not done yet, and shows the progress. */
  public <T> void finish(
      String task, List<T> share, Predicate<T> isDone, Function<Progress, Worker<T>> workers) {
    List<T> waiting = share.stream().filter(isDone.negate()).toList();
    if (!waiting.isEmpty()) {
      try (Progress progress = Progress.resume(task, share.size() - waiting.size(), share.size())) {
        inParallel(jobs, waiting, () -> workers.apply(progress));
      }
    }
  }

  /** Does the pieces in parallel, starting them in order. After an exception it starts no more. */
  public static <T> void inParallel(int jobs, Collection<T> pieces, Supplier<Worker<T>> workers) {
    Queue<T> waiting = new ConcurrentLinkedQueue<>(pieces);
    Queue<Throwable> faults = new ConcurrentLinkedQueue<>();
    Runnable job =
        () -> {
          try (Worker<T> worker = workers.get()) {
            for (T piece = waiting.poll(); piece != null; piece = waiting.poll()) {
              worker.work(piece);
            }
          } catch (RuntimeException | Error e) {
            waiting.clear();
            faults.add(e);
          }
        };
    List<Thread> threads =
        Stream.generate(() -> new Thread(job)).limit(Math.min(jobs, pieces.size())).toList();
    threads.forEach(Thread::start);
    threads.forEach(Uninterruptibles::joinUninterruptibly);
    faults.forEach(Throwables::throwIfUnchecked);
  }

  /** Refuses to save over any game that the results cannot write again. */
  void checkSave() throws IOException {
    Optional<Path> file = save.map(Output::path).filter(Files::isRegularFile);
    String text = file.isPresent() ? TextFile.read(file.get()) : "";
    if (!text.isBlank()) {
      RecordFormat format = game.required(RecordFormat.class);
      Set<String> ours =
          results.all().stream()
              .flatMap(played -> saved(format.write(results.withMoves(played)), format))
              .collect(Collectors.toSet());
      if (!format.recognises(text.strip()) || !saved(text, format).allMatch(ours::contains)) {
        throw new UsageException(
            "--save would replace "
                + file.get()
                + ", which holds more than this run's games; name a new file");
      }
    }
  }

  /** The games in a text, each in the form in which we write it. */
  private static Stream<String> saved(String text, RecordFormat format) {
    return format.split(text).stream()
        .map(
            game -> {
              try {
                return format.write(game.check(1, Integer.MAX_VALUE));
              } catch (IllegalArgumentException damaged) {
                return "";
              }
            });
  }

  /** Writes the games in their game's format, if the user asked for that. */
  public void save(Iterable<GameRecord> games) throws IOException {
    if (save.isPresent()) {
      RecordFormat format = game.required(RecordFormat.class);
      Output.write(
          save.get().path(),
          out -> {
            for (GameRecord played : games) {
              out.write(format.write(results.withMoves(played)).getBytes(UTF_8));
            }
          });
    }
  }

  @Override
  public void close() throws IOException {
    results.close();
  }
}
