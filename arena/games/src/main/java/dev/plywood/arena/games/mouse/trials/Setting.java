package dev.plywood.arena.games.mouse.trials;

import dev.plywood.arena.games.mouse.MouseGame;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.console.Arguments.Value;
import java.math.BigDecimal;

/** What a mouse is up against. */
record Setting(int cats, int cheeses, double smartness) {
  /** Reads {@code CATS:CHEESES:SMARTNESS}. */
  static Setting parse(String text) {
    String[] parts = text.split(":", -1);
    if (parts.length != 3) {
      throw new Value("a setting", text).mustBe("CATS:CHEESES:SMARTNESS, such as 2:5:0.8");
    }
    return new Setting(
        new Value("CATS", parts[0].strip()).asInt(1, World.MAX_CATS),
        new Value("CHEESES", parts[1].strip()).asInt(1, World.MAX_CHEESES),
        new Value("SMARTNESS", parts[2].strip()).asDouble(0, 1));
  }

  MouseGame game(long seed, boolean debug) {
    return new MouseGame(seed, cats, cheeses, smartness, debug);
  }

  @Override
  public String toString() {
    String odds = BigDecimal.valueOf(smartness).stripTrailingZeros().toPlainString();
    return cats + ":" + cheeses + ":" + odds;
  }
}
