package dev.plywood.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** A zip whose bytes depend on its files alone: sorted names, one date and fixed permissions. */
final class Zip {
  private static final LocalDateTime DATE = LocalDateTime.of(2020, 1, 1, 12, 0);

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final Set<String> executables = new HashSet<>();
  private final String folder;

  /** A zip with everything under {@code folder}, which is empty or ends in a slash. */
  Zip(String folder) {
    this.folder = folder;
  }

  Zip file(String name, byte[] bytes) {
    if (files.put(folder + name, bytes) != null) {
      throw new HandInException("two files of the hand-in are named " + name);
    }
    return this;
  }

  Zip text(String name, String text) {
    return file(name, text.getBytes(UTF_8));
  }

  Zip script(String name, String text) {
    executables.add(folder + name);
    return text(name, text);
  }

  Zip files(String prefix, Map<String, byte[]> contents) {
    contents.forEach((name, bytes) -> file(prefix + name, bytes));
    return this;
  }

  byte[] toBytes() throws IOException {
    // A zip stores wall-clock time, so the same bytes need the instant in this machine's zone.
    long time = DATE.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
        entry.setTime(time);
        entry.setUnixMode(UnixStat.FILE_FLAG | (executables.contains(file.getKey()) ? 0755 : 0644));
        zip.putArchiveEntry(entry);
        zip.write(file.getValue());
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }
}
