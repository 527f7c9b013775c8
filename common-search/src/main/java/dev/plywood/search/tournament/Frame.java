package dev.plywood.search.tournament;

import dev.plywood.search.Node;
import dev.plywood.search.Position;
import dev.plywood.search.Score;

/** One ply's working state. It is used again and again, so that searching allocates nothing. */
public final class Frame extends Node {
  public final int ply;
  int side;
  public int depth;
  public int alpha;
  public int beta;
  boolean principal;
  boolean wasPrincipal;
  boolean expectsCutoff;
  public boolean threatened;
  boolean improving;
  int staticScore = Score.UNKNOWN;

  /** The utility's own score, before correction. The table keeps it, to save asking again. */
  int estimate = Score.UNKNOWN;

  // The move that led here, and the static score before it.
  int previousMove = Position.NO_MOVE;
  int previousStaticScore = Score.UNKNOWN;

  public int bestMove;

  // What the table holds for this position. The depth is -1 if it holds nothing.
  int tableMove = Position.NO_MOVE;
  public int tableScore;
  public int tableDepth;
  public int tableBound;
  int tableEstimate;

  // The move under consideration, and then being searched.
  public int move = Position.NO_MOVE;
  public int moveNumber;
  int movePriority;
  public int historyKey = -1;
  int history;

  /** How many plies shallower than usual the current move is being searched. */
  int reduction;

  boolean quiet;

  /** The move that a singular-extension test leaves out. */
  int excluded = Position.NO_MOVE;

  /** The plies that the table's move gained or lost in that test. */
  int tableMoveExtension;

  public Frame(int ply) {
    this.ply = ply;
  }

  public void open(int depth, int alpha, int beta, boolean expectsCutoff) {
    this.depth = depth;
    this.alpha = alpha;
    this.beta = beta;
    this.expectsCutoff = expectsCutoff;
    principal = beta - alpha > 1;
    moveNumber = 0;
    tableMoveExtension = 0;
  }

  void missTable() {
    tableMove = Position.NO_MOVE;
    tableDepth = -1;
    wasPrincipal = principal;
    tableBound = Entry.NONE;
    tableEstimate = Score.UNKNOWN;
  }

  /** Begins a new position below the parent, which has not been evaluated yet. */
  void follow(Frame parent) {
    previousMove = parent.move;
    previousStaticScore = parent.staticScore;
    estimate = Score.UNKNOWN;
  }

  @Override
  public int ply() {
    return ply;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public int alpha() {
    return alpha;
  }

  @Override
  public int beta() {
    return beta;
  }

  @Override
  public boolean isPrincipal() {
    return principal;
  }

  @Override
  public boolean wasPrincipal() {
    return wasPrincipal;
  }

  @Override
  public boolean expectsCutoff() {
    return expectsCutoff;
  }

  @Override
  public boolean isThreatened() {
    return threatened;
  }

  @Override
  public int staticScore() {
    return staticScore;
  }

  @Override
  public boolean isImproving() {
    return improving;
  }

  @Override
  public int previousMove() {
    return previousMove;
  }

  @Override
  public int previousStaticScore() {
    return previousStaticScore;
  }

  @Override
  public int tableMove() {
    return tableMove;
  }

  @Override
  public int moveNumber() {
    return moveNumber;
  }

  @Override
  public int movePriority() {
    return movePriority;
  }

  @Override
  public boolean isQuietMove() {
    return quiet;
  }

  @Override
  public int moveHistory() {
    return history;
  }
}
