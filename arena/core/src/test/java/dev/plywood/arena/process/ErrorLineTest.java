package dev.plywood.arena.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorLineTest {
  /** The line that starts with {@code >} is the cause. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        make: Entering directory '/tmp/mp2'
        g++ -Werror main.cpp
        >main.cpp:3:1: error: 'x' was not declared
        main.cpp:9:1: error: expected ';'
        make: *** [Makefile:2: all] Error 1
        make: Leaving directory '/tmp/mp2'""",
        """
        >main.cpp:(.text+0x5): undefined reference to `f()'
        collect2: error: ld returned 1 exit status""",
        """
        rm: cannot remove 'a.o': No such file or directory
        >Makefile:2: *** missing separator.  Stop.
        make: Leaving directory '/tmp/mp2'""",
        """
        >the tests failed
        make[1]: *** [Makefile:2: all] Error 1
        make[1]: Leaving directory '/tmp/mp2'""",
        """
        Error: invalid move
        Traceback (most recent call last):
          File "gobang.py", line 3, in <module>
            board[99]
        >IndexError: list index out of range""",
        """
        Exception in thread "main" java.lang.ExceptionInInitializerError
        \tat Main.main(Main.java:3)
        >Caused by: java.lang.ArithmeticException: / by zero
        \tat Board.<clinit>(Board.java:1)
        \t... 1 more""",
        """
        >Your move? Exception in thread "main" java.util.NoSuchElementException
        \tat java.base/java.util.Scanner.next(Scanner.java:1478)"""
      })
  void theCauseIsQuotedAndNotWhatFollowsIt(String output) {
    String cause = output.lines().filter(line -> line.startsWith(">")).findFirst().orElseThrow();
    assertThat(ErrorLine.in(output.replace(cause, cause.substring(1))))
        .contains(cause.substring(1));
  }
}
