package dev.plywood.schmess.protocol;

import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.Text;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Speaks UCI. Commands run in order on a second thread, so that a piped script works, while this
 * one stays free to answer {@code stop} and {@code isready} during a search.
 */
public final class Uci {
  private final LineReader lines;
  private final PrintStream out;
  private final Session session;
  private final ExecutorService queue = Executors.newSingleThreadExecutor();

  /** The long commands that are running or waiting their turn. */
  private final Set<Job> jobs = ConcurrentHashMap.newKeySet();

  public Uci(InputStream in, PrintStream out) {
    this.out = out;
    lines = new LineReader(in, this::complain);
    session = new Session(this::say);
  }

  /** Serves until {@code quit}, or until the input ends and every limited search has finished. */
  public void run() {
    try {
      boolean open = true;
      while (open) {
        open = lines.next().map(this::obey).orElse(false);
      }
    } finally {
      jobs.forEach(Job::endOfInput);
      CompletableFuture.runAsync(queue::shutdown, queue).join();
    }
  }

  /** Acts on a line's first known command, and says whether to read another line. */
  private boolean obey(String line) {
    Words words = new Words(line);
    while (words.hasNext()) {
      String command = words.next();
      if (command.equals("quit")) {
        jobs.forEach(Job::quit);
        return false;
      }
      if (dispatch(command, words)) {
        return true;
      }
    }
    later(() -> complain("unknown command " + Text.quote(line)));
    return true;
  }

  /** Starts or queues a command, and says whether the word was one. */
  private boolean dispatch(String command, Words words) {
    switch (command) {
      case "uci" -> later(session::introduce);
      case "isready" -> answerReady();
      case "ucinewgame" -> later(session::newGame);
      case "setoption" -> later(() -> session.setOption(words));
      case "position" -> later(() -> session.setPosition(words));
      case "go" -> go(words);
      case "bench" -> count(job -> session.bench(words, job::isStopped));
      case "stop" -> jobs.forEach(Job::stop);
      case "ponderhit" -> jobs.forEach(Job::endPondering);
      case "debug", "register" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  /** With no search to wait behind, the answer follows whatever was asked before it. */
  private void answerReady() {
    if (jobs.stream().allMatch(Job::isStopped)) {
      later(session::warmUp);
      later(() -> say("readyok"));
    } else {
      say("readyok");
    }
  }

  private void go(Words words) {
    if (words.take("perft")) {
      count(job -> session.perft(words, job::isStopped));
      return;
    }
    Go go = new Go(words, fault -> later(() -> complain(fault)));
    Job job =
        new Job(go.isInfinite() ? Job.Kind.INFINITE_SEARCH : Job.Kind.LIMITED_SEARCH, go.ponders());
    jobs.add(job);
    later(
        () -> {
          String answer = session.search(go, job);
          job.awaitRelease();
          jobs.remove(job);
          say(answer);
        });
  }

  private void count(Consumer<Job> work) {
    Job job = new Job(Job.Kind.COUNT, false);
    jobs.add(job);
    later(() -> work.accept(job));
    later(() -> jobs.remove(job));
  }

  private void later(Runnable command) {
    queue.execute(
        () -> {
          try {
            command.run();
          } catch (IllegalArgumentException e) {
            complain(String.valueOf(e.getMessage()));
          }
        });
  }

  private void complain(String fault) {
    say("info string " + fault);
  }

  private void say(String line) {
    out.print(line + "\n");
    if (out.checkError()) {
      // Nobody is listening, so nothing is worth finishing.
      jobs.forEach(Job::stop);
    }
  }
}
