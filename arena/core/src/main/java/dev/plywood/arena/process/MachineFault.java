package dev.plywood.arena.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The machine let us down, as with a full disk. It stops the run, and is never a player's fault.
 */
public final class MachineFault extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final Pattern DISK_FULL =
      Pattern.compile("No space left on device|quota exceeded");
  private static final int TEST_BYTES = 1 << 16;

  /**
   * With this much disk space free, a failure to write is the hand-in's fault and not the
   * machine's.
   */
  static final long AMPLE_BYTES = 256_000_000;

  MachineFault(String message) {
    super(message);
  }

  /**
   * Throws if the disk is to blame for a failure in a scratch folder. A compiler deletes what it
   * could not finish, so the disk may have a little room again: its complaint is believed then.
   *
   * @param complaint what the program that failed said
   */
  public static void checkDisk(Path folder, String complaint) {
    try {
      boolean scarce = Files.getFileStore(folder).getUsableSpace() < AMPLE_BYTES;
      if (scarce && DISK_FULL.matcher(complaint).find()) {
        throw new IOException("No space left on device");
      }
      Path test = Files.createTempFile(folder, ".room", "");
      try {
        Files.write(test, new byte[TEST_BYTES]);
      } finally {
        Files.delete(test);
      }
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  static MachineFault cannotWrite(Path folder, IOException cause) {
    Shutdown.holdIfUnderWay();
    return new MachineFault(
        "cannot write in "
            + folder
            + " ("
            + cause.getMessage()
            + "); make room (TMPDIR chooses the temporary folder), and run the command again");
  }
}
