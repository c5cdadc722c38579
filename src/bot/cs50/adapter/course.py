"""The course's functions, done rightly. They give the answers, and stand in for wrong ones."""

from functools import lru_cache
from typing import List, Optional, Set, Tuple

Board = List[List[Optional[str]]]
Action = Tuple[int, int]

CELLS = [(i, j) for i in range(3) for j in range(3)]
LINES = [CELLS[i : i + 3] for i in (0, 3, 6)] + [CELLS[j::3] for j in range(3)]
LINES += [CELLS[::4], CELLS[2:7:2]]


def board_in(text: str) -> Board:
    return [[None if cell == "." else cell for cell in row] for row in text.split("/")]


def initial_state() -> Board:
    return board_in(".../.../...")


def player(board: Board) -> str:
    return "X" if len(actions(board)) % 2 else "O"


def actions(board: Board) -> Set[Action]:
    return {(i, j) for i, j in CELLS if board[i][j] is None}


def result(board: Board, action: Action) -> Board:
    i, j = action
    if (i, j) not in actions(board):
        raise ValueError("not a free cell")
    after = [list(row) for row in board]
    after[i][j] = player(board)
    return after


def winner(board: Board) -> Optional[str]:
    for (a, b), (c, d), (e, f) in LINES:
        if board[a][b] and board[a][b] == board[c][d] == board[e][f]:
            return board[a][b]
    return None


def terminal(board: Board) -> bool:
    return winner(board) is not None or not actions(board)


def utility(board: Board) -> int:
    return {"X": 1, "O": -1, None: 0}[winner(board)]


def is_optimal(board: Board, action: Action) -> bool:
    return action in actions(board) and value(result(board, action)) == value(board)


def value(board: Board) -> int:
    return value_of_rows(tuple(map(tuple, board)))


@lru_cache(maxsize=None)
def value_of_rows(rows: Tuple[Tuple[Optional[str], ...], ...]) -> int:
    board = [list(row) for row in rows]
    if terminal(board):
        return utility(board)
    values = [value(result(board, action)) for action in actions(board)]
    return max(values) if player(board) == "X" else min(values)
