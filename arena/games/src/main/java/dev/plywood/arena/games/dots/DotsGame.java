package dev.plywood.arena.games.dots;

import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Subcommand;
import dev.plywood.arena.game.Verdict;
import dev.plywood.dots.engine.BoxCount;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.DotsPosition;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.search.Game;
import java.util.List;

/** Dots-and-boxes. A move is one edge, and its reward is the boxes that it closes. */
public record DotsGame(Grid grid) implements ArenaGame {
  /** The course's grid of three boxes by three. */
  public static final DotsGame USUAL = new DotsGame(Grid.COURSE);

  /** The board of a game of dots-and-boxes, with the owners of its boxes. */
  public static Board board(GameState state) {
    Board board = Board.empty(((DotsGame) state.game()).grid);
    for (GameState.Ply ply : state.history()) {
      board = board.draw(ply.move(), mark(ply.side()));
    }
    return board;
  }

  /** The mark of side 0 or 1. */
  public static Mark mark(int side) {
    return side == 0 ? Mark.X : Mark.O;
  }

  @Override
  public String name() {
    return "dots-and-boxes";
  }

  @Override
  public List<String> sides() {
    return List.of("x", "o");
  }

  @Override
  public String setup() {
    return grid.rows() + "x" + grid.columns();
  }

  @Override
  public String setupHelp() {
    return "dots-and-boxes' size (3x3)";
  }

  @Override
  public DotsGame withSetup(String text) {
    return new DotsGame(Grid.parse(text));
  }

  @Override
  public int size() {
    return grid.rows() == grid.columns() ? grid.rows() : 0;
  }

  @Override
  public DotsPosition start() {
    return new DotsPosition(Board.empty(grid), Mark.X);
  }

  @Override
  public Verdict verdict(GameState finished) {
    int leader = finished.points(0) > finished.points(1) ? 0 : 1;
    String score = finished.points(leader) + "-" + finished.points(leader ^ 1);
    return finished.points(0) == finished.points(1)
        ? Verdict.tie("A tie, " + score)
        : Verdict.win(leader, sides().get(leader) + " wins " + score);
  }

  @Override
  public String picture(GameState state) {
    return board(state).picture().stripTrailing();
  }

  @Override
  public Game<DotsPosition> analysis(GameState state) {
    Board board = board(state);
    Mark mover = mark(state.side());
    return new Analysis<>(() -> new DotsPosition(board, mover), new BoxCount());
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    return new DotsEngine(level, megabytes);
  }

  @Override
  public List<Capability> capabilities() {
    return List.of(
        new Subcommand(DotsCommand.class),
        new DotsWebBoard(grid),
        new DotsTreeHints(),
        new DotsCourse(),
        new HomeAndAway());
  }
}
