package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import org.openqa.selenium.WindowType;

/**
 * Gives a test a {@link Browser} on a new tab, which has no games in it, and checks its console
 * afterwards. All tests share one browser and one server, which also serves {@link DiceRace}.
 */
final class PageExtension extends TypeBasedParameterResolver<Browser>
    implements BeforeEachCallback, AfterEachCallback {
  private static final String NO_BROWSER =
      "Skipping the web page's browser tests: chromium and chromedriver are not both on the PATH.";

  /** JUnit closes this after the last test. */
  private record Shared(Server server, Optional<Browser> browser) implements AutoCloseable {
    static Shared start() {
      try {
        Server server = new Server(0, DiceRace.withBuiltInGames(), List.of());
        Optional<Browser> browser = Browser.find(server.url());
        if (browser.isEmpty()) {
          System.err.println(NO_BROWSER);
        }
        return new Shared(server, browser);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() {
      server.close();
      browser.ifPresent(found -> found.driver().quit());
    }
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    assumeTrue(browser(context).isPresent(), NO_BROWSER);
    browser(context).orElseThrow().driver().switchTo().newWindow(WindowType.TAB);
  }

  @Override
  public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
    return browser(context).orElseThrow();
  }

  @Override
  public void afterEach(ExtensionContext context) {
    browser(context)
        .ifPresent(
            page -> {
              List<String> complaints = page.complaints();
              page.closeTab();
              assertThat(complaints).allMatch(line -> line.contains("status of 400"));
            });
  }

  private static Optional<Browser> browser(ExtensionContext context) {
    return context
        .getRoot()
        .getStore(Namespace.GLOBAL)
        .getOrComputeIfAbsent(Shared.class, key -> Shared.start(), Shared.class)
        .browser();
  }
}
