package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import dev.plywood.search.console.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads and writes saved games: a results file, or a file in some game's {@link RecordFormat}. */
public final class GameFiles {
  /** How the files that people open by mistake begin. */
  private static final Map<String, String> OTHER_KINDS =
      Map.of(
          "%PDF",
          "a PDF",
          "PK\3\4",
          "a zip archive",
          "plywood-games",
          "a file of self-play games for training",
          "# Learned from",
          "a file of weights");

  /**
   * What a file holds.
   *
   * @param games those whose every move is legal
   * @param faults names each game that could not be read or was cut off, and says why
   */
  public record Contents(List<GameRecord> games, List<String> faults) {}

  /** A file's text, and the extension for its name, without the dot. */
  public record Export(String extension, String text) {}

  private GameFiles() {}

  /** A game, finished or not, in its own format or else as a results file. It takes two names. */
  public static Export export(GameState state, List<String> names, Verdict verdict) {
    List<GameRecord.Side> sides =
        IntStream.range(0, state.game().sides().size())
            .mapToObj(
                side ->
                    new GameRecord.Side(names.get(side), 0, 0, 0, state.game().points(state, side)))
            .toList();
    GameRecord game = GameRecord.of("1", state.game(), sides, verdict, 0, state.moves());
    String asResults = ResultsFormat.header(Map.of()) + "\n" + ResultsFormat.line(game) + "\n";
    return state
        .game()
        .capability(RecordFormat.class)
        .map(format -> new Export(format.extension(), format.write(game)))
        .orElse(new Export("jsonl", asResults));
  }

  /**
   * The games in a file of any format.
   *
   * @param known the games that it may hold
   * @throws IllegalArgumentException naming the fault, if not one game can be read
   */
  public static Contents read(String text, List<ArenaGame> known) {

    OTHER_KINDS.forEach(
        (start, kind) ->
            checkArgument(!text.startsWith(start), "this is %s, not saved games", kind));
    Contents contents =
        text.isBlank() || text.strip().startsWith("{\"")
            ? readResults(text, known)
            : read(text, formatOf(text.strip(), known));
    checkArgument(
        !contents.games().isEmpty(),
        "%s",
        Iterables.getFirst(contents.faults(), "there is no game in this file"));
    return contents;
  }

  private static Contents read(String text, RecordFormat format) {
    Contents contents = new Contents(new ArrayList<>(), new ArrayList<>());
    int number = 0;
    for (RecordFormat.Unchecked game : format.split(text)) {
      try {
        contents.games().add(game.check(++number, Integer.MAX_VALUE));
      } catch (IllegalArgumentException e) {
        contents.faults().add("game " + number + ": " + e.getMessage());
      }
    }
    return contents;
  }

  private static RecordFormat formatOf(String text, List<ArenaGame> known) {
    List<RecordFormat> formats =
        known.stream().flatMap(game -> game.capability(RecordFormat.class).stream()).toList();
    String names =
        formats.stream()
            .map(format -> "." + format.extension() + ", ")
            .collect(Collectors.joining());
    return formats.stream()
        .filter(format -> format.recognises(text))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException("this is not a file of games (" + names + ".jsonl)"));
  }

  private static Contents readResults(String text, List<ArenaGame> known) {
    Contents contents = new Contents(new ArrayList<>(), new ArrayList<>());
    ResultsFormat parser =
        new ResultsFormat(
            header -> {}, (game, offset) -> contents.games().add(checked(game, known)));
    List<String> lines = Splitter.onPattern("\r\n?|\n").trimResults().splitToList(text);
    for (int number = 1; number <= lines.size(); number++) {
      Journal.Line line = new Journal.Line(lines.get(number - 1), number, 0, number < lines.size());
      try {
        if (!line.text().isEmpty() && !parser.accept(line)) {
          contents.faults().add("line " + number + ": the file is cut off here");
        }
      } catch (IllegalArgumentException e) {
        if (!parser.hasHeader()) {
          throw e;
        }
        contents.faults().add(String.valueOf(e.getMessage()));
      }
    }
    return contents;
  }

  private static GameRecord checked(GameRecord saved, List<ArenaGame> known) {
    try {
      Optional<ArenaGame> game =
          known.stream().filter(each -> each.name().equals(saved.game())).findFirst();
      checkArgument(game.isPresent(), "it is of %s, which is not loaded", Text.quote(saved.game()));
      saved.replay(game.get());
      return saved;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "game " + Text.quote(saved.id()) + ": " + e.getMessage(), e);
    }
  }
}
