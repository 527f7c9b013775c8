package dev.plywood.arena.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;

/** Speaks HTTP to a test's own server, over a bare socket so that any header can be sent. */
record Client(int port) {
  record Answer(int status, String head, String body) {
    List<JsonObject> parts() {
      return body.lines()
          .filter(line -> !line.isEmpty())
          .map(line -> JsonParser.parseString(line).getAsJsonObject())
          .toList();
    }

    JsonObject last() {
      List<JsonObject> parts = parts();
      return parts.get(parts.size() - 1);
    }

    List<String> moves() {
      Fields answer = new Fields(last());
      assertThat(body).doesNotContain("\"error\":");
      return (answer.object().has("thought") ? answer.fields("thought") : answer).texts("moves");
    }

    String error() {
      return last().get("error").getAsString();
    }
  }

  static String json(Map<String, ?> request) {
    return new Gson().toJson(request);
  }

  String host() {
    return "Host: 127.0.0.1:" + port;
  }

  Answer post(String route, Map<String, ?> request) throws IOException {
    return post(route, json(request));
  }

  /** Posts a game's name and set-up together with the rest of a request. */
  Answer post(String route, Map<String, ?> game, Map<String, ?> rest) throws IOException {
    return post(route, ImmutableMap.<String, Object>builder().putAll(game).putAll(rest).build());
  }

  Answer post(String route, String body) throws IOException {
    return send("POST /api/" + route, body.getBytes(UTF_8), host());
  }

  Answer get(String path, String... headers) throws IOException {
    return send("GET " + path, new byte[0], headers);
  }

  Answer send(String line, byte[] body, String... headers) throws IOException {
    // Version 1.0 has no chunks: an answer is all that comes before the connection closes.
    try (Socket socket = open(line + " HTTP/1.0", body, headers)) {
      String[] text =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Answer(Integer.parseInt(text[0].split(" ", 3)[1]), text[0], text[1]);
    }
  }

  Socket open(String line, byte[] body, String... headers) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    StringBuilder head = new StringBuilder(line).append("\r\n");
    for (String header : headers) {
      head.append(header).append("\r\n");
    }
    head.append("Content-Length: ").append(body.length).append("\r\n\r\n");
    socket.getOutputStream().write(head.toString().getBytes(UTF_8));
    socket.getOutputStream().write(body);
    return socket;
  }
}
