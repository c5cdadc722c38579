"""Replies to each position with the row and column that minimax returns.

Calls of minimax are slow, so its slips on open boards are looked for in these calls.
"""

import operator

from . import course
from .answers import WRONG_TYPE, changed, is_equal, raised, returned
from .dialogue import failure, questions, reply
from .load import load, show_traceback
from .report import absence, report


def main(path: str) -> None:
    module = load(path)
    if not hasattr(module, "minimax"):
        raise failure(f"loading showed that {absence(module, 'minimax')}")
    reply("loaded")

    has_changed_board = has_wrong_type = False
    for line in questions:
        board, given = course.board_in(line.strip()), course.board_in(line.strip())
        try:
            action = module.minimax(board)
        except BaseException as error:
            show_traceback(error)
            raise failure(f"minimax {raised(error)}") from None
        if not has_changed_board and not is_equal(board, given):
            has_changed_board = True
            summary, right = "changes its argument", "It must leave the board as it was"
            report(module, "minimax", summary, [given], changed(board), right, is_slip=True)
        try:
            row, column = (int(operator.index(number)) for number in action[:])
        except (KeyError, TypeError, ValueError):
            raise failure(f"minimax {returned(action)}, which is not (row, column)") from None
        move = row, column
        if not (has_wrong_type or is_equal(action, move)) and course.is_optimal(given, move):
            has_wrong_type = True
            right = f"The move is right, but its type must be a tuple: {move}"
            report(module, "minimax", WRONG_TYPE, [given], returned(action), right, is_slip=True)
        reply(f"{row} {column}")
