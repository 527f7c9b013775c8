"""Lets the arena call the RobotPlayer of the game.py in the current folder.

The argument is the player's mark. Each line of input is a board. Each answer is a line that
starts with MARK, which sets it apart from whatever the entry prints.
"""

import ast
import importlib
import json
import operator
import os
import sys
import traceback
from typing import Any

MARK = "@arena "


def tuple_form(board: Any) -> str:
    """The board as text. Any sequence does for a list or a tuple, and any integer for an int."""
    edges, boxes = board
    return repr((
        [(operator.index(one), operator.index(other)) for one, other in edges],
        [(str(mark), operator.index(box)) for mark, box in boxes],
    ))


def describe(fault: BaseException) -> str:
    """The exception in one line, with the last place in the entry's own files."""
    frames = traceback.extract_tb(fault.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith(os.getcwd())]
    text = traceback.format_exception_only(type(fault), fault)[-1].strip()
    if own:
        text += " ({}, line {})".format(os.path.basename(own[-1].filename), own[-1].lineno)
    return text


def main(mark: str) -> None:
    # The entry gets an empty input, so that it cannot take the requests.
    requests = os.fdopen(os.dup(0))
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def answer(word: str, text: str) -> None:
        answers.write("\n{}{} {}\n".format(MARK, word, json.dumps(text[:4000])))
        answers.flush()

    sys.argv = ["game.py"]
    sys.path[0] = os.getcwd()
    step = "importing game.py"
    try:
        game = importlib.import_module("game")
        step = "making its RobotPlayer"
        robot = game.RobotPlayer(mark)
        step = "taking its turn"
        answer("ready", "")
        for request in requests:
            board = robot.turn(ast.literal_eval(request))
            try:
                answer("board", tuple_form(board))
            except (TypeError, ValueError):
                answer("malformed", repr(board))
    except BaseException as fault:
        answer("raised", "failed while {}: {}".format(step, describe(fault)))


if __name__ == "__main__":
    main(sys.argv[1])
