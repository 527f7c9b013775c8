package dev.plywood.arena.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import dev.plywood.arena.Arena;
import dev.plywood.arena.Invocation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users stored with a release opens whole. */
class ReleasedFilesTest {
  private static final Path RELEASED = Path.of("src/test/resources/released");

  @TempDir Path folder;

  @Test
  void aMatchResumesWithoutPlayingAGameTwice() throws IOException {
    Path results = copy("gobang-match.jsonl");
    String before = Files.readString(results);
    Path saved = folder.resolve("games.sgf");
    run(
        words("match gobang baseline random --size 7 --games 3 --seed 1 --results"),
        results,
        "--save",
        saved);
    assertThat(results).content().startsWith(before).hasLineCount(4);
    assertThat(saved).content().startsWith(Files.readString(RELEASED.resolve("gobang.sgf")));
  }

  @Test
  void aMatchIsMergedIntoTheSameGames() throws IOException {
    String engine = "../../schmess/schmess uci";
    Path results = copy("schmess-match.jsonl");
    // The engine lay elsewhere when the file was made.
    Files.writeString(results, Files.readString(results).replace("../schmess/schmess uci", engine));
    Path saved = folder.resolve("games.pgn");
    String report =
        run(
            List.of("match", "schmess", engine, engine, "--save", saved),
            words("--names A,B --games 2 --move-time 5,30 --grace 20000 --merge"),
            results);
    assertThat(report).contains("+0 =0 -2");
    // Chess viewers refuse a variant that they do not know, so that tag has another name now.
    assertThat(saved)
        .hasContent(
            Files.readString(RELEASED.resolve("schmess.pgn")).replace("[Variant", "[Rules"));
  }

  @Test
  void aTournamentIsMergedIntoItsStandings() throws IOException {
    Path entries = folder.resolve("entries");
    for (String name : List.of("a", "b")) {
      Files.createFile(Files.createDirectories(entries.resolve(name)).resolve("game.py"));
    }
    String report =
        run("tournament", "dots-and-boxes", entries, "--merge", copy("dots-tournament.jsonl"));
    assertThat(report).contains("1 of 1 matches, 2 games").containsPattern("a +0 +1 +0 +1 +1 +0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gobang", "schmess"})
  void selfPlayGamesCanBeLearnedFrom(String game) throws IOException {
    Path learned = folder.resolve("learned.txt");
    String report =
        run(words("train fit --epochs 1"), game, copy(game + ".games"), "--out", learned);
    assertThat(report).contains("epoch 1");
    assertThat(learned).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({"gobang, 200", "schmess, 100"})
  void weightsStillBeatHavingNone(String game, int nodes) throws IOException {
    Path weights = folder.resolve("weights.txt");
    Path packed = RELEASED.resolve(game + "-weights.txt.gz");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(packed))) {
      Files.copy(in, weights);
    }
    Path games = folder.resolve("match.games");
    String report =
        run("train", "compare", game, weights, "none", games, "--nodes", nodes, "--gain", 200);
    assertThat(report).contains("the new weights are stronger");
  }

  @Test
  void thePageOpensEveryKindOfSavedGame() throws IOException, InterruptedException {
    PipedReader printed = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(printed));
    PrintWriter err = new PrintWriter(Writer.nullWriter());
    Thread server = new Thread(() -> Arena.run(out, err, "serve", "--port", "0"));
    server.start();
    try {
      URI page = URI.create(new BufferedReader(printed).readLine());
      assertThat(lengths(open(page, "gobang.sgf"))).containsExactly(9, 10);
      assertThat(lengths(open(page, "gobang-match.jsonl"))).containsExactly(9, 10);
      assertThat(lengths(open(page, "schmess.pgn"))).containsExactly(156, 99);
      assertThat(lengths(open(page, "schmess-match.jsonl"))).containsExactly(156, 99);
      assertThat(lengths(open(page, "dots-tournament.jsonl"))).containsExactly(24, 24);
      assertThat(open(page, "mice.csv")).hasSize(4);
    } finally {
      server.interrupt();
      server.join();
    }
  }

  /** Uploads a file as the page does, and returns the games in it. */
  private static JsonArray open(URI page, String file) throws IOException {
    URLConnection upload = page.resolve("/api/saved").toURL().openConnection(Proxy.NO_PROXY);
    upload.setDoOutput(true);
    Files.copy(RELEASED.resolve(file), upload.getOutputStream());
    try (InputStream in = upload.getInputStream()) {
      String answer = new String(in.readAllBytes(), UTF_8);
      return JsonParser.parseString(answer).getAsJsonObject().getAsJsonArray("games");
    }
  }

  private static List<Integer> lengths(JsonArray games) {
    return games.asList().stream()
        .map(game -> game.getAsJsonObject().getAsJsonArray("moves").size())
        .toList();
  }

  private Path copy(String file) throws IOException {
    return Files.copy(RELEASED.resolve(file), folder.resolve(file));
  }

  private static List<String> words(String line) {
    return List.of(line.split(" "));
  }

  private static String run(Object... arguments) {
    Invocation done = Invocation.of(arguments);
    assertThat(done.status()).as(done.err()).isZero();
    return done.out();
  }

  @Test
  void aGradingFolderKeepsEveryTypedMarkAndComment() throws IOException {
    for (String name : List.of("grades.csv", "rubric.yml", "checked/s1.json", "checked/s2.json")) {
      Files.createDirectories(folder.resolve("grades/checked"));
      copy("grades/" + name);
    }
    for (String student : List.of("s1", "s2")) {
      Files.writeString(
          Files.createDirectories(folder.resolve("class/" + student)).resolve("readme.txt"),
          student);
    }
    run("grade", "dots-and-boxes", folder.resolve("class"), "--out", folder.resolve("grades"));
    assertThat(folder.resolve("grades/grades.csv"))
        .content()
        .contains("s1,s1,,,5,0,0,17,,,-2,20,written,See me,");
  }
}
