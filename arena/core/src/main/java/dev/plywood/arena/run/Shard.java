package dev.plywood.arena.run;

import dev.plywood.search.console.UsageException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Share {@code index} of {@code count} equal shares of a run, counted from 1. */
public record Shard(int index, int count) {
  /** Reads {@code I/N}. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("([0-9]{1,6})/([0-9]{1,6})").matcher(text.strip());
    if (parts.matches()) {
      Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
      if (shard.index >= 1 && shard.index <= shard.count) {
        return shard;
      }
    }
    throw new UsageException("--shard takes I/N, with I from 1 to N, not '" + text + "'");
  }

  /** Pieces of work are dealt out like cards. */
  public boolean owns(int piece) {
    return piece % count == index - 1;
  }
}
