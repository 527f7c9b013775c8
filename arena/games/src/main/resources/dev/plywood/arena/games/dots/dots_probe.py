"""Calls a student's dots-and-boxes classes as the instructor does.

Run in the folder that holds game.py, with one of: marks, robot, human.
A fault is the last line printed, with exit status 1.
"""
from __future__ import annotations

import copy
import importlib
import os
import random
import sys
from typing import Any, Tuple

Edge = Tuple[int, int]

SQUARES = [
    {(d, d + 1), (d, d + 4), (d + 1, d + 5), (d + 4, d + 5)}
    for d in (0, 1, 2, 4, 5, 6, 8, 9, 10)
]
EDGES = {edge for square in SQUARES for edge in square}


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.stdout.flush()
        sys.exit("\n" + fault)


def edges_of(board: Any) -> set[Edge]:
    return {(min(edge), max(edge)) for edge in board[0]}


def boxes_of(board: Any) -> set[tuple[str, int]]:
    return {(mark, box) for mark, box in board[1]}


def closed(edges: set[Edge]) -> set[int]:
    return {box for box, square in enumerate(SQUARES) if square <= edges}


def is_one_turn(before: set[Edge], after: set[Edge]) -> bool:
    """Whether some order closes a box with every edge but the last."""
    for last in after - before:
        drawn, rest = set(before), after - before - {last}
        while True:
            closing = [e for e in rest if closed(drawn | {e}) != closed(drawn)]
            if not closing:
                break
            drawn.add(closing[0])
            rest.remove(closing[0])
        if not rest and (after == EDGES or closed(after) == closed(drawn)):
            return True
    return False


def take_turn(player: Any, mark: str, board: Any) -> Any:
    argument = copy.deepcopy(board)
    result = player.turn(argument)
    require(argument == board, "turn changed the board that it was given")
    require(
        isinstance(result, tuple) and len(result) == 2,
        f"turn returned {result!r}, not a tuple of edges and boxes",
    )
    before, after = edges_of(board), edges_of(result)
    require(before <= after <= EDGES, "turn lost an edge or made one up")
    require(
        is_one_turn(before, after),
        f"drawing {sorted(after - before)} was not one whole turn",
    )
    won = {(mark, box) for box in closed(after) - closed(before)}
    require(
        boxes_of(result) == boxes_of(board) | won,
        f"the boxes should be {sorted(boxes_of(board) | won)}",
    )
    return result


def random_turn(board: Any, mark: str, dice: random.Random) -> Any:
    edges, boxes = edges_of(board), sorted(boxes_of(board))
    while edges != EDGES:
        before = closed(edges)
        edges.add(dice.choice(sorted(EDGES - edges)))
        boxes += [(mark, box) for box in sorted(closed(edges) - before)]
        if closed(edges) == before:
            break
    return sorted(edges), boxes


def marks(game: Any) -> None:
    for kind in (game.HumanPlayer, game.RobotPlayer):
        require(issubclass(kind, game.Player), f"{kind} is not a Player")
        kind("x")
        kind("o")
        try:
            kind("z")
        except RuntimeError:
            continue
        require(False, f'{kind.__name__}("z") raised nothing')


def robot(game: Any) -> None:
    player, dice = game.RobotPlayer("x"), random.Random(1)
    board: Any = ([], [])
    while edges_of(board) != EDGES:
        board = random_turn(take_turn(player, "x", board), "o", dice)


def human(game: Any) -> None:
    board = ([(0, 1), (0, 4), (1, 5), (2, 6), (4, 5)], [("o", 0)])
    result = take_turn(game.HumanPlayer("x"), "x", board)
    require((14, 15) in edges_of(result), "turn did not play what was typed")


def main() -> None:
    probe = {"marks": marks, "robot": robot, "human": human}[sys.argv[1]]
    sys.path.insert(0, os.getcwd())
    sys.argv = ["game.py"]
    try:
        game = importlib.import_module("game")
    except SystemExit:
        sys.exit("\ngame.py exits when it is imported")
    probe(game)


if __name__ == "__main__":
    main()
