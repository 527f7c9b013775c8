package dev.plywood.arena.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** A process's three streams, each on a thread of its own so that none of them can block us. */
final class Pipes {
  private static final int CHUNK = 8192;
  private static final int CHUNKS_AHEAD = 16;
  private static final ThreadFactory THREADS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("pipe-%d").build();

  private final OutputStream input;
  private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(CHUNKS_AHEAD);
  private final StringBuilder errors = new StringBuilder();
  private final ExecutorService writer = Executors.newSingleThreadExecutor(THREADS);
  private final Thread outputReader;
  private final Thread errorReader;

  Pipes(Process process) {
    input = process.getOutputStream();
    outputReader = THREADS.newThread(() -> readOutput(process.getInputStream()));
    errorReader = THREADS.newThread(() -> readErrors(process.getErrorStream()));
    outputReader.start();
    errorReader.start();
  }

  /** The next piece of output, which is empty at its end; or nothing if none comes in time. */
  Optional<byte[]> poll(long nanos) {
    try {
      return Optional.ofNullable(chunks.poll(nanos, TimeUnit.NANOSECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }

  void write(String text) {
    if (!writer.isShutdown()) {
      writer.execute(() -> deliver(text));
    }
  }

  void closeInput() {
    if (!writer.isShutdown()) {
      writer.execute(this::endInput);
      writer.shutdown();
    }
  }

  String errors(Duration patience) {
    Uninterruptibles.joinUninterruptibly(errorReader, patience);
    synchronized (errors) {
      return errors.toString();
    }
  }

  void close() {
    closeInput();
    outputReader.interrupt();
  }

  private void deliver(String text) {
    try {
      input.write(text.getBytes(UTF_8));
      input.flush();
    } catch (IOException e) {
      // It has stopped reading, and will be judged by the answer that it fails to give.
    }
  }

  private void endInput() {
    try {
      input.close();
    } catch (IOException e) {
      // It had closed its end already.
    }
  }

  /** Waits when the queue is full, so a flood fills the pipe and not our memory. */
  private void readOutput(InputStream output) {
    byte[] buffer = new byte[CHUNK];
    try (output) {
      for (int count = read(output, buffer); count > 0; count = read(output, buffer)) {
        chunks.put(Arrays.copyOf(buffer, count));
      }
      chunks.put(new byte[0]);
    } catch (InterruptedException | IOException e) {
      // The player has been closed, so the rest of its output is dropped.
    }
  }

  private void readErrors(InputStream stream) {
    byte[] buffer = new byte[CHUNK];
    for (int count = read(stream, buffer); count > 0; count = read(stream, buffer)) {
      synchronized (errors) {
        errors.append(new String(buffer, 0, count, UTF_8));
        errors.delete(0, Math.max(0, errors.length() - CHUNK));
      }
    }
  }

  private static int read(InputStream stream, byte[] buffer) {
    try {
      return stream.read(buffer);
    } catch (IOException closed) {
      return -1;
    }
  }
}
