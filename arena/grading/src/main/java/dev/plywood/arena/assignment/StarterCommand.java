package dev.plywood.arena.assignment;

import com.google.common.reflect.ClassPath;
import dev.plywood.arena.check.Recipe;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.run.Output;
import dev.plywood.search.Agent;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena starter}: what students get for an assignment on a teacher's own game. */
@Command(name = "starter", description = "Writes the starter kit for an assignment on your game.")
public final class StarterCommand implements Callable<Integer> {
  private static final String LIBRARY = "plywood-search.jar";

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "GAME", description = "Your game's .java file.")
  private String gameName;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "A new or empty folder.")
  private Path out;

  @Mixin private GameOptions options;

  @Override
  public Integer call() throws IOException {
    if (!(options.game(gameName) instanceof CustomGame game)) {
      throw new UsageException(
          gameName + " has a course of its own; a starter is for your game's .java file");
    } else if (Files.exists(out) && !(Files.isDirectory(out) && Folders.children(out).isEmpty())) {
      throw new UsageException("--out " + out + " exists, and is not an empty folder");
    }
    GameSources sources = new GameSources(game);
    Map<String, String> files = new TreeMap<>(sources.files());
    sources
        .searches()
        .forEach(
            (search, agent) ->
                files.put(
                    agent + ".java",
                    sources
                        .fill("SearchAgent.txt")
                        .replace("@AGENT@", agent)
                        .replace("@SEARCH@", search)));
    files.put(AgentBuild.CONTEST_AGENT + ".java", sources.fill("ContestAgent.txt"));
    files.put(
        "README.md",
        sources
            .fill("README.txt")
            .replace(
                "@SEARCHES@\n",
                sources.searches().keySet().stream()
                    .map(search -> sources.fill(search + ".txt"))
                    .collect(Collectors.joining()))
            .replace(
                "@FILE@",
                Folders.name(Path.of(gameName))
                    + (game.setup().isEmpty() ? "" : " --setup " + Recipe.quote(game.setup()))));
    Files.createDirectories(out);
    for (Map.Entry<String, String> file : files.entrySet()) {
      Output.write(out.resolve(file.getKey()), file.getValue());
    }
    Output.write(out.resolve(LIBRARY), StarterCommand::packLibrary);
    spec.commandLine()
        .getOut()
        .printf("Hand out %s. Its README.md tells students what to do.%n", out);
    return 0;
  }

  private static void packLibrary(OutputStream stream) throws IOException {
    JarOutputStream jar = new JarOutputStream(stream);
    for (ClassPath.ResourceInfo file :
        ClassPath.from(Agent.class.getClassLoader()).getResources()) {
      if (file.getResourceName().startsWith("dev/plywood/search/")) {
        jar.putNextEntry(new JarEntry(file.getResourceName()));
        file.asByteSource().copyTo(jar);
      }
    }
    jar.finish();
  }
}
