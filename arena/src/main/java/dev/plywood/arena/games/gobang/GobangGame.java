package dev.plywood.arena.games.gobang;

import com.google.common.primitives.Ints;
import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Bot;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Game;
import dev.plywood.search.console.Text;
import java.util.ArrayList;
import java.util.List;

/** Freestyle gobang on a square board. */
public record GobangGame(int size) implements ArenaGame {
  /** The course's usual board. */
  public static final GobangGame USUAL = new GobangGame(11);

  /** The board of a game of gobang, which is only to be read. */
  public static Board board(GameState state) {
    return (Board) state.position();
  }

  @Override
  public String name() {
    return "gobang";
  }

  @Override
  public List<String> sides() {
    return List.of("Dark", "Light");
  }

  @Override
  public String setup() {
    return Integer.toString(size);
  }

  @Override
  public String setupHelp() {
    return "gobang's size (11)";
  }

  @Override
  public GobangGame withSetup(String text) {
    Integer wanted = Ints.tryParse(text.strip());
    if (wanted == null) {
      throw new IllegalArgumentException("the size must be from 5 to 26, not " + Text.quote(text));
    }
    return new GobangGame(new Board(wanted).size());
  }

  @Override
  public Board start() {
    return new Board(size);
  }

  @Override
  public Verdict verdict(GameState finished) {
    int winner = board(finished).winner();
    return winner == Board.EMPTY
        ? Verdict.tie("The board is full")
        : Verdict.win(winner, sides().get(winner) + " has five in a line");
  }

  @Override
  public String picture(GameState state) {
    StringBuilder picture = new StringBuilder("  ");
    for (int column = 0; column < size; column++) {
      picture.append(' ').append((char) ('a' + column));
    }
    for (int row = 0; row < size; row++) {
      picture.append(String.format("\n%2d", row + 1));
      for (int column = 0; column < size; column++) {
        picture.append(' ').append("DL.".charAt(board(state).stoneAt(Board.point(column, row))));
      }
    }
    return picture.toString();
  }

  @Override
  public Game<SearchBoard> analysis(GameState state) {
    Engine engine = Engine.builder().tableMegabytes(1).build();
    Board board = board(state).copy();
    return new Analysis<>(() -> engine.position(board), SearchBoard::score);
  }

  @Override
  public Bot bot(Bot.Settings settings) {
    return new GobangBot(settings);
  }

  @Override
  public List<Capability> capabilities() {
    List<Capability> all = new ArrayList<>();
    all.add(new GobangWebBoard());
    return all;
  }
}
