"""Comparing what a function did with what it should do, and putting that in words."""

from typing import Any

WRONG_TYPE = "gives a right answer in the wrong type"


def is_equal(answer: object, right: object) -> bool:
    """The course's own test. An answer that cannot be compared is a wrong one."""
    try:
        return bool(answer == right)
    except Exception:
        return False


def has_content(answer: object, right: object) -> bool:
    """Whether the answer would be equal if it had the types of the right one."""
    try:
        return is_equal(answer, right) or is_equal(converted(answer, right), right)
    except Exception:
        return False


def converted(answer: Any, model: object) -> object:
    if isinstance(model, bool):
        return bool(answer)
    if isinstance(model, (list, tuple, set)):
        item = next(iter(model))
        return type(model)(converted(part, item) for part in answer)
    return answer


def one_line(text: str) -> str:
    text = " ".join(text.split()).encode(errors="backslashreplace").decode()
    return text if len(text) <= 160 else text[:160] + "..."


def returned(answer: object) -> str:
    return "returned " + one_line(repr(answer))


def raised(error: BaseException) -> str:
    return "raised " + one_line(f"{type(error).__name__}: {error}").rstrip(":")


def changed(board: object) -> str:
    return "changed the board that it was given to " + one_line(repr(board))
