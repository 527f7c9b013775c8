package dev.plywood.arena.games.mouse;

import com.google.common.collect.ImmutableMap;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Unmet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code REPORT.TXT}, which is usually the course's form, more or less filled in. */
record MouseReport(String text) {
  private static final Map<String, String> IDENTIFICATION =
      ImmutableMap.of(
          "name", "(?:student\\h+)?name",
          "student number", "student\\h+(?:number|id|#)",
          "login", "(?:utor\\h?id|login)",
          "signature", "(?:signed|signature)");

  /** Where the next field starts, on a line that has several. */
  private static final Pattern NEXT_FIELD = Pattern.compile("(?i)(student number|login):.*");

  /** The form's blanks, such as "_(your name goes here)__". */
  private static final Pattern BLANK = Pattern.compile("\\([^)]*here\\)|[^\\p{L}\\p{N}]");

  /** The last words of each question on the form. An answer is whatever follows them. */
  private static final List<String> QUESTION_ENDS =
      List.of("sense!", "the game.", "so, how?", "that is?", "function?", "of why)");

  private static final Pattern RULE = Pattern.compile("(?m)^\\h*_{20}");

  void check(Checklist checklist) {
    checklist.require("names", "REPORT.TXT says who wrote it, and is signed", this::identification);
    checklist
        .obtain("report", "REPORT.TXT has the table and the six questions", this::questions)
        .ifPresent(
            questions ->
                checklist.require(
                    "answers", "REPORT.TXT answers the questions", () -> answers(questions)));
  }

  /** The form has room for two students, and one may work alone. */
  private void identification() throws Unmet {
    long students = Math.max(1, filledIn(IDENTIFICATION.getOrDefault("student number", "")));
    List<String> blank =
        IDENTIFICATION.entrySet().stream()
            .filter(
                field ->
                    filledIn(field.getValue())
                        < (field.getKey().equals("signature") ? 1 : students))
            .map(Map.Entry::getKey)
            .toList();
    Unmet.warnUnless(blank.isEmpty(), "identification is still blank: " + String.join(", ", blank));
  }

  /** How many fields with this label have something after it, or alone on the next line. */
  private long filledIn(String label) {
    return Pattern.compile(
            "(?im)(?:^\\h*|[.\\h]\\h)" + label + "[^:\\n]{0,20}:(?=(.*)(?:\\R([^:\\r\\n]*)$)?)")
        .matcher(text)
        .results()
        .map(field -> field.group(field.group(1).isBlank() && field.group(2) != null ? 2 : 1))
        .map(value -> NEXT_FIELD.matcher(value).replaceFirst(""))
        .filter(value -> !BLANK.matcher(value).replaceAll("").isEmpty())
        .count();
  }

  /** The text under each question's number. */
  private List<String> questions() throws Unmet {
    String letters = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    for (String row : List.of("utility", "minimax", "alpha-beta")) {
      Unmet.unless(letters.contains(row.replace("-", "")), "it never mentions " + row);
    }
    List<String> sections = new ArrayList<>();
    int from = 0;
    for (int number = 1; number <= QUESTION_ENDS.size(); number++) {
      // The form's own numbers are preferred, since an answer may hold a numbered list.
      String usual = "^\\h*" + number + "\\h?\\.-";
      boolean isForm = Pattern.compile(usual, Pattern.MULTILINE).matcher(text).find();
      String any = "^\\h*(Q|Question )?\\(?" + number + "\\h?[.):-]";
      Matcher start = Pattern.compile("(?im)" + (isForm ? usual : any)).matcher(text);
      Unmet.unless(start.find(from), "no line starts with question " + number);
      sections.add(text.substring(from, start.start()));
      from = start.end();
    }
    sections.add(RULE.split(text.substring(from), 2)[0]);
    return sections.subList(1, sections.size());
  }

  private static void answers(List<String> questions) throws Unmet {
    List<String> blank = new ArrayList<>();
    for (int i = 0; i < questions.size(); i++) {
      String section = questions.get(i).replaceAll("\\s+", " ");
      int end = section.indexOf(QUESTION_ENDS.get(i));
      // Only the form's questions start with their marks.
      boolean isForm = end >= 0 && section.matches(" ?\\(\\d+ (bonus )?marks?\\).*");
      String answer = isForm ? section.substring(end + QUESTION_ENDS.get(i).length()) : section;
      if (answer.chars().noneMatch(Character::isLetter)) {
        blank.add(Integer.toString(i + 1));
      }
    }
    Unmet.warnUnless(blank.isEmpty(), "these answers are blank: " + String.join(", ", blank));
  }
}
