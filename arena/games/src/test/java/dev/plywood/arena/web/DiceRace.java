package dev.plywood.arena.web;

import dev.plywood.arena.custom.GameLoader;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.Games;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Game;
import dev.plywood.search.Score;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A user's game with chance and extra turns. Walk one square towards the goal, or roll: a one goes
 * nowhere, and a two goes two squares and moves again. The first to reach the goal wins.
 */
final class DiceRace implements Game<DiceRace.Track> {
  private static final int GOAL = 3;

  /** The games that the tests' servers offer. */
  static List<ArenaGame> withBuiltInGames() {
    List<ArenaGame> games = new ArrayList<>(new Games().builtIn());
    games.add(
        GameLoader.load(DiceRace.class.getName(), List.of(), game -> List.of()).orElseThrow());
    return games;
  }

  @Override
  public Track start() {
    return new Track();
  }

  @Override
  public String name() {
    return "Dice race";
  }

  @Override
  public String sideName(int side) {
    return side == 0 ? "Red" : "Blue";
  }

  @Override
  public int score(Track track, int ply) {
    int lead = (track.now.red - track.now.blue) * (track.side() == 0 ? 1 : -1);
    if (!track.isOver()) {
      return lead;
    }
    return lead > 0 ? Score.winAt(ply) : Score.lossAt(ply);
  }

  @Override
  public String picture(Track track) {
    return "<b>" + ".".repeat(track.now.red) + "R\n<b>" + ".".repeat(track.now.blue) + "B";
  }

  private record State(int red, int blue, int side, boolean isRolling) {
    State advance(int squares, int next) {
      return side == 0
          ? new State(red + squares, blue, next, false)
          : new State(red, blue + squares, next, false);
    }
  }

  static final class Track implements ChancePosition {
    private final Deque<State> past = new ArrayDeque<>();
    private State now = new State(0, 0, 0, false);

    @Override
    public int maxMoves() {
      return 2;
    }

    @Override
    public int moves(int[] buffer) {
      buffer[0] = 0;
      buffer[1] = 1;
      return isOver() ? 0 : 2;
    }

    @Override
    public void make(int move) {
      past.push(now);
      if (now.isRolling) {
        now = move == 0 ? now.advance(0, now.side ^ 1) : now.advance(2, now.side);
      } else {
        now = move == 0 ? now.advance(1, now.side ^ 1) : new State(now.red, now.blue, side(), true);
      }
    }

    @Override
    public void unmake(int move) {
      now = past.pop();
    }

    @Override
    public int side() {
      return now.side;
    }

    @Override
    public boolean isOver() {
      return Math.max(now.red, now.blue) >= GOAL;
    }

    @Override
    public long key() {
      return ((now.red * 8L + now.blue) * 2 + now.side) * 2 + (now.isRolling ? 1 : 0);
    }

    @Override
    public String notation(int move) {
      if (now.isRolling) {
        return move == 0 ? "one" : "two";
      }
      return move == 0 ? "walk +1" : "roll";
    }

    @Override
    public boolean isChance() {
      return now.isRolling;
    }

    @Override
    public double probability(int move) {
      return 0.5;
    }
  }
}
