package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.process.Child;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Misconduct;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** {@code arena serve} from its launcher and jar. */
class ServeIT {
  private static final Map<String, String> SETUPS =
      Map.of("gobang", "26", "schmess", "", "dots-and-boxes", "6x6", "mouse-cats", "");

  @Test
  void aSmallHeapServesAUsersGameAndManyOthers() throws IOException, Misconduct {
    String launcher = Path.of("../arena").toAbsolutePath().toString();
    String game = "../../common-search/examples/TicTacToe.java";
    try (Child server =
        Launch.of(launcher, "serve", "--port", "0", "--game", game)
            .setting("JAVA_TOOL_OPTIONS", "-Xmx96m")
            .separateErrors()
            .start()) {
      String url = server.expectLine(Deadline.after(Duration.ofMinutes(2)));
      Client client = new Client(URI.create(url).getPort());
      assertThat(client.post("games", "{}").body()).startsWith("[{\"name\":\"TicTacToe\"");
      assertThat(client.get("/games/schmess/pieces.js", client.host()).status()).isEqualTo(200);
      for (int tab = 0; tab < 5; tab++) {
        for (Map.Entry<String, String> each : SETUPS.entrySet()) {
          Map<String, ?> start = Map.of("game", each.getKey(), "setup", each.getValue());
          Map<String, ?> rest = Map.of("tab", tab, "moves", List.of(), "level", 2);
          assertThat(client.post("think", start, rest).moves()).isNotEmpty();
        }
      }
    }
  }
}
