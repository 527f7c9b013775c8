package dev.plywood.arena.assignment;

import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.Game;
import dev.plywood.search.Perft;
import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Chooses the positions on which a game's searches are checked. Every student gets the same. */
final class SearchCases {
  private static final int MAX_DEPTH = 5;
  private static final int CASES_A_DEPTH = 8;
  private static final int TRIES_A_DEPTH = 300;
  private static final int MAX_LEAVES = 6000;
  private static final int MAX_PLIES = 120;

  private SearchCases() {}

  /** Trees from random games in which the choice of move matters, the smallest first. */
  static List<SearchTree> of(CustomGame custom) {
    Game<?> game = custom.instance();
    Random random = new Random(1);
    List<SearchTree> cases = new ArrayList<>();
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
      Set<Long> seen = new HashSet<>();
      for (int tries = 0, found = 0; tries < TRIES_A_DEPTH && found < CASES_A_DEPTH; tries++) {
        GameState state = randomState(custom, random);
        if (hasChoice(state)
            && seen.add(state.position().key())
            && isSmall(state.position(), depth)) {
          SearchTree tree =
              new SearchTree(
                  game, state.history().stream().map(GameState.Ply::move).toList(), depth);
          if (tree.root.children().stream()
                  .map(child -> child.value(SearchAnswer::exact))
                  .distinct()
                  .count()
              > 1) {
            cases.add(tree);
            found++;
          }
        }
      }
    }
    cases.sort(Comparator.comparingInt(SearchTree::size));
    return cases;
  }

  private static GameState randomState(CustomGame game, Random random) {
    GameState state = new GameState(game);
    while (!state.position().isOver() && state.history().size() < MAX_PLIES) {
      int[] moves = state.legalMoves();
      if (state.isChance()) {
        state.playChance(random);
      } else {
        state.play(moves[random.nextInt(moves.length)]);
      }
    }
    return state.upTo(random.nextInt(state.history().size() + 1));
  }

  private static boolean hasChoice(GameState state) {
    return !state.isChance() && state.legalMoves().length > 1;
  }

  private static boolean isSmall(Position position, int depth) {
    return IntStream.rangeClosed(1, depth)
        .allMatch(plies -> Perft.count(position, plies) <= MAX_LEAVES);
  }
}
