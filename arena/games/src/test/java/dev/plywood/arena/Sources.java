package dev.plywood.arena;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small games as a user would write them. */
public final class Sources {
  /** Take 1 to 3 of 10 matches, and win by taking the last. The first player wins by taking 2. */
  public static final String NIM =
      """
      import dev.plywood.search.*;

      public class Nim implements Game<Nim.Heap> {
        public Heap start() { return new Heap(); }
        public int score(Heap heap, int ply) { return heap.isOver() ? Score.lossAt(ply) : 0; }

        static class Heap implements Position {
          int left = 10, side;
          public int maxMoves() { return 3; }
          public int moves(int[] buffer) {
            int count = Math.min(3, left);
            for (int i = 0; i < count; i++) buffer[i] = i + 1;
            return count;
          }
          public void make(int take) { left -= take; side ^= 1; }
          public void unmake(int take) { left += take; side ^= 1; }
          public int side() { return side; }
          public boolean isOver() { return left == 0; }
          public long key() { return 2 * left + side; }
          public String notation(int take) { return "take " + take; }
          public String toString() { return "|".repeat(left); }
        }
      }
      """;

  /** One turn each: bank 2 points, or gamble on a coin that pays 6 one time in four. */
  public static final String COIN =
      """
      import dev.plywood.search.*;

      public class Coin implements Game<Coin.Turns> {
        public Turns start() { return new Turns(); }
        public int score(Turns turns, int ply) { return 0; }

        static class Turns implements ChancePosition {
          static final String[] NAMES = {"bank", "toss", "heads", "tails"};
          int turn;
          boolean tossing;
          public int maxMoves() { return 2; }
          public int moves(int[] buffer) {
            buffer[0] = tossing ? 2 : 0;
            buffer[1] = buffer[0] + 1;
            return isOver() ? 0 : 2;
          }
          public void make(int move) { tossing = move == 1; turn += tossing ? 0 : 1; }
          public void unmake(int move) { tossing = move > 1; turn -= move == 1 ? 0 : 1; }
          public int reward(int move) { return move == 0 ? 2 : move == 2 ? 6 : 0; }
          public int side() { return turn % 2; }
          public boolean isOver() { return turn == 2; }
          public long key() { return 2 * turn + (tossing ? 1 : 0); }
          public boolean isChance() { return tossing; }
          public double probability(int move) { return move == 2 ? 0.25 : 0.75; }
          public String notation(int move) { return NAMES[move]; }
        }
      }
      """;

  /** Two sides pass for ever. */
  public static final String ENDLESS =
      NIM.replace("Nim", "Endless").replace("left -= take;", "").replace("left += take;", "");

  private Sources() {}

  /** Saves a game under the name of its class, and returns the file's path. */
  public static String save(Path folder, String source) throws IOException {
    String name = source.replaceFirst("(?s).*?public class (\\w+).*", "$1");
    return Files.writeString(folder.resolve(name + ".java"), source).toString();
  }
}
