package dev.plywood.arena.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.google.common.reflect.Reflection;
import com.google.gson.JsonObject;
import dev.plywood.arena.Invocation;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.results.Conditions;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.web.Client.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The four games and their saved files, over HTTP. */
@Timeout(120)
class GamesTest {
  private static final Map<String, ?> GOBANG = Map.of("game", "gobang", "setup", 7);
  private static final Map<String, ?> SCHMESS = Map.of("game", "schmess", "setup", "");
  private static final Map<String, ?> DOTS = Map.of("game", "dots-and-boxes", "setup", "2x2");
  private static final Map<String, ?> MAZE = Map.of("game", "mouse-cats", "setup", "2415,1,1,0");

  private static Server server;
  private static Client client;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    server = new Server(0, DiceRace.withBuiltInGames(), List.of());
    client = new Client(server.port());
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void theEngineCompletesFiveAndTheLineIsShown() throws IOException {
    List<String> moves = new ArrayList<>(List.of("a1 a2 b1 b2 d1 d2 e1 e2".split(" ")));
    Answer answer = think(GOBANG, moves, 1);
    assertThat(answer.last().getAsJsonObject("thought").get("score").getAsString())
        .isEqualTo("wins in 1");
    moves.addAll(answer.moves());
    Fields view = view(GOBANG, moves);
    assertThat(view.text("result")).isEqualTo("Dark has five in a line");
    assertThat(view.fields("picture").texts("five")).containsExactly("a1", "b1", "c1", "d1", "e1");
    assertThat(view.texts("legal")).isEmpty();
    assertThat(think(GOBANG, moves, 1).error()).isEqualTo("the game is over");
  }

  @Test
  void aBoardIsServedWhateverItsGameIsCalled() {
    ArenaGame renamed =
        Reflection.newProxy(
            ArenaGame.class,
            (proxy, method, arguments) ->
                method.getName().equals("name")
                    ? "Connect-4"
                    : method.invoke(GobangGame.USUAL, arguments));
    PageFiles files = new PageFiles(new ServedGames(List.of(renamed)));
    assertThat(files.read("/games/Connect-4/board.js").text()).contains("function draw");
  }

  @Test
  void eachDepthIsReportedAsItFinishes() throws IOException {
    Answer answer = think(SCHMESS, List.of("E2E4"), 3);
    assertThat(answer.parts())
        .extracting(part -> new Fields(part).fields("thought").text("depth"))
        .containsExactly("1", "2", "3", "4", "4");
    assertThat(view(SCHMESS, List.of("e2e4")).texts("legal")).containsAll(answer.moves());
  }

  @Test
  void onlyMachinesDrawByShuffling() throws IOException {
    List<String> moves =
        Collections.nCopies(50, List.of("g1f3", "g8f6", "f3g1", "f6g8")).stream()
            .flatMap(List::stream)
            .toList();
    assertThat(view(SCHMESS, moves).text("result")).isEmpty();
    assertThat(client.post("view", SCHMESS, Map.of("moves", moves, "machines", true)).body())
        .contains("200 plies");
  }

