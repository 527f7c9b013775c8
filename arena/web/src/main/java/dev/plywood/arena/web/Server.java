package dev.plywood.arena.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.arena.players.PlayerSpec;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Listens on loopback, turns strangers away, and hands out the page's files. */
final class Server implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Server.class);
  private static final String LOOPBACK = "127.0.0.1";
  private static final int HTTP_PORT = 80;
  private static final int THREADS = 16;

  static {
    // The JDK's server reads these once. The limits, in seconds, free a thread from a stalled peer.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxReqTime", "10");
    System.setProperty("sun.net.httpserver.maxRspTime", "60");
  }

  final Searches searches = new Searches(HeapPlan.current().searches());

  private final Engines engines = new Engines(HeapPlan.current());
  private final Routes routes;
  private final PageFiles files;
  private final HttpServer http;
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          THREADS, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("web-%d").build());

  /** Starts serving. Port 0 stands for any free one. The {@code guests} play the first game. */
  Server(int port, List<ArenaGame> games, List<PlayerSpec> guests) throws IOException {
    ServedGames served = new ServedGames(games);
    routes = new Routes(served, guests, searches, engines);
    files = new PageFiles(served);
    http = HttpServer.create(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port), 0);
    http.createContext("/", this::handle);
    http.setExecutor(threads);
    http.start();
  }

  InetSocketAddress address() {
    return http.getAddress();
  }

  int port() {
    return address().getPort();
  }

  String url() {
    return "http://" + LOOPBACK + ":" + port() + "/";
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdownNow();
    engines.close();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Call call = new Call(exchange);
      try {
        admit(call);
        if (call.path().startsWith("/api/")) {
          routes.answer(call);
        } else {
          sendFile(call);
        }
      } catch (Refusal e) {
        call.refuse(e);
      } catch (IllegalArgumentException e) {
        call.refuse(new Refusal(Refusal.BAD_REQUEST, String.valueOf(e.getMessage())));
      } catch (GameCodeException e) {
        call.refuse(new Refusal(Refusal.FAULT, String.valueOf(e.getMessage())));
      } catch (OutOfMemoryError e) {
        // The failed request's memory can be collected now, so the server carries on.
        call.refuse(new Refusal(Refusal.FAULT, "the server has too little memory for that"));
      } catch (RuntimeException e) {
        LOG.warn("a request failed", e);
        call.refuse(new Refusal(Refusal.FAULT, "the server failed; --verbose logs why"));
      }
      LOG.debug("{} {}", exchange.getResponseCode(), call.path());
    }
  }

  /**
   * Any site can have a browser call loopback. Its request then bears the site's Origin, or, if the
   * site has pointed its own name here, the site's Host.
   */
  private void admit(Call call) {
    List<String> hosts = call.headers("Host");
    String host = hosts.size() == 1 ? hosts.get(0).toLowerCase(Locale.ROOT) : "";
    String address = port() == HTTP_PORT && !host.contains(":") ? host + ":" + HTTP_PORT : host;
    if (!address.equals(LOOPBACK + ":" + port()) && !address.equals("localhost:" + port())) {
      throw new Refusal(Refusal.FORBIDDEN, "this server answers only as " + url());
    }
    if (!call.headers("Origin").stream().allMatch(("http://" + host)::equalsIgnoreCase)) {
      throw new Refusal(Refusal.FORBIDDEN, "this server answers only its own page");
    }
  }

  private void sendFile(Call call) throws IOException {
    PageFiles.File file = files.read(call.path());
    call.requireMethod("GET", "HEAD");
    call.send(file.type(), file.text().getBytes(UTF_8));
  }
}
