package dev.plywood.arena.check;

import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.process.Dialogue;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.results.GameRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Decides requirements one by one. What has run since the last one is the next one's evidence. */
public final class Checklist {
  private static final Pattern BLANK_NAME =
      Pattern.compile(
          "(?im)\\b(names?|number|ids?|login)\\b[^:\\n]{0,20}:\\h*___"
              + "|^\\h*(student )?name[^:\\n]{0,20}:\\h*$");

  /** Returns normally if the requirement is met. */
  public interface Test {
    /** Tries the requirement. */
    void run() throws Unmet, IOException;
  }

  /** Returns what the requirement asks for. */
  public interface Source<T> {
    /** Tries the requirement. */
    T get() throws Unmet, IOException;
  }

  private final Consumer<Finding> listener;
  private final List<Finding> findings = new ArrayList<>();
  private final List<GameRecord> games = new ArrayList<>();
  private final Dialogue dialogue = new Dialogue();

  /** A checklist that tells the listener of each finding as soon as it is decided. */
  public Checklist(Consumer<Finding> listener) {
    this.listener = listener;
  }

  /** The findings so far. */
  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  /** Runs the test and says whether it is met, so that tests which depend on it can be left out. */
  public boolean require(String id, String requirement, Test test) {
    obtain(
        id,
        requirement,
        () -> {
          test.run();
          return true;
        });
    return findings.get(findings.size() - 1).status().isMet();
  }

  /** The same for a requirement that yields something for later tests to look at. */
  public <T> Optional<T> obtain(String id, String requirement, Source<T> source) {
    try {
      T found = source.get();
      pass(id, requirement);
      return Optional.of(found);
    } catch (Unmet unmet) {
      reject(id, requirement, unmet);
    } catch (IOException e) {
      reject(id, requirement, new Unmet("cannot be read: " + e.getMessage()));
    }
    return Optional.empty();
  }

  /** Records a requirement that is known to pass. */
  public void pass(String id, String requirement) {
    add(id, requirement, Status.PASS, "", "");
  }

  /** Records a requirement that is known not to pass. */
  public void reject(String id, String requirement, Unmet unmet) {
    add(id, requirement, unmet.status(), unmet.getMessage(), unmet.doubt());
  }

  /** Whether the last requirement could not be judged on this machine. */
  public boolean wasUntried() {
    return findings.get(findings.size() - 1).status() == Status.UNTRIED;
  }

  /** Blank names are a warning: the work may be right and only the form unfinished. */
  public void requireNames(String file, String text) {
    require(
        "names",
        file + " has no blank left for a name",
        () ->
            Unmet.warnUnless(
                !BLANK_NAME.matcher(text).find(), "a name, number or login is still blank"));
  }

  /** Adds text to the evidence for the next requirement. */
  public void note(String text) {
    dialogue.add("", text);
  }

  /** Where that evidence is collected. */
  public Dialogue dialogue() {
    return dialogue;
  }

  void attach(GameRecord game) {
    games.add(game);
  }

  private void add(String id, String requirement, Status status, String cause, String doubt) {
    // File names and output are the student's, and must not forge a line or drive the terminal.
    Finding finding =
        new Finding(
            id,
            Excerpt.printable(requirement),
            status,
            Excerpt.printable(cause),
            doubt,
            dialogue.take(),
            List.copyOf(games));
    games.clear();
    findings.add(finding);
    listener.accept(finding);
  }
}
