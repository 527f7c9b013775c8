package dev.plywood.arena.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.security.auth.module.UnixSystem;
import dev.plywood.arena.process.Deadline;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium. Every look at the page waits until the page gets there. */
record Browser(ChromeDriver driver, String url) {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** Selenium warns that it has no typed DevTools classes for this Chromium. None are used. */
  private static final Logger DEVTOOLS_LOG = Logger.getLogger("org.openqa.selenium.devtools");

  /** The browser, if Chromium and its driver are on the PATH. */
  static Optional<Browser> find(String url) {
    return onPath("chromium")
        .or(() -> onPath("chromium-browser"))
        .flatMap(chromium -> onPath("chromedriver").map(driver -> start(chromium, driver)))
        .map(driver -> new Browser(driver, url));
  }

  private static Optional<File> onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }

  private static ChromeDriver start(File chromium, File driver) {
    DEVTOOLS_LOG.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(chromium);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--window-size=1280,1100");
    if (new UnixSystem().getUid() == 0) {
      // Chromium refuses to start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(driver).build();
    return new ChromeDriver(service, options);
  }

  /** Retries until the check passes, and at last lets its failure through. */
  static void eventually(Runnable check) {
    Deadline deadline = Deadline.after(PATIENCE);
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | WebDriverException notYet) {
        if (deadline.hasPassed()) {
          throw notYet;
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(25));
      }
    }
  }

  /** Goes to an address of the page, given without its {@code #}. */
  void visit(String address) {
    driver.get(url + "#" + address);
  }

  void expectAddress(String address) {
    eventually(() -> assertThat(driver.getCurrentUrl()).isEqualTo(url + "#" + address));
  }

  void run(String script) {
    driver.executeScript(script);
  }

  void closeTab() {
    driver.close();
    driver.switchTo().window(driver.getWindowHandles().iterator().next());
  }

  String textOf(String selector) {
    return element(selector).getText();
  }

  WebElement element(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    eventually(() -> element(selector).click());
  }

  void type(String selector, CharSequence... keys) {
    element(selector).clear();
    element(selector).sendKeys(keys);
  }

  /** Presses keys wherever the focus is. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void expectText(String selector, String... parts) {
    eventually(() -> assertThat(element(selector).getText()).as(selector).contains(parts));
  }

  void expectCount(String selector, int count) {
    eventually(() -> assertThat(count(selector)).as(selector).isEqualTo(count));
  }

  void expectSome(String selector) {
    eventually(() -> assertThat(count(selector)).as(selector).isPositive());
  }

  long count(String selector) {
    return (Long)
        driver.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
  }

  /** Makes this tab a phone's, with a touch screen. */
  void becomePhone(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
  }

  /** Taps this many pixels below the middle of an element. */
  void tap(String selector, int below) {
    expectSome(selector);
    Object point =
        driver.executeScript(
            "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
                + "return {x: box.x + box.width / 2, y: box.y + box.height / 2 + arguments[1]};",
            selector,
            below);
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(point)));
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  /** What the page's console has complained of since this was last asked. */
  List<String> complaints() {
    return driver.manage().logs().get("browser").getAll().stream().map(Object::toString).toList();
  }
}
