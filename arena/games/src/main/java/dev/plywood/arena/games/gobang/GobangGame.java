package dev.plywood.arena.games.gobang;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Subcommand;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.gobang.train.GobangTrainee;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.engine.Weights;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.console.Text;
import java.util.List;
import java.util.Map;

/**
 * Freestyle gobang on a square board.
 *
 * @param hasPasses whether a side may pass, as it does in some saved games. No engine plays those
 */
public record GobangGame(int size, boolean hasPasses) implements ArenaGame {
  /** The course's usual board. */
  public static final GobangGame USUAL = new GobangGame(11);

  static final String FREESTYLE_ONLY =
      "only freestyle is played, where five or more in a line win, and not renju or exact five";

  private static final String PASSES = ",passes";

  /** The game as the course has it, on a board of this size. */
  public GobangGame(int size) {
    this(size, false);
  }

  /** The board of a game of gobang, which is only to be read. */
  public static Board board(GameState state) {
    return state.position() instanceof PassingBoard passing
        ? passing.board()
        : (Board) state.position();
  }

  /** The board for an engine, which replays the stones with the colours taking turns. */
  static Board boardForEngine(GameState state) {
    checkArgument(
        !state.moves().contains(PassingBoard.PASS),
        "the engine cannot analyse a game after a pass");
    return board(state);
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
    return size + (hasPasses ? PASSES : "");
  }

  @Override
  public String setupHelp() {
    return "gobang's size (11)";
  }

  @Override
  public GobangGame withSetup(String text) {
    boolean passes = text.endsWith(PASSES);
    Integer wanted = Ints.tryParse(text.replace(PASSES, "").strip());
    checkArgument(!text.matches("(?i).*(renju|exact).*"), FREESTYLE_ONLY);
    if (wanted == null) {
      throw new IllegalArgumentException("the size must be from 5 to 26, not " + Text.quote(text));
    }
    return new GobangGame(new Board(wanted).size(), passes);
  }

  @Override
  public Position start() {
    return hasPasses ? new PassingBoard(new Board(size)) : new Board(size);
  }

  @Override
  public GameState opening(String line) {
    return new GobangBook(this).read(line);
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
    return new GobangEvaluation(Weights.standard()).analysis(state);
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    return new GobangEvaluation(Weights.standard()).engine(level, seed, megabytes);
  }

  @Override
  public Evaluation withWeights(Map<String, int[]> weights) {
    checkArgument(weights.containsKey(Network.WINDOWS), "these are not weights for gobang");
    return new GobangEvaluation(new Weights(weights));
  }

  @Override
  public List<Capability> capabilities() {
    return List.of(
        new Subcommand(RefereeCommand.class),
        GomocupPlayer.PROTOCOL,
        CoursePlayer.PROTOCOL,
        PlayerSpec.random("baseline", BaselineBoard::player),
        PlayerSpec.random("easy-baseline", BaselineBoard::easyPlayer),
        new Sgf(),
        new GobangWebBoard(),
        new GobangTreeHints(),
        new GobangTrainee(),
        new GobangCourse(),
        BestOfThree.OPEN);
  }
}
