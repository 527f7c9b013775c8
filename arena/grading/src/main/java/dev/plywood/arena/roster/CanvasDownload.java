package dev.plywood.arena.roster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.plywood.arena.process.Folders;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Canvas names each file {@code lastfirst[_LATE]_USERID_FILEID_original.ext}. Under anonymous
 * grading, {@code anon_CODE} stands for the name and the id. A group's name may end in a small
 * number, as {@code red_1} does.
 */
final class CanvasDownload {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:(?<lateAnon>LATE_)?(?<anon>anon_[A-Za-z0-9]{5})"
              + "|(?<name>[^ .]*?(?:_\\d{1,2}(?=(?:_LATE|_late)?_\\d{3,}_\\d{3,}_))?)"
              + "(?<late>_(?:LATE|late))?_(?<user>\\d+))"
              + "_(?:(?<file>\\d+)_(?<original>.+)|(?<entry>(?:text|link)\\.html))");

  /** Canvas adds {@code -1}, {@code -2} and so on to a name that the student has used before. */
  private static final Pattern COPY_NUMBER = Pattern.compile("(-\\d{1,2})+(?=(\\.\\w+)*$)");

  private record File(
      Path source, String user, String name, boolean isLate, BigInteger id, String original) {
    String plainName() {
      return COPY_NUMBER.matcher(original).replaceFirst("");
    }
  }

  private CanvasDownload() {}

  static boolean isCanvasFile(Path path) {
    return NAME.matcher(Folders.name(path)).matches();
  }

  /** The students whose files these are. All of them must have Canvas's names. */
  static List<Student> students(List<Path> files, Predicate<String> isWork) {
    Set<String> keys = new HashSet<>();
    return files.stream()
        .map(CanvasDownload::parse)
        .sorted(Comparator.comparing(File::id).reversed())
        .collect(groupingBy(file -> file.user() + " " + file.name(), LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .map(
            one ->
                student(
                    keys.add(one.getValue().get(0).user())
                        ? one.getValue().get(0).user()
                        : one.getKey(),
                    one.getValue(),
                    isWork))
        .toList();
  }

  private static File parse(Path source) {
    Matcher parts = NAME.matcher(Folders.name(source));
    if (!parts.matches()) {
      throw new IllegalArgumentException(source + " is not named as Canvas names files");
    }
    String user = Objects.toString(parts.group("user"), parts.group("anon"));
    return new File(
        source,
        user,
        Objects.toString(parts.group("name"), user),
        parts.group("late") != null || parts.group("lateAnon") != null,
        new BigInteger(Objects.toString(parts.group("file"), "0")),
        Objects.toString(parts.group("original"), parts.group("entry")));
  }

  private static Student student(String key, List<File> newestFirst, Predicate<String> isWork) {
    List<Upload.Part> parts = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    Map<String, List<File>> versions = newestFirst.stream().collect(groupingBy(File::plainName));
    for (File file : newestFirst) {
      String plain = file.plainName();
      List<File> alike = versions.getOrDefault(plain, List.of());
      // Without a part.txt, part-1.txt and part-2.txt are two files that the student numbered.
      boolean areVersions =
          alike.size() == 1
              || isWork.test(plain)
              || alike.stream().anyMatch(other -> other.original().equals(plain));
      boolean isEarlier = areVersions && !file.equals(alike.get(0));
      if (file.id().signum() == 0) {
        notes.add("Canvas has a text entry or a link: read " + Folders.name(file.source()));
      } else {
        parts.add(
            new Upload.Part(
                file.source(), areVersions && !isEarlier ? plain : file.original(), isEarlier));
      }
    }
    File newest = newestFirst.get(0);
    Optional<Upload> upload = Optional.of(new Upload(key, parts)).filter(files -> !parts.isEmpty());
    return new Student(
        newest.user(),
        newest.name(),
        "",
        upload,
        Optional.of(newest.isLate()),
        Optional.empty(),
        notes);
  }
}
