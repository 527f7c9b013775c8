package dev.plywood.arena;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Small shell programs that stand in for entries and engines. */
public final class Scripts {
  private Scripts() {}

  /** Skips a test on a machine that has no bubblewrap, or forbids what it needs. */
  public static void assumeBubblewrapWorks() {
    String command = "bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true";
    assumeTrue(Launch.of(command.split(" ")).run("", Duration.ofMinutes(1)).succeeded());
  }

  /** Writes an executable script, and any folders that it needs. */
  public static Path write(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    file.toFile().setExecutable(true, false);
    return file;
  }

  /** A gobang entry that follows the course's dialogue, and plays these moves in turn. */
  public static String playing(String moves) {
    return """
        dark=$3
        for move in %s; do
          [ -n "$dark" ] || { read -r theirs || exit 0; echo "Move played: $theirs"; }
          dark=
          echo "Move played: $move"
        done
        read -r theirs
        """
        .formatted(moves);
  }

  /** Whether the process whose id is in this file still runs. One that awaits reaping does not. */
  public static boolean isRunning(Path pidFile) throws IOException {
    long pid = Long.parseLong(Files.readString(pidFile).strip());
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }
}
