package dev.plywood.schmess.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The things that the evaluation counts. Each constant is the first of a named group of terms, and
 * each term has a weight in every lane of a {@link TermSums}. Ranks count from the owner's side,
 * and kinds from the pawn.
 */
public final class Terms {
  private static final Map<String, Integer> GROUPS = new LinkedHashMap<>();

  /** Counted once for each side, to give its pressures and weaknesses a level to start from. */
  static final int BASE = group("base", 1);

  static final int TEMPO = group("tempo", 1);
  static final int MATERIAL = group("material", 5);

  /** By kind and square, on a board mirrored to put the owner's king on the right. */
  public static final int PLACE = group("place", 6 * 64);

  /** By kind from the knight, and number of useful moves. */
  public static final int MOBILITY = group("mobility", 4 * 28);

  static final int BISHOP_PAIR = group("bishop.pair", 1);
  static final int BISHOP_PAWNS = group("bishop.pawnsOnItsColour", 1);
  static final int BISHOP_BLOCKED_PAWNS = group("bishop.blockedPawnsOnItsColour", 1);
  static final int OUTPOST = group("minor.outpost", 2);
  static final int OUTPOST_IN_REACH = group("knight.outpostInReach", 1);
  static final int ANCHORED = group("piece.defendedByPawn", 1);
  static final int BEHIND_PAWN = group("minor.behindPawn", 1);
  static final int OPEN_FILE = group("rook.openFile", 2);

  /** By kind from the knight: once for each of the owner's pawns. */
  static final int WITH_PAWNS = group("piece.withPawns", 4);

  /** By kind and {@link PieceTerms#kingOffset} from the owner's king, and from the enemy's. */
  public static final int FROM_OWN_KING = group("bearing.ownKing", 5 * PieceTerms.KING_OFFSETS);

  public static final int FROM_ENEMY_KING = group("bearing.enemyKing", 5 * PieceTerms.KING_OFFSETS);

  static final int ISOLATED = group("pawn.isolated", 2);
  static final int BACKWARD = group("pawn.backward", 2);
  static final int PAWNS = group("pawn.count", 9);
  static final int DOUBLED = group("pawn.doubled", 1);
  static final int PHALANX = group("pawn.phalanx", 8);
  static final int SUPPORTED = group("pawn.supported", 8);

  static final int RAMMED = group("pawn.rammed", 8);
  static final int LEVER = group("pawn.lever", 8);

  /** By rank: with no enemy pawn on its file, and a friend to help it past those beside it. */
  static final int CANDIDATE = group("pawn.candidate", 8);

  // Passed pawns, by rank.
  static final int PASSED = group("passed", 8);
  static final int PASSED_BLOCKED = group("passed.blocked", 8);
  static final int PASSED_SAFE_STEP = group("passed.safeStep", 8);
  static final int PASSED_CLEAR_RUN = group("passed.clearRun", 8);
  static final int PASSED_ESCORTED = group("passed.escorted", 8);
  static final int PASSED_STEPS_NOW = group("passed.stepsNow", 8);
  static final int PASSED_HURDLES = group("passed.hurdles", 8);
  static final int PASSED_DEFENDED = group("passed.defended", 8);
  static final int PASSED_ATTACKED = group("passed.attacked", 8);
  static final int PASSED_OWN_KING = group("passed.ownKingDistance", 8);
  static final int PASSED_ENEMY_KING = group("passed.enemyKingDistance", 8);
  static final int UNSTOPPABLE = group("passed.unstoppable", 1);

  /** Once for each rank of a passed pawn with its own rook or queen behind it, or the enemy's. */
  static final int PASSED_BACKED = group("passed.backed", 2);

  /** By whether the file is the king's own, and how far ahead its nearest pawn is (0 if none). */
  static final int SHELTER = group("king.shelter", 2 * 8);

  static final int STORM = group("king.storm", 2 * 8);

  /**
   * By the number of squares that the enemy king can step to. With none, zugzwang loses the game.
   */
  static final int FLIGHTS = group("king.flights", 9);

  // The attack on the enemy king. Each group has a half without a queen, and a half with one.
  static final int ZONE_ATTACKS = group("attack.zoneSquares", 2 * 4);
  static final int ZONE_ATTACKERS = group("attack.attackers", 2 * 6);
  static final int WEAK_SQUARES = group("attack.weakSquares", 2 * 6);
  static final int SAFE_CHECKS = group("attack.safeChecks", 2 * 4);
  static final int RISKY_CHECKS = group("attack.riskyChecks", 2);
  static final int OPEN_LINES = group("attack.openLines", 2);

  /** The square of all the above, which feed on each other. By whether the attacker is to move. */
  static final int DANGER = group("attack.danger", 2 * 2);

  /**
   * With a safe check to give: by whether the attacker is to move, the check (by a queen from afar,
   * by another piece, by a queen at the king's side), and the king's flights up to two.
   */
  static final int CORNERED = group("attack.cornered", 2 * 3 * 3);

  /**
   * By whether the attacker is to move, its cheapest attacking kind, whether the victim is
   * defended, and its kind.
   */
  static final int THREAT = group("threat", 2 * 6 * 2 * 5);

  // By whether the attacker is to move.
  static final int PUSH_THREAT = group("threat.byPawnPush", 2);
  static final int LOOSE_PIECES = group("threat.undefendedPieces", 2);
  static final int KNIGHT_FORK = group("threat.knightFork", 2);
  static final int QUEEN_FORK = group("threat.queenFork", 2);
  static final int TIED_QUEEN = group("threat.defendedOnlyByQueen", 2);
  static final int BESIEGED = group("threat.attackedAndDefendedTwice", 2);

  /** The same, and by how many pieces must be saved: none, one or more. */
  static final int ATTACKED_BY_LESSER = group("threat.harriedPieces", 2 * 3);

  static final int LOOSE_PAWNS = group("threat.undefendedPawns", 1);
  static final int PRESSED_PAWNS = group("threat.pawnsThatTieDownPieces", 1);

  /** By the enemy's kind from the knight, whether it must be saved, and safe moves up to four. */
  static final int ESCAPES = group("threat.refuges", 4 * 2 * 5);

  /** By whether the attacker is to move, whether the screening piece is its own, and its kind. */
  static final int KING_SCREEN = group("threat.screenOfKing", 2 * 2 * 6);

  static final int QUEEN_SCREEN = group("threat.screenOfQueen", 2 * 2 * 6);

  /** Safe squares from which a knight, or a bishop or rook, could attack the queen. */
  static final int QUEEN_HUNT = group("threat.toQueenNextMove", 2);

  /** Squares that the enemy attacks but cannot use. */
  static final int CONTESTED = group("contested", 1);

  /** Squares in the enemy's half that are attacked once, or twice, and defended less often. */
  static final int FOOTHOLDS = group("footholds", 2);

  /** Attacks on the four middle squares, and on the sixteen. */
  static final int CENTRE = group("centre", 2);

  static final int PAWN_STEPS = group("pawn.steps", 1);
  static final int SPACE = group("space", 1);

  /** How many terms there are. */
  public static final int COUNT = count();

  private Terms() {}

  /** The size of each group, in order. */
  public static Map<String, Integer> groups() {
    return Collections.unmodifiableMap(GROUPS);
  }

  private static int group(String name, int size) {
    int first = count();
    GROUPS.put(name, size);
    return first;
  }

  private static int count() {
    int count = 0;
    for (int size : GROUPS.values()) {
      count += size;
    }
    return count;
  }
}
