package dev.plywood.arena.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import com.google.gson.Gson;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One request and its answer. */
final class Call {
  static final int MEGABYTE = 1 << 20;

  private static final Gson GSON = new Gson();
  private static final int OK = 200;
  private static final int MAX_DISCARDED = 64 * MEGABYTE;

  private final HttpExchange exchange;
  private boolean streaming;

  Call(HttpExchange exchange) {
    this.exchange = exchange;
    Headers headers = exchange.getResponseHeaders();
    headers.set(
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none';"
            + " frame-ancestors 'none'");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-store");
  }

  String path() {
    return String.valueOf(exchange.getRequestURI().getRawPath());
  }

  List<String> headers(String name) {
    return exchange.getRequestHeaders().getOrDefault(name, List.of());
  }

  void requireMethod(String... allowed) {
    if (!List.of(allowed).contains(exchange.getRequestMethod())) {
      exchange.getResponseHeaders().set("Allow", String.join(", ", allowed));
      throw new Refusal(Refusal.WRONG_METHOD, "this address takes " + allowed[0]);
    }
  }

  byte[] body(int megabytes) throws IOException {
    requireMethod("POST");
    InputStream body = exchange.getRequestBody();
    byte[] bytes = body.readNBytes(megabytes * MEGABYTE);
    if (body.read() >= 0) {
      // A browser reads no answer until it has sent everything.
      ByteStreams.exhaust(ByteStreams.limit(body, MAX_DISCARDED));
      throw new Refusal(Refusal.TOO_LARGE, "that is over the limit of " + megabytes + " MB");
    }
    return bytes;
  }

  Fields fields() throws IOException {
    return Fields.parse(new String(body(1), UTF_8));
  }

  void send(String type, byte[] body) throws IOException {
    send(OK, type, body);
  }

  private void send(int status, String type, byte[] body) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    boolean headOnly = exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, headOnly ? -1 : body.length);
    if (!headOnly) {
      exchange.getResponseBody().write(body);
    }
  }

  void sendJson(Object answer) throws IOException {
    send(OK, "application/json", GSON.toJson(answer).getBytes(UTF_8));
  }

  /** Adds a line of JSON to an answer that comes in parts. */
  void stream(Object part) throws IOException {
    write(GSON.toJson(part) + "\n");
  }

  /** Adds a blank line to such an answer. It fails if the other end has gone. */
  void ping() throws IOException {
    write("\n");
  }

  private void write(String line) throws IOException {
    if (!streaming) {
      streaming = true;
      exchange.getResponseHeaders().set("Content-Type", "application/x-ndjson; charset=utf-8");
      exchange.sendResponseHeaders(OK, 0);
    }
    OutputStream out = exchange.getResponseBody();
    out.write(line.getBytes(UTF_8));
    out.flush();
  }

  void refuse(Refusal refusal) throws IOException {
    Map<String, Object> error = new HashMap<>(refusal.details);
    error.put("error", String.valueOf(refusal.getMessage()));
    if (streaming) {
      stream(error);
    } else {
      send(refusal.status, "application/json", GSON.toJson(error).getBytes(UTF_8));
    }
  }
}
