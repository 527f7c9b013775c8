package dev.plywood.handin;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Who hands the work in. Whatever is not given stays a visible blank. */
record Students(List<Student> team) {
  private static final String BLANK = "______________";
  private static final Student NOBODY = new Student("", "", "");
  private static final Pattern FIELD =
      Pattern.compile("\\{\\{(?:students|(name|number|login)([1-9]))}}");

  record Student(String name, String number, String login) {
    String field(String field) {
      String value =
          switch (field) {
            case "name" -> name;
            case "number" -> number;
            default -> login;
          };
      return value.isEmpty() ? BLANK : value;
    }

    String line() {
      return "Name: %s   Student number: %s   Login: %s"
          .formatted(field("name"), field("number"), field("login"));
    }
  }

  /** Reads {@code Last, First:number:login;...}, in which any field may be left out. */
  static Students parse(String text) {
    if (text.contains("\uFFFD")) {
      throw new HandInException(
          "-Dstudents holds characters that this locale cannot read;"
              + " run Maven in a UTF-8 locale, such as LC_ALL=C.UTF-8");
    }
    List<Student> team = new ArrayList<>();
    for (String entry : text.replaceAll("[\\p{Cc}\\p{Z}\\uFEFF]+", " ").split(";", -1)) {
      if (entry.isBlank()) {
        continue;
      }
      if (entry.split(":", -1).length > 3) {
        throw new HandInException(
            "-Dstudents: '%s' has more fields than 'Last, First:number:login'; put ';' between students"
                .formatted(entry.strip()));
      }
      String[] fields = (entry + "::").split(":", -1);
      team.add(new Student(fields[0].strip(), fields[1].strip(), fields[2].strip()));
    }
    return new Students(List.copyOf(team));
  }

  /** One line a student, with blank lines up to the number that the form has room for. */
  List<String> lines(int atLeast) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < Math.max(atLeast, team.size()); i++) {
      lines.add(student(i).line());
    }
    return lines;
  }

  /** Fills a form in one pass, so that a name which looks like a field stays a name. */
  String fill(String form, int atLeast) {
    return FIELD
        .matcher(form)
        .replaceAll(
            field ->
                Matcher.quoteReplacement(
                    field.group(1) == null
                        ? String.join("\n", lines(atLeast))
                        : student(Integer.parseInt(field.group(2)) - 1).field(field.group(1))));
  }

  /** The student numbers joined by underscores and safe in a file name; empty without any. */
  String numbersForFileName() {
    return team.stream()
        .map(Student::number)
        .filter(number -> !number.isEmpty())
        .map(number -> number.replaceAll("[^A-Za-z0-9]", "-"))
        .collect(Collectors.joining("_"));
  }

  private Student student(int index) {
    return index < team.size() ? team.get(index) : NOBODY;
  }
}
