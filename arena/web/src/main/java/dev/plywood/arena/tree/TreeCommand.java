package dev.plywood.arena.tree;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena tree}. */
@Command(
    name = "tree",
    description = "Shows the tree that minimax or alpha-beta visits, as text, a picture or a page.",
    customSynopsis = {
      "arena tree [OPTIONS] TREE",
      "       arena tree [OPTIONS] random",
      "       arena tree [OPTIONS] GAME [MOVE...]"
    },
    modelTransformer = TreeCommand.AllowLeadingMinus.class,
    footer = {
      "Examples:",
      "  arena tree '[[3,12,8],[2,4,6],[14,5,2]]'",
      "  arena tree '3 12 8 2 4 6 14 5 2' --branching 3 --right-to-left",
      "  arena tree 'A[B[d=3,e=12],C[f=2,g=?]]' --format html > lecture.html",
      "  arena tree '[chance[0.5:2,0.5:4],chance[0.1:0,0.9:5]]'",
      "  arena tree random --seed 7 --format svg --blank > exercise.svg"
    })
public final class TreeCommand implements Runnable {
  private static final int MAX_INPUT = 1 << 20;
  private static final int DEFAULT_DEPTH = 3;
  private static final int DEFAULT_WIDTH = 3;
  private static final String DEFAULT_BRANCHING = "2";
  private static final int SHORT_SEEDS = 10_000;

  enum Format {
    TEXT,
    DOT,
    GRAPHVIZ,
    SVG,
    HTML
  }

  /** A row of leaves such as {@code -3 5} is not an option. */
  static final class AllowLeadingMinus implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      command.parser().unmatchedOptionsArePositionalParams(true);
      return command;
    }
  }

  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "TREE | GAME MOVE",
      description = {
        "Nested lists of leaves, or - to read them from standard input. A leaf is a number, inf,"
            + " -inf, or x if it is unknown.",
        "Or a game and the moves so far. " + GameOptions.GAME_HELP
      })
  List<String> words = List.of();

  @Option(
      names = "--search",
      paramLabel = "NAME",
      description =
          "minimax, alpha-beta (the default) or ordered, which tries the best move first. A tree"
              + " with chance nodes gets expectimax.")
  String search = Method.ALPHA_BETA.toString();

  @Option(names = "--right-to-left", description = "Search each node's last child first.")
  boolean rightToLeft;

  @Option(names = "--no-prune-on-ties", description = "Cut off only where alpha > beta.")
  boolean noPruneOnTies;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description =
          "text (the default), svg, html (one file that steps through the search), or dot for"
              + " Graphviz.")
  Format format = Format.TEXT;

  @Option(names = "--blank", description = "With svg or html: an exercise, with no answers shown.")
  boolean blank;

  @Option(names = "--min", description = "For a typed or random tree: MIN moves at the root.")
  boolean min;

  @Option(
      names = "--branching",
      paramLabel = "N",
      description =
          "For a flat row of leaves or a random tree (default 2): each node's children, or a"
              + " number for each level such as 3,2,2.")
  Optional<String> branching = Optional.empty();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For a random tree: the same seed gives everyone the same leaves.")
  Optional<Long> seed = Optional.empty();

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "For a game (1 to 8) or a random tree: how many moves deep (default 3).")
  Optional<Integer> depth = Optional.empty();

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "For a game: how many moves to keep at each node, from 1 to 40 (default 3).")
  Optional<Integer> width = Optional.empty();

  @Mixin GameOptions games;

  @Override
  public void run() {
    Explanation explanation = Usage.read(this::explain);
    String output =
        switch (format) {
          case TEXT -> Outline.write(explanation);
          case DOT, GRAPHVIZ -> Graphviz.write(explanation);
          case SVG -> Drawing.file(explanation, blank);
          case HTML -> new Lesson(explanation).asPage(blank);
        };
    spec.commandLine().getOut().print(output);
  }

  private Explanation explain() {
    words.forEach(word -> checkArgument(!word.matches("--\\w.*"), "Unknown option: '%s'", word));
    checkArgument(
        !blank || format == Format.SVG || format == Format.HTML,
        "--blank needs --format svg or --format html");
    Method method = Method.named(search);
    return Explanation.of(problem(), method, new Conventions(rightToLeft, !noPruneOnTies));
  }

  private Problem problem() {
    String text = String.join(" ", words).strip();
    if (text.equalsIgnoreCase("random")) {
      return randomTree();
    }
    checkArgument(seed.isEmpty(), "--seed is for a random tree: arena tree random --seed 7");
    // Moves may share the game's argument, but a file's name may hold spaces.
    String first = words.get(0).strip();
    List<String> split =
        new ArrayList<>(
            first.endsWith(".java")
                ? List.of(first)
                : Splitter.onPattern("\\s+").limit(2).splitToList(first));
    split.addAll(words.subList(1, words.size()));
    return namesGame(split.get(0), text)
        ? gameTree(split.get(0), split.subList(1, split.size()))
        : typedTree(text.equals("-") ? standardInput() : text);
  }

  /**
   * A tree may start with a name too, but then its bracket follows, or it has a branching factor.
   */
  private boolean namesGame(String name, String text) {
    boolean isWord = name.matches("\\p{L}[^\\[({=]*");
    boolean couldBeTree = branching.isPresent() || text.matches("(?s).*[\\[{].*");
    return name.endsWith(".java")
        || games.catalog().find(name).isPresent()
        || (isWord && (games.isGiven() || !couldBeTree));
  }

  private Problem gameTree(String game, List<String> moves) {
    checkArgument(!min, "--min is for a typed tree: in a game, the side to move is MAX");
    checkArgument(branching.isEmpty(), "--branching is for a typed tree: a game takes --width");
    return GameTree.of(
        games.state(game, moves),
        depth.orElse(DEFAULT_DEPTH),
        width.orElse(DEFAULT_WIDTH),
        () -> false);
  }

  private Problem typedTree(String text) {
    checkArgument(
        depth.isEmpty() && width.isEmpty() && !games.isGiven(),
        "--depth, --width and --setup are for a game: a typed tree is searched whole");
    try {
      return Homework.typed(text, branching.orElse(""), min);
    } catch (NotationException e) {
      throw new UsageException(e.getMessage() + "\n" + e.pointer());
    }
  }

  private Problem randomTree() {
    checkArgument(
        width.isEmpty() && !games.isGiven(),
        "--width and --setup are for a game: a random tree takes --branching");
    checkArgument(
        depth.isEmpty() || !branching.orElse("").matches(".*\\d\\D+\\d.*"),
        "a branching factor for each level gives the depth, so leave --depth out");
    long chosen = seed.orElseGet(() -> ThreadLocalRandom.current().nextLong(SHORT_SEEDS));
    return Homework.random(
        chosen, depth.orElse(DEFAULT_DEPTH), branching.orElse(DEFAULT_BRANCHING), min);
  }

  private static String standardInput() {
    String tooLong = "the tree is over 1 MB long";
    LineReader lines =
        new LineReader(
            System.in,
            complaint -> {
              throw new IllegalArgumentException(tooLong);
            });
    StringBuilder text = new StringBuilder();
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      checkArgument(text.append(line.get()).append('\n').length() <= MAX_INPUT, tooLong);
    }
    return text.toString().strip();
  }
}
