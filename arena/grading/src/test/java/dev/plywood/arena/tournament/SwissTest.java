package dev.plywood.arena.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwissTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 14, 15, 31})
  void nobodyMeetsAnyoneOrSitsOutTwiceInTheMostRoundsAllowed(int size) {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      int[] wins = new int[size];
      Swiss<Integer> swiss = new Swiss<>();
      Set<Set<Integer>> seen = new HashSet<>();
      for (int number = 0; number < Swiss.maxRounds(size); number++) {
        Swiss.Round<Integer> round = swiss.next(ranking(wins));
        List<List<Integer>> groups = new ArrayList<>(round.pairs());
        round.bye().map(List::of).ifPresent(groups::add);
        assertThat(groups.stream().flatMap(List::stream)).hasSize(size).doesNotHaveDuplicates();
        assertThat(groups).allMatch(group -> seen.add(Set.copyOf(group)));
        groups.forEach(group -> wins[group.get(random.nextInt(group.size()))]++);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 150})
  void theUsualRoundsLeaveOnlyTheStrongestUnbeaten(int size) {
    int[] wins = new int[size];
    Swiss<Integer> swiss = new Swiss<>();
    int rounds = Swiss.usualRounds(size);
    for (int number = 0; number < rounds; number++) {
      swiss.next(ranking(wins)).pairs().forEach(two -> wins[Math.max(two.get(0), two.get(1))]++);
    }
    assertThat(IntStream.range(0, size).filter(i -> wins[i] == rounds)).containsExactly(size - 1);
  }

  private static List<Integer> ranking(int[] wins) {
    return IntStream.range(0, wins.length)
        .boxed()
        .sorted(Comparator.comparing(i -> -wins[i]))
        .toList();
  }
}
