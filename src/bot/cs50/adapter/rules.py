"""The rules of the course, as the calls to make on each board.

An answer is right if it is == to the right one. One that differs only in its type is a slip.
"""

from types import ModuleType
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional

from . import course
from .answers import WRONG_TYPE, changed, has_content, is_equal, returned
from .course import Action, Board, board_in
from .load import attempt

Function = Callable[..., Any]
Comparison = Callable[[object, object], bool]


class Trial(NamedTuple):
    """One call. Its judge makes it, and returns what the function did wrong, if anything."""

    arguments: List[Any]
    judge: Callable[..., Optional[str]]
    right: str


# Given a board as text, so that no function can spoil it for the next.
Trials = Callable[[str], Iterator[Trial]]


class Rule(NamedTuple):
    name: str
    # What is wrong, after the function's name. {count} says on how many boards, and {kinds} lists
    # the keys of the trials that it failed.
    summary: str
    kinds: Dict[str, Trials]


def calls(name: str, text: str) -> List[List[Any]]:
    """The arguments of each call that a game could make on this board."""
    is_open = not course.terminal(board_in(text))
    if name == "initial_state":
        return [[]] if board_in(text) == course.initial_state() else []
    if name == "result":
        free = sorted(course.actions(board_in(text))) if is_open else []
        return [[board_in(text), action] for action in free]
    is_due = {"player": is_open, "actions": is_open, "utility": not is_open}.get(name, True)
    return [[board_in(text)]] if is_due else []


def answers(name: str, matches: Comparison, sentence: str) -> Trials:
    """The trials that compare a function with the course's own."""

    def trials(text: str) -> Iterator[Trial]:
        for arguments in calls(name, text):
            right = getattr(course, name)(*arguments)

            def judge(function: Function, *given: object, right: object = right) -> Optional[str]:
                answer = function(*given)
                if name == "result" and not is_equal(given[0], board_in(text)):
                    return changed(given[0])
                return None if matches(answer, right) else returned(answer)

            yield Trial(arguments, judge, f"{sentence} {literal(right)}")

    return trials


def literal(value: object) -> str:
    """As repr, but with a set in order."""
    return "{" + repr(sorted(value))[1:-1] + "}" if isinstance(value, set) else repr(value)


def has_separate_rows(module: ModuleType) -> Trials:
    def judge(function: Function) -> Optional[str]:
        start = function()
        if not has_content(start, course.initial_state()):
            return returned(start)
        # A row that stands three times does harm only if result keeps it so.
        is_shared = isinstance(start, (list, tuple)) and start[0] is start[1]
        if is_shared and str(attempt(module, "result", start, (0, 0))).count("'X'") > 1:
            return "returned one row three times, so a move marks a whole column"
        return None

    right = f"The right answer is three separate rows, {course.initial_state()}"
    return lambda text: (Trial([], judge, right) for _ in calls("initial_state", text))


def refuses(kind: str, bad_actions: Callable[[Board], List[Action]]) -> Trials:
    def judge(function: Function, board: Board, action: Action) -> Optional[str]:
        try:
            answer = function(board, action)
        except Exception:
            return None
        return returned(answer)

    def trials(text: str) -> Iterator[Trial]:
        if not course.terminal(board_in(text)):
            for action in bad_actions(board_in(text)):
                yield Trial(
                    [board_in(text), action], judge, f"It must raise an exception for {kind}"
                )

    return trials


def taken(board: Board) -> List[Action]:
    return sorted(set(course.CELLS) - course.actions(board))


def off_the_board(board: Board) -> List[Action]:
    i, j = max(course.actions(board))
    return [(3, j), (i, 3)]


def negative(board: Board) -> List[Action]:
    """To Python, these indices mean a free cell."""
    i, j = max(course.actions(board))
    return [(i - 3, j), (i, j - 3)]


def survives_the_end(text: str) -> Iterator[Trial]:
    def judge(function: Function, board: Board) -> None:
        function(board)

    if course.terminal(board_in(text)):
        right = "On a finished board it may return anything, but must not raise"
        yield Trial([board_in(text)], judge, right)


def has_no_move_at_the_end(text: str) -> Iterator[Trial]:
    def judge(function: Function, board: Board) -> Optional[str]:
        answer = function(board)
        if not is_equal(answer, None):
            return returned(answer)
        return None if is_equal(board, board_in(text)) else changed(board)

    if course.terminal(board_in(text)):
        right = "On a finished board it must return None, and change nothing"
        yield Trial([board_in(text)], judge, right)


def main_rules(module: ModuleType) -> List[Rule]:
    """A function that breaks one of these spoils games."""

    def content(name: str, sentence: str = "The right answer is") -> Rule:
        return Rule(name, "is wrong on {count} boards", {"": answers(name, has_content, sentence)})

    return [
        Rule("initial_state", "is wrong", {"": has_separate_rows(module)}),
        *map(content, ["winner", "player", "actions", "terminal", "utility"]),
        content("result", "The right answer is a new board,"),
    ]


def right_type(name: str, sentence: str) -> Rule:
    return Rule(name, WRONG_TYPE, {"": answers(name, is_equal, sentence)})


BAD_ACTIONS = {
    "a taken cell": taken,
    "a cell off the board": off_the_board,
    "a negative index": negative,
}

# These are tried only on a function that keeps its main rule. The audit judges minimax's moves.
SMALLER_RULES = [
    right_type("initial_state", "The board is right, but its type must be a list of lists:"),
    Rule(
        "player", "is right in a game, but fails on {count} finished boards", {"": survives_the_end}
    ),
    right_type("actions", "The moves are right, but their type must be a set of tuples:"),
    right_type("terminal", "The truth value is right, but its type must be bool:"),
    right_type("result", "The board is right, but its type must be a list of lists:"),
    Rule(
        "result",
        "is right for every legal move, but does not refuse {kinds}",
        {kind: refuses(kind, actions) for kind, actions in BAD_ACTIONS.items()},
    ),
    Rule("minimax", "mishandles {count} finished boards", {"": has_no_move_at_the_end}),
]
