package dev.plywood.arena.tournament;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.check.Unpacker;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.dots.PythonPlayer;
import dev.plywood.arena.games.gobang.CoursePlayer;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.process.Transcript;
import dev.plywood.arena.referee.Player;
import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the entries in a folder. Archives are unpacked, and builds run, in a scratch folder. */
record Entries(ArenaGame game, Scratch scratch, Consumer<String> warnings) {
  private static final Pattern ARCHIVE = Pattern.compile("(?i)\\.(zip|tgz|tar(\\.(gz|bz2|xz))?)$");
  private static final Pattern LITTER = Pattern.compile("(?s)\\..*|__MACOSX|__pycache__");
  private static final List<String> MAKEFILES = List.of("Makefile", "makefile", "GNUmakefile");
  private static final Duration BUILD_TIME = Duration.ofMinutes(5);
  private static final int SEARCH_DEPTH = 4;

  /** The entries, in order of name. */
  List<Entry> in(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new UsageException("there is no folder " + folder);
    }
    List<Path> sources;
    try (Stream<Path> listing = Files.list(folder.toAbsolutePath())) {
      sources = listing.filter(path -> !LITTER.matcher(fileName(path)).matches()).sorted().toList();
    }
    List<Entry> entries = new ArrayList<>();
    for (Path source : sources) {
      // Two entries that differ only in their extensions keep them.
      boolean unique =
          sources.stream().filter(other -> stem(other).equals(stem(source))).count() == 1;
      if (isEntry(source)) {
        entries.add(load(unique ? stem(source) : fileName(source), source));
      } else {
        warnings.accept(fileName(source) + " is skipped: it is no folder, archive or program");
      }
    }
    entries.sort(Comparator.comparing(Entry::name));
    return entries;
  }

  private boolean isEntry(Path source) {
    boolean program =
        game instanceof GobangGame ? Files.isExecutable(source) : fileName(source).endsWith(".py");
    return Files.isDirectory(source) || isArchive(source) || program;
  }

  private Entry load(String name, Path source) {
    try {
      return game instanceof GobangGame ? gobang(name, source) : dotsAndBoxes(name, source);
    } catch (Unmet | IOException | UncheckedIOException e) {
      return broken(name, "was refused: " + e.getMessage());
    }
  }

  private Entry dotsAndBoxes(String name, Path source) throws Unmet, IOException {
    Path root = isArchive(source) ? unpacked(source) : source;
    if (Files.isRegularFile(root)) {
      root = Files.createTempDirectory(scratch.folder(), "");
      Files.copy(source, root.resolve("game.py"));
    }
    return find(root, "game\\.py")
        .map(file -> new Entry(name, 0, () -> new PythonPlayer(folderOf(file))))
        .orElseGet(() -> broken(name, "has no game.py"));
  }

  private Entry gobang(String name, Path source) throws Unmet, IOException {
    if (Files.isRegularFile(source) && !isArchive(source)) {
      Launch launch =
          Launch.of(source.toString()).in(Files.createTempDirectory(scratch.folder(), ""));
      return new Entry(name, GobangGame.USUAL.size(), () -> new CoursePlayer(launch));
    }
    boolean copied = isArchive(source) || home(source).filter(Entries::hasMakefile).isPresent();
    Optional<Path> home = home(copied ? unpacked(source) : source);
    if (home.isEmpty()) {
      return broken(name, "has neither a program named gobang nor a Makefile");
    }
    Path folder = home.get();
    Supplier<Optional<String>> build =
        Suppliers.memoize(() -> hasMakefile(folder) ? make(folder) : Optional.empty());
    Launch launch = Launch.of("./gobang").in(folder);
    return new Entry(
        name,
        preferredSize(name, folder.resolve("TOURNAMENT")),
        () -> build.get().map(Player::absent).orElseGet(() -> new CoursePlayer(launch)));
  }

  /** The shallowest folder with the program or a way to build it. */
  private static Optional<Path> home(Path root) throws IOException {
    return find(root, "gobang|" + String.join("|", MAKEFILES)).map(Entries::folderOf);
  }

  private static boolean hasMakefile(Path folder) {
    return MAKEFILES.stream().map(folder::resolve).anyMatch(Files::isRegularFile);
  }

  /** Why the build failed, if it did. */
  private static Optional<String> make(Path folder) {
    Transcript make = Launch.of("make").in(folder).run("", BUILD_TIME);
    if (make.succeeded()) {
      return Optional.empty();
    } else if (make.fault().isPresent()) {
      return Optional.of("did not build: make " + make.fault().get().getMessage());
    }
    Optional<String> error =
        make.output().lines().filter(line -> line.contains("error")).findFirst();
    String cause = error.or(() -> Streams.findLast(make.output().lines())).orElse("");
    return Optional.of("did not build: " + Excerpt.of(cause));
  }

  private int preferredSize(String name, Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return GobangGame.USUAL.size();
    }
    String text;
    try (InputStream input = Files.newInputStream(file)) {
      text = new LineReader(input, warnings).next().orElse("");
    }
    try {
      return GobangGame.USUAL.withSetup(text).size();
    } catch (IllegalArgumentException e) {
      warnings.accept(
          name + "'s TOURNAMENT holds " + Excerpt.of(text) + ", not a size from 5 to 26; using 11");
      return GobangGame.USUAL.size();
    }
  }

  private Entry broken(String name, String reason) {
    warnings.accept(name + " " + reason + "; it forfeits its games");
    return Entry.broken(name, reason);
  }

  private Path unpacked(Path source) throws Unmet, IOException {
    Path folder = Files.createTempDirectory(scratch.folder(), "");
    Unpacker.unpack(source, folder);
    return folder;
  }

  /** The shallowest file whose name matches. */
  private static Optional<Path> find(Path root, String name) throws IOException {
    try (Stream<Path> walk = Files.walk(root.toRealPath(), SEARCH_DEPTH)) {
      return walk.filter(path -> Files.isRegularFile(path) && fileName(path).matches(name))
          .min(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString));
    }
  }

  private static Path folderOf(Path file) {
    return file.resolveSibling(".").normalize();
  }

  private static boolean isArchive(Path source) {
    return Files.isRegularFile(source) && ARCHIVE.matcher(fileName(source)).find();
  }

  private static String stem(Path source) {
    String name = fileName(source);
    return Files.isDirectory(source)
        ? name
        : ARCHIVE.matcher(name).replaceFirst("").replaceFirst("\\.py$", "");
  }

  private static String fileName(Path path) {
    return String.valueOf(path.getFileName());
  }
}
