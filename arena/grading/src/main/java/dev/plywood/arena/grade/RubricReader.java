package dev.plywood.arena.grade;

import com.google.common.base.Splitter;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.grade.Item.Needs;
import dev.plywood.arena.process.Excerpt;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads a rubric's YAML. A slip of the pen would change every student's mark, so anything that is
 * not understood is an error that names its line.
 *
 * @param source the file's name, for errors
 * @param checks the ids of the course's checks
 */
record RubricReader(String source, ArenaGame game, Set<String> checks) {
  private static final List<String> ITEM_KEYS =
      List.of("marks", "checks", "needs", "by", "note", "bonus", "instead of");

  Rubric read(String text) throws IOException {
    Node root;
    try {
      root = new Yaml().compose(new StringReader(text));
    } catch (MarkedYAMLException e) {
      throw new IOException(
          source + ", line " + (e.getProblemMark().getLine() + 1) + ": " + e.getProblem(), e);
    } catch (YAMLException e) {
      throw new IOException(source + ": " + e.getMessage(), e);
    }
    if (root == null) {
      throw new IOException(source + ": the rubric is empty");
    }
    Map<String, Node> fields = fields(root, List.of("setups", "items"));
    List<ArenaGame> boards = new ArrayList<>();
    for (Node setup : list(fields.get("setups"))) {
      try {
        boards.add(game.withSetup(text(setup)));
      } catch (IllegalArgumentException e) {
        throw fault(setup, String.valueOf(e.getMessage()));
      }
    }
    Map<String, Node> named = fields(required(fields, "items", root), List.of());
    List<Item> items = new ArrayList<>();
    for (Map.Entry<String, Node> item : named.entrySet()) {
      items.add(item(item.getKey(), item.getValue(), named.keySet()));
    }
    return new Rubric(boards, items);
  }

  private Item item(String name, Node node, Set<String> names) throws IOException {
    if (!name.matches("\\p{L}[\\p{L}\\p{N} _.-]*") || GradeSheet.OWN_COLUMNS.contains(name)) {
      throw fault(node, Excerpt.of(name) + " cannot be an item's name");
    }
    Map<String, Node> fields = fields(node, ITEM_KEYS);
    Node marks = required(fields, "marks", node);
    BigDecimal value =
        Marks.parse(text(marks)).orElseThrow(() -> fault(marks, "the marks must be a number"));
    List<String> own = new ArrayList<>();
    for (Node check : list(fields.get("checks"))) {
      for (String id : Splitter.on(',').trimResults().omitEmptyStrings().split(text(check))) {
        // A check such as beats:random has an argument after its colon.
        oneOf(check, id.replaceFirst(":.*", ""), checks);
        own.add(game.required(Course.class).prepare(id));
      }
    }
    boolean byReader =
        choice(fields.get("by"), List.of("program", "reader")).equals(Optional.of("reader"));
    if (own.isEmpty() && !byReader) {
      throw fault(node, name + " needs either checks or \"by: reader\"");
    }
    String needs = choice(fields.get("needs"), List.of("all", "half", "each")).orElse("all");
    String bonus = choice(fields.get("bonus"), List.of("yes", "no", "true", "false")).orElse("no");
    Node note = fields.get("note");
    return new Item(
        name,
        value,
        note == null ? "" : text(note),
        own,
        Needs.valueOf(needs.toUpperCase(Locale.ROOT)),
        byReader,
        bonus.equals("yes") || bonus.equals("true"),
        choice(
            fields.get("instead of"),
            names.stream().filter(other -> !other.equals(name)).toList()));
  }

  /** A mapping's values by their keys in lower case. With no keys listed, any is allowed. */
  private Map<String, Node> fields(Node node, List<String> allowed) throws IOException {
    if (!(node instanceof MappingNode mapping)) {
      throw fault(node, "expected lines of the form \"name: value\", indented alike with spaces");
    }
    Map<String, Node> fields = new LinkedHashMap<>();
    for (NodeTuple field : mapping.getValue()) {
      Node key = field.getKeyNode();
      String name = text(key).toLowerCase(Locale.ROOT);
      if (fields.put(allowed.isEmpty() ? name : oneOf(key, name, allowed), field.getValueNode())
          != null) {
        throw fault(key, Excerpt.of(name) + " is given twice");
      }
    }
    return fields;
  }

  private Node required(Map<String, Node> fields, String key, Node owner) throws IOException {
    return Optional.ofNullable(fields.get(key))
        .orElseThrow(() -> fault(owner, key + " is missing"));
  }

  private Optional<String> choice(@Nullable Node node, Collection<String> choices)
      throws IOException {
    return node == null ? Optional.empty() : Optional.of(oneOf(node, text(node), choices));
  }

  private String oneOf(Node node, String word, Collection<String> choices) throws IOException {
    String lower = word.toLowerCase(Locale.ROOT);
    if (!choices.contains(lower)) {
      throw fault(node, Excerpt.of(word) + " is not one of " + String.join(", ", choices));
    }
    return lower;
  }

  /** A list's members. One value stands for a list of one. */
  private static List<Node> list(@Nullable Node node) {
    return node instanceof SequenceNode list ? list.getValue() : Stream.ofNullable(node).toList();
  }

  private String text(Node node) throws IOException {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw fault(node, "expected a single value");
  }

  private IOException fault(Node node, String problem) {
    return new IOException(
        source + ", line " + (node.getStartMark().getLine() + 1) + ": " + problem);
  }
}