  @Test
  void perfectPlayersFinishTwoByTwoBoxesThreeToOne() throws IOException {
    assertThat(playOut(DOTS, 5)).isEqualTo("x wins 3-1");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void aMouseFindsItsCheeseAndShowsAHeatMap(int level) throws IOException {
    JsonObject thought = think(MAZE, List.of(), level).last().getAsJsonObject("thought");
    assertThat(thought.getAsJsonObject("heat").size()).isGreaterThan(2);
    assertThat(playOut(MAZE, level)).isEqualTo("Happy, well-fed mouse!");
  }

  @Test
  void anIllegalMoveIsRefusedWithItsReason() throws IOException {
    assertThat(refusal(GOBANG, "d4", "D4")).isEqualTo("d4 is already taken");
    assertThat(refusal(DOTS, "0 4")).isEqualTo("dots 0 and 4 are not neighbours");
    assertThat(refusal(MAZE, "north")).isEqualTo("there is a wall to the north");
    assertThat(refusal(SCHMESS, "e2e5")).contains("pawn");
  }

  @Test
  void aKeptEngineAnswersThePositionThatItIsGiven() throws IOException {
    assertThat(think(GOBANG, List.of("a1 a2 b1 b2 d1 d2 e1 e2".split(" ")), 2).moves())
        .containsExactly("c1");
    assertThat(think(GOBANG, List.of("a1 a2 b1 b2 c1 d2 e1 e2".split(" ")), 2).moves())
        .containsExactly("d1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--save", "--results"})
  void aSavedMatchReplays(String option) throws IOException {
    Path file = folder.resolve("games");
    Invocation.of("match", "gobang", "random", "random", "--games", 2, option, file);
    Answer answer = client.post("saved", Files.readString(file).replace("\n", "\r\n"));
    assertThat(answer.last().getAsJsonArray("games"))
        .hasSize(2)
        .allSatisfy(
            saved ->
                assertThat(client.post("view", saved.toString()).moves())
                    .isNotEmpty()
                    .isEqualTo(new Fields(saved.getAsJsonObject()).texts("moves")));
  }

  @Test
  void aSavedTurnOfSeveralEdgesReplaysOneAtATime() throws IOException {
    Path file = folder.resolve("results.jsonl");
    GameRecord.Side side = new GameRecord.Side("entry", 2, 0, 0, 0);
    List<String> turns = List.of("(0,1)", "(0,4)", "(1,5)", "(4,5) (2,3)");
    Verdict verdict = new Verdict(Outcome.SECOND, Termination.TIMEOUT, "x ran out of time");
    try (Results results =
        new Results(
            Optional.of(file), new Conditions(Map.of(), Map.of(), false, header -> header))) {
      results.add(
          new GameRecord(
              "1", "dots-and-boxes", 3, "", List.of(side, side), verdict, 0, turns, Map.of()));
    }
    Fields view = new Fields(client.post("view", firstGame(Files.readString(file))).last());
    assertThat(view.texts("movers")).containsExactly("0", "1", "0", "1", "1");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void aSavedMouseRunsTheSameGameAgain(int mode) throws IOException {
    Path file = folder.resolve("mice.csv");
    Invocation.of(
        "mice", "--settings=2:2:0.8", "--modes", mode, "--depths=4", "--seeds=1", "--games", file);
    String saved = firstGame(Files.readString(file));
    assertThat(client.post("rerun", saved).moves())
        .hasSize(Fields.parse(saved).fields("row").count("rounds", ServedGames.MAX_MOVES));
    assertThat(new Fields(client.post("rerun", saved).last()).text("note")).isEmpty();
    assertThat(
            client.post("rerun", saved.replaceFirst("\"rounds\":\"\\d+", "\"rounds\":\"1")).body())
        .contains("it is cut off or damaged");
  }

  @Test
  void aMiceFileWithoutStepsKeepsItsResultAndNeverClaimsToBeTheSameGame() throws IOException {
    String saved = firstGame(Resources.toString(Resources.getResource("released/mice.csv"), UTF_8));
    assertThat(saved).contains("won after 53 rounds");
    assertThat(new Fields(client.post("rerun", saved).last()).text("note"))
        .contains("today's mouse played again")
        .containsAnyOf("not the game that was recorded", "its route may differ");
  }

  @Test
  void miceThatASpreadsheetSavedAgainAreTheSameMice() throws IOException {
    String columns = "cats,cheeses,smartness,mode,depth,utility,seed,ending,rounds";
    String row = "2,3,0.8,1,6,paths,1,won,98";
    String european = (columns + ",\r\n" + row + ",\r\n,,,\r\n \r\n").replace(',', ';');
    assertThat(firstGame("\uFEFFsep=;\r\n" + european.replace("0.8", "0,8")))
        .contains("smartness 0.8")
        .isEqualTo(firstGame(columns + "\n" + row));
    assertThat(client.post("saved", columns + "\n2,3").error()).contains("row 1");
    assertThat(client.post("saved", "cats,smartness\n2,1").error()).contains("'cheeses'");
  }

  @ParameterizedTest
  @CsvSource({
    "won, first, the mouse won after 9 rounds",
    "stalled, tie, the mouse stalled after 9 rounds",
    "starved, second, the mouse was caught after 9 rounds (starved)",
    "dead_end, second, the mouse was caught after 9 rounds (dead end)",
    "surrounded, second, the mouse was caught after 9 rounds (surrounded)"
  })
  void everyReleasedEndingOfAMouseKeepsItsResult(String ending, String outcome, String reason)
      throws IOException {
    String file = "cats,cheeses,smartness,mode,depth,utility,seed,rounds,ending\n1,1,0,4,,,1,9.0,";
    Fields verdict = Fields.parse(firstGame(file + ending)).fields("verdict");
    assertThat(List.of(verdict.text("outcome"), verdict.text("reason")))
        .containsExactly(outcome, reason);
    assertThat(client.post("saved", file + ending + "?").error()).contains("ending cannot be");
  }

  @Test
  void aMiceFileWithStepsReplaysThemAndKeepsItsGoodRows() throws IOException {
    String file =
        """
        cats,cheeses,smartness,mode,depth,utility,seed,ending,rounds,steps
        1,1,0,1,6,paths,2415,stalled,2,EW
        1,1,2,1,6,paths,2415,stalled,2,EW
        1,1,0,1,6,paths,24""";
    assertThat(new Fields(client.post("saved", file).last()).texts("faults"))
        .containsExactly(
            "row 2 below the header: smartness cannot be '2'",
            "row 3 below the header: it is cut off");
    Answer rerun = client.post("rerun", firstGame(file));
    assertThat(rerun.moves()).containsExactly("east", "west");
    assertThat(new Fields(rerun.last()).text("note")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "gobang, 7, a1, sgf",
    "schmess, 4k3/8/8/8/8/8/8/R3K3 b - - 0 1, e8e7, pgn",
    "dots-and-boxes, 2x3, '(0,1)', jsonl",
    "mouse-cats, '2415,1,1,0.0', east, jsonl",
    "Dice race, '', walk +1, jsonl"
  })
  void aDownloadOpensAsTheSameGame(String game, String setup, String move, String extension)
      throws IOException {
    Map<String, ?> start = Map.of("game", game, "setup", setup);
    Map<String, ?> verdict = Map.of("outcome", "second", "ending", "timeout", "reason", "too slow");
    Map<String, ?> rest =
        Map.of("moves", List.of(move), "names", List.of("A", "B"), "verdict", verdict);
    Fields file = new Fields(client.post("save", start, rest).last());
    assertThat(file.text("extension")).isEqualTo(extension);
    Fields saved = Fields.parse(firstGame(file.text("text")));
    assertThat(saved.text("setup")).isEqualTo(view(start, List.of()).text("setup"));
    assertThat(saved.texts("moves")).containsExactly(move);
    assertThat(saved.texts("names"))
        .isEqualTo(game.equals("mouse-cats") ? List.of("A") : List.of("A", "B"));
    assertThat(saved.fields("verdict").text("outcome")).isEqualTo("second");
  }

  @Test
  void onlyTheServerMakesChancesMove() throws IOException {
    Map<String, ?> race = Map.of("game", "Dice race", "setup", "");
    assertThat(think(race, List.of(), 3).moves()).singleElement().isIn("roll", "walk +1");
    assertThat(think(race, List.of("roll"), 3).error()).contains("chance's");
    Answer roll = client.post("chance", race, Map.of("moves", List.of("roll")));
    assertThat(new Fields(roll.last()).text("move")).isIn("one", "two");
    assertThat(view(race, List.of("roll", "two", "walk +1")).texts("movers"))
        .containsExactly("0", "-1", "0");
  }

  private static String firstGame(String file) throws IOException {
    return client.post("saved", file).last().getAsJsonArray("games").get(0).toString();
  }

  private static String playOut(Map<String, ?> setup, int level) throws IOException {
    List<String> moves = new ArrayList<>();
    while (view(setup, moves).text("result").isEmpty()) {
      moves.addAll(think(setup, moves, level).moves());
    }
    return view(setup, moves).text("result");
  }

  private static String refusal(Map<String, ?> setup, String... moves) throws IOException {
    return view(setup, List.of(moves)).text("error");
  }

  private static Fields view(Map<String, ?> setup, List<String> moves) throws IOException {
    return new Fields(client.post("view", setup, Map.of("moves", moves)).last());
  }

  private static Answer think(Map<String, ?> setup, List<String> moves, int level)
      throws IOException {
    return client.post("think", setup, Map.of("tab", "a", "moves", moves, "level", level));
  }
}
