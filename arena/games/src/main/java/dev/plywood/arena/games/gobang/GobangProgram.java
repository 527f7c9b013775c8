package dev.plywood.arena.games.gobang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Recipe;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gets a gobang hand-in ready to play, for its marks or for the tournament. */
final class GobangProgram {
  private static final String NAME = "gobang";
  private static final String MAKEFILE = "(?-i)GNUmakefile|[Mm]akefile";
  private static final String ELF = "\177ELF";
  private static final Pattern FOREIGN_BINARY = Pattern.compile("MZ|[\\xCE\\xCF]\\xFA\\xED\\xFE");
  private static final Pattern SHEBANG = Pattern.compile("#!\\h*(\\S+)[^\\r\\n]*(\\r?)");
  private static final Pattern RULE = Pattern.compile("(?m)^gobang\\h*:|-o\\h*gobang\\b");
  private static final Pattern PYTHON = Pattern.compile("\\A#!.*python|(?m)^(import|from) \\w");
  private static final int HEAD_BYTES = 256;

  private final Submission mp2;
  private final Path program;
  private boolean lackedMode;

  private GobangProgram(Submission mp2) {
    this.mp2 = mp2;
    program = mp2.folder().resolve(NAME);
  }

  /** The shallowest folder with the program or a Makefile, within {@code mp2} if there is one. */
  static Submission home(Submission submission) {
    Submission named =
        submission.all("mp2").stream()
            .filter(path -> Files.isDirectory(path, NOFOLLOW_LINKS))
            .findFirst()
            .map(submission::in)
            .orElse(submission);
    return named.all(NAME + "|" + MAKEFILE).stream()
        .filter(path -> !Files.isDirectory(path))
        .findFirst()
        .or(() -> named.equals(submission) ? submission.find(".*") : Optional.empty())
        .map(named::beside)
        .orElse(named);
  }

  /** Builds the hand-in, and says how to start it if there is any way to. */
  static Optional<Launch> build(Submission mp2) throws IOException {
    return new GobangProgram(mp2).build();
  }

  private Optional<Launch> build() throws IOException {
    Checklist checklist = mp2.checklist();
    restoreModes();
    if (here(MAKEFILE).isEmpty()) {
      checklist.require(
          "build",
          "has a Makefile or a wrapper",
          () -> Unmet.unless(Files.exists(program), "it has neither"));
    } else {
      clean();
      checklist.require(
          "build", "make -C mp2 builds it", () -> new Recipe(mp2.folder(), "make", "").build(mp2));
      restoreModes();
    }
    if (checklist.wasUntried()) {
      return Optional.empty();
    }
    if (checklist.require("executable", "has an executable named gobang", this::checkProgram)) {
      return Optional.of(mp2.launch("./" + NAME));
    }
    return checklist.wasUntried() ? Optional.empty() : fallback();
  }

  /** The broken program has cost its own marks, and need not cost those for play too. */
  private Optional<Launch> fallback() throws IOException {
    Optional<Recipe> recipe = Recipe.obvious(mp2, "Move played");
    boolean isGiven = mp2.options().build().isPresent();
    Optional<Launch> wrapper = isGiven ? Optional.empty() : wrapper();
    if (wrapper.isPresent() || (recipe.isEmpty() && !isGiven)) {
      return wrapper;
    }
    Recipe own =
        recipe.orElseGet(
            () -> new Recipe(mp2.folder(), mp2.options().build().orElseThrow(), "./" + NAME));
    if (!mp2.checklist().require("fallback", own.build() + " builds it", () -> own.build(mp2))) {
      return Optional.empty();
    }
    return Optional.of(wrapper().orElse(mp2.in(own.folder()).shell(own.run())));
  }

  /** A program under a like name, or a script whose line ends or first line are wrong. */
  private Optional<Launch> wrapper() throws IOException {
    for (Path file : here(NAME + "(\\.(sh|out))?")) {
      String name = "./" + Folders.name(file);
      if (head(file).startsWith(ELF)) {
        file.toFile().setExecutable(true, false);
        return Optional.of(mp2.launch(name));
      } else if (Submission.isText(file)) {
        String script = Submission.text(file).replace("\r\n", "\n");
        Files.writeString(file, script);
        return Optional.of(
            (PYTHON.matcher(script).find() ? mp2.python() : mp2.launch("bash")).with(name));
      }
    }
    return Optional.empty();
  }

  /** The course's referee starts the file directly, with no shell to fall back on. */
  private void checkProgram() throws Unmet, IOException {
    Optional<String> obstacle = mp2.launch("./" + NAME).obstacle();
    Unmet.unless(Files.isRegularFile(program), obstacle.orElse(""));
    String head = head(program);
    Matcher shebang = SHEBANG.matcher(head);
    if (shebang.lookingAt()) {
      Unmet.unless(
          shebang.group(2).isEmpty(), "it has Windows (CRLF) line ends, so it cannot be started");
      String interpreter = shebang.group(1);
      if (!interpreter.matches("(/usr)?/bin/[^/]+")) {
        throw new Unmet("it begins with #!" + interpreter + ", which the course's machines lack");
      } else if (mp2.launch(interpreter).obstacle().isPresent()) {
        throw Unmet.untried(interpreter + " is not installed");
      }
    } else {
      Unmet.unless(
          !FOREIGN_BINARY.matcher(head).lookingAt() || isMac(), "it was built for another system");
      Unmet.unless(isBinary(head), "it does not begin with #!, so it cannot be started");
    }
    Unmet.unless(obstacle.isEmpty(), obstacle.orElse(""));
    Unmet.warnUnless(!lackedMode, "it was not marked executable, and has been made so");
  }

  /** A zip made on Windows, like a file uploaded by itself, has no executable bits. */
  private void restoreModes() throws IOException {
    for (Path file : mp2.files(NAME + "|.*\\.(sh|bash|py)")) {
      if (!Files.isExecutable(file) && (file.equals(program) || head(file).startsWith("#!"))) {
        lackedMode |= file.equals(program);
        file.toFile().setExecutable(true, false);
      }
    }
  }

  /**
   * Removes what was compiled elsewhere, which make would take as up to date. The Makefile's own
   * {@code clean} is not trusted to: some delete the wrapper.
   */
  private void clean() throws IOException {
    boolean hasC = mp2.find(".*\\.(c|cc|cpp|cxx)").isPresent();
    boolean makesProgram = RULE.matcher(Submission.text(here(MAKEFILE).get(0))).find();
    for (Path file : mp2.files(".*")) {
      String name = Folders.name(file);
      Path source = file.resolveSibling(name.replaceFirst("(\\$.*)?\\.class$", ".java"));
      boolean isNative =
          name.matches(".*\\.(o|gch)") || (Files.exists(file) && isBinary(head(file)));
      if (isNative
          ? hasC || (makesProgram && file.equals(program))
          : name.endsWith(".class") && Files.exists(source)) {
        Files.delete(file);
      } else if (isNative || name.matches(".*\\.(jar|class)")) {
        // A compiled file may have no source here, so it is kept, with an old date that makes make
        // rebuild it.
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
      }
    }
    lackedMode &= Files.exists(program);
  }

  private List<Path> here(String name) {
    return mp2.files(name).stream().filter(file -> mp2.folder().equals(file.getParent())).toList();
  }

  private static boolean isBinary(String head) {
    return head.startsWith(ELF)
        || (FOREIGN_BINARY.matcher(head).lookingAt() && head.contains("\0"));
  }

  private static boolean isMac() {
    return System.getProperty("os.name").startsWith("Mac");
  }

  private static String head(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
    }
  }
}
