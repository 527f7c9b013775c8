package dev.plywood.arena.tree;

import dev.plywood.arena.html.SingleFilePage;

/**
 * All that the page's scripts need to step through a search, or to set it as an exercise.
 *
 * @param drawing the SVG
 * @param style the CSS that a downloaded drawing takes with it
 */
public record Lesson(Explanation explanation, String drawing, String style) {
  /** The lesson of this search. */
  public Lesson(Explanation explanation) {
    this(explanation, Drawing.bare(explanation), Drawing.style());
  }

  /** One HTML file that needs no server. */
  String asPage(boolean isExercise) {
    record Data(Lesson lesson, boolean isExercise) {}
    String title = (isExercise ? "Exercise: " : "Search tree: ") + explanation.method();
    return SingleFilePage.write(
        title, "tree/standalone.js", new Data(this, isExercise), SingleFilePage::file);
  }
}
