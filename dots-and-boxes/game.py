#!/usr/bin/env python3
"""Dots-and-boxes: run this file, or import its players.

    $ python game.py HumanPlayer RobotPlayer

    >>> import game
    >>> edges, boxes = game.RobotPlayer("x").turn(([], []))

The rules and the players are Java classes. This file only carries boards to
them and back.
"""

import abc
import ast
import atexit
import os
import shutil
import subprocess
import sys
import threading
from typing import List, Optional, Tuple

Board = Tuple[List[Tuple[int, int]], List[Tuple[str, int]]]

_HERE = os.path.dirname(os.path.realpath(__file__))
_JAR = "dots-and-boxes.jar"
_JDK_SCRIPT = os.path.join(_HERE, "../common-search/jdk.sh")
_MAX_LINE = 1000000
_TOO_LONG = "That line is over 1 MB long, so it was ignored."


def _java_command() -> List[str]:
    """The command that runs the jar: beside this file, or under target/."""
    places = [os.path.join(_HERE, _JAR), os.path.join(_HERE, "target", _JAR)]
    jars = [place for place in places if os.path.isfile(place)]
    if not jars:
        raise RuntimeError(
            "not built yet; run 'mvn package' in the project's root first")
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java")
    if home and not java:
        java = shutil.which("java", path=os.path.join(home, "bin"))
    if not java:
        raise RuntimeError("java was not found; install Java 17 or later")
    command = [java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmn16m",
               "-XX:MaxRAMPercentage=75", "-Dplywood.name=game.py",
               "-jar", jars[0]]
    # The script checks Java's version and fits it to any memory limit.
    if os.name == "posix" and os.path.isfile(_JDK_SCRIPT):
        return ["/bin/sh", _JDK_SCRIPT] + command
    return command


def _typed_line() -> str:
    """One line of standard input. Its end counts as quitting."""
    while True:
        sys.stdout.flush()
        line = sys.stdin.readline(_MAX_LINE)
        if len(line.encode("utf-8", "replace")) < _MAX_LINE:
            return line or "q"
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(_MAX_LINE)
        print(_TOO_LONG)


class _Bridge:
    """One long-lived JVM for all players. Bridge.java has the protocol."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jvm: Optional["subprocess.Popen[bytes]"] = None
        atexit.register(self._stop)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._disown)

    def turn(self, kind: str, symbol: str, boxes: str, seconds: float,
             board: Board) -> Board:
        """The board after a whole turn by a player of this kind."""
        fields = [kind, symbol, str(boxes), str(seconds), repr(board)]
        request = "\t".join(" ".join(field.split()) for field in fields)
        if len(request.encode("utf-8", "replace")) > _MAX_LINE:
            raise ValueError("the board is over 1 MB long")
        with self._lock:
            try:
                word, text = self._converse(request)
            except BaseException:
                # A late answer must not be taken for the next request's.
                self._stop()
                raise
        if word == "error":
            raise ValueError(text)
        if word == "quit":
            raise SystemExit(0)
        result: Board = ast.literal_eval(text)
        return result

    def _converse(self, request: str) -> Tuple[str, str]:
        if self._jvm is None or self._jvm.poll() is not None:
            self._stop()
            self._jvm = subprocess.Popen(
                _java_command() + ["python-bridge"],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._send(request)
        assert self._jvm.stdout
        for line in self._jvm.stdout:
            reply = line.decode("ascii", "replace").rstrip("\r\n")
            word, _, text = reply.partition(" ")
            if word == "say":
                print(text)
            elif word == "listen":
                self._send(">" + " ".join(_typed_line().splitlines()))
            elif word in ("board", "error", "quit"):
                return word, text
        raise RuntimeError("Java ended unexpectedly; is it 17 or later?")

    def _send(self, line: str) -> None:
        assert self._jvm and self._jvm.stdin
        self._jvm.stdin.write(line.encode("utf-8", "replace") + b"\n")
        self._jvm.stdin.flush()

    def _stop(self) -> None:
        jvm, self._jvm = self._jvm, None
        if jvm is not None:
            jvm.kill()
            jvm.communicate()

    def _disown(self) -> None:
        """A forked child must not share its parent's JVM."""
        self._lock = threading.Lock()
        self._jvm = None


_BRIDGE = _Bridge()


class Player(abc.ABC):
    """One side of a game. `boxes` is the board's size, as rows by columns."""

    def __init__(self, symbol: str, *, boxes: str = "3x3") -> None:
        if symbol not in ("x", "o"):
            raise RuntimeError(
                'a player is "x" or "o", not {!r}'.format(symbol))
        self.symbol = symbol
        self.boxes = boxes

    @abc.abstractmethod
    def turn(self, board: Board) -> Board:
        """Returns the board after a whole turn, leaving its argument alone.

        A malformed or impossible board raises ValueError with the reason.
        """


class HumanPlayer(Player):
    """Prints the board and reads a turn. `q` or no more input exits."""

    def turn(self, board: Board) -> Board:
        return _BRIDGE.turn("HumanPlayer", self.symbol, self.boxes, 0, board)


class RobotPlayer(Player):
    """Perfect up to 3x3 boxes; thinks for `move_time` seconds beyond."""

    def __init__(self, symbol: str, *, boxes: str = "3x3",
                 move_time: float = 1) -> None:
        super().__init__(symbol, boxes=boxes)
        self.move_time = move_time

    def turn(self, board: Board) -> Board:
        return _BRIDGE.turn(
            "RobotPlayer", self.symbol, self.boxes, self.move_time, board)


def main(arguments: List[str]) -> int:
    """Hands the command line and the terminal to the jar."""
    try:
        command = _java_command() + arguments
        if os.name == "posix":
            os.execv(command[0], command)
        return subprocess.call(command)
    except (RuntimeError, OSError) as fault:
        print("game.py: {}".format(fault), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
