package dev.plywood.arena.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.games.schmess.SchmessGame;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.web.Client.Answer;
import java.io.IOException;
import java.net.Socket;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server refuses, and what it bounds. */
@Timeout(60)
class GuardsTest {
  private static final Map<String, ?> SCHMESS = Map.of("game", "schmess", "setup", "");

  private static Server server;
  private static Client client;

  @BeforeAll
  static void start() throws IOException {
    server = new Server(0, new Games().builtIn(), List.of());
    client = new Client(server.port());
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void itListensOnLoopbackOnly() {
    assertThat(server.address().getAddress().isLoopbackAddress()).isTrue();
  }

  @Test
  void thePageMayLoadNothingFromElsewhere() throws IOException {
    Answer page = client.get("/", "Host: LocalHost:" + server.port());
    assertThat(page.status()).isEqualTo(200);
    assertThat(page.head()).contains("default-src 'self'", "text/html", "nosniff");
    assertThat(page.body()).contains("<title>Plywood</title>").doesNotContain("http");
  }

  @ParameterizedTest
  @ValueSource(strings = {"other.test:%d", "localhost.other.test:%d", "localhost", "127.0.0.1:1"})
  void aForeignHostIsRefused(String host) throws IOException {
    assertThat(client.get("/", "Host: " + host.formatted(server.port())).status()).isEqualTo(403);
  }

  @Test
  void aMissingOrDoubledHostIsRefused() throws IOException {
    assertThat(client.get("/").status()).isEqualTo(403);
    assertThat(client.get("/", client.host(), "Host: other.test").status()).isEqualTo(403);
  }

  @ParameterizedTest
  @CsvSource({
    "http://127.0.0.1:%d, 200",
    "http://other.test, 403",
    "http://127.0.0.1:1, 403",
    "http://127.0.0.1:%d.other.test, 403",
    "null, 403"
  })
  void onlyThePagesOwnOriginIsAnswered(String origin, int status) throws IOException {
    byte[] body = Client.json(think(1)).getBytes(UTF_8);
    String header = "Origin: " + origin.formatted(server.port());
    assertThat(client.send("POST /api/view", body, client.host(), header).status())
        .isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({
    "GET /../Server.class, 404",
    "GET /%2e%2e/page/index.html, 404",
    "GET /boards, 404",
    "GET /absent.js, 404",
    "POST /api/absent, 404",
    "GET /api/view, 405",
    "DELETE /, 405",
    "HEAD /, 200",
    "GET /boards/marks.js?1, 200",
    "GET /games/mouse-cats/board.js, 200",
    "GET /games/go/board.js, 404",
    "GET /games/gobang/main.js, 404"
  })
  void onlyThePagesFilesAndRoutesExist(String request, int status) throws IOException {
    assertThat(client.send(request, new byte[0], client.host()).status()).isEqualTo(status);
  }

  @Test
  void anOversizedRequestIsRefused() throws IOException {
    assertThat(client.post("view", " ".repeat(Call.MEGABYTE + 1)).status()).isEqualTo(413);
    assertThat(client.post("saved", " ".repeat(9 * Call.MEGABYTE)).error()).contains("8 MB");
  }

  @Test
  void aDeeplyNestedRequestIsRefused() throws IOException {
    String deep = "[".repeat(100_000) + "]".repeat(100_000);
    assertThat(client.post("view", "{\"a\":" + deep + "}").error()).contains("nested 4 deep");
    Map<String, ?> typed =
        Map.of("search", "minimax", "source", "homework", "tree", deep, "branching", "");
    assertThat(client.post("tree", typed).error()).contains("20 levels deep");
    for (String file : List.of("{\"a\":" + deep + "}", "(".repeat(100_000), deep)) {
      assertThat(client.post("saved", file).status()).isEqualTo(400);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[]",
        "{} {}",
        "{'game':null}",
        "{'game':'go','setup':'','moves':[]}",
        "{'game':'schmess','setup':'','moves':[null]}",
        "{'game':'schmess','setup':'','moves':'e2e4'}",
        "{'game':'gobang','setup':1e999,'moves':[]}",
        "{'game':'dots-and-boxes','setup':'99x99','moves':[]}",
        "{'game':'mouse-cats','setup':'1,1,1,NaN','moves':[]}"
      })
  void aMalformedRequestGetsAReason(String body) throws IOException {
    Answer answer = client.post("view", body.replace('\'', '"'));
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.error()).isNotBlank().doesNotContain("java.", "Exception");
  }

  @Test
  void treesGamesAndLevelsAreBounded() throws IOException {
    Map<String, ?> tree =
        Map.of("source", "game", "search", "ordered", "moves", List.of(), "depth", 8, "width", 40);
    assertThat(client.post("tree", SCHMESS, tree).error()).contains("over 5000 nodes");
    List<String> endless = Collections.nCopies(ServedGames.MAX_MOVES + 1, "g1f3");
    assertThat(client.post("view", SCHMESS, Map.of("moves", endless)).error())
        .contains("5000 moves at most");
    assertThat(client.post("think", think(6)).error()).contains("from 1 to 5");
  }

  @ParameterizedTest
  @CsvSource({"61, 2, 1, 1", "247, 8, 2, 3", "494, 16, 4, 4", "1979, 32, 4, 8"})
  void theHeapDecidesTheTablesAndEngines(int heap, int table, int searches, int idle) {
    assertThat(HeapPlan.of(heap)).isEqualTo(new HeapPlan(table, searches, idle));
  }

  @Test
  void oneSearchTooManyIsTurnedAway() {
    Searches searches = new Searches(2);
    assertThatThrownBy(() -> nest(searches, 3)).hasMessageContaining("busy with other searches");
    assertThat(searches.running()).isZero();
  }

  @Test
  void aSearchStopsWhenNobodyIsWaiting() throws IOException, InterruptedException {
    CountDownLatch stopped = new CountDownLatch(1);
    Player endless =
        turn -> {
          while (!turn.stop().getAsBoolean()) {
            Thread.yield();
          }
          stopped.countDown();
          return Reply.of("a1");
        };
    try (Server own =
        new Server(
            0,
            List.of(SchmessGame.USUAL),
            List.of(PlayerSpec.random("endless", seed -> endless)))) {
      Client guest = new Client(own.port());
      try (Socket socket =
          guest.open(
              "POST /api/think HTTP/1.1", Client.json(think(6)).getBytes(UTF_8), guest.host())) {
        assertThat(socket.getInputStream().read()).isNotNegative();
        assertThat(stopped.getCount()).isOne();
      }
      stopped.await();
    }
  }

  @Test
  void aBadOrBusyPortIsNamed() {
    assertThat(Invocation.of("serve", "--port", 65_536).status()).isEqualTo(2);
    Invocation busy = Invocation.of("serve", "--port", server.port());
    assertThat(busy.status()).isOne();
    assertThat(busy.err()).hasLineCount(1).contains("port " + server.port(), "--port 0");
  }

  private static Map<String, ?> think(int level) {
    return Map.of("tab", "a", "game", "schmess", "setup", "", "moves", List.of(), "level", level);
  }

  private static void nest(Searches searches, int count) throws IOException {
    if (count > 0) {
      searches.run(() -> nest(searches, count - 1));
    }
  }
}
