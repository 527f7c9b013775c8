package dev.plywood.search;

import java.util.List;

/** Pig to 8 with a three-sided die: a 1 loses the pot and the turn. It can go on for ever. */
class Pig implements StateGame.WithChance<Pig.Table, String> {
  /** The scores are the mover's and the other side's. */
  record Table(int own, int other, int pot, int side, boolean rolling) {}

  @Override
  public Table initialState() {
    return new Table(0, 0, 0, 0, false);
  }

  @Override
  public int side(Table table) {
    return table.side;
  }

  @Override
  public boolean isOver(Table table) {
    return table.other >= 8;
  }

  @Override
  public boolean isChance(Table table) {
    return table.rolling;
  }

  @Override
  public List<String> moves(Table table) {
    return table.rolling ? List.of("1", "2", "3") : List.of("roll", "hold");
  }

  @Override
  public Table next(Table t, String move) {
    return switch (move) {
      case "roll" -> new Table(t.own, t.other, t.pot, t.side, true);
      case "hold" -> new Table(t.other, t.own + t.pot, 0, 1 - t.side, false);
      case "1" -> new Table(t.other, t.own, 0, 1 - t.side, false);
      default ->
          new Table(t.own, t.other, Math.min(8, t.pot + Integer.parseInt(move)), t.side, false);
    };
  }

  @Override
  public int utility(Table table, int ply) {
    return isOver(table) ? -1000 : 10 * (table.own - table.other);
  }
}
