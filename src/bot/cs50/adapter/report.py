"""Describes a wrong function to the audit."""

import difflib
import json
from types import CodeType, ModuleType
from typing import Any, List, Sequence, Set

from .answers import one_line
from .dialogue import reply

FUNCTIONS = "initial_state winner player actions terminal utility result minimax".split()


def names_used(module: ModuleType, name: str) -> Set[str]:
    """The global names that a function uses, directly or through others."""
    names: Set[str] = set()
    pending: List[Any] = [getattr(module, name, None)]
    while pending:
        item = pending.pop()
        code = getattr(getattr(item, "__wrapped__", item), "__code__", item)
        if isinstance(code, CodeType):
            pending += code.co_consts
            pending += [vars(module).get(used) for used in set(code.co_names) - names]
            names.update(code.co_names)
    return names


def callees(module: ModuleType, name: str) -> List[str]:
    used = names_used(module, name)
    return [other for other in FUNCTIONS if other in used and other != name]


def absence(module: ModuleType, name: str) -> str:
    """What to say of a function that the module lacks."""
    others = [other for other in map(str, vars(module)) if other not in FUNCTIONS]
    similar = difflib.get_close_matches(name, others, n=1)
    return f"the module has no {name}" + "".join(f", but it has {other}" for other in similar)


def report(
    module: ModuleType,
    name: str,
    summary: str,
    arguments: Sequence[object],
    outcome: str,
    right: str,
    is_slip: bool,
    causes: Sequence[str] = (),
) -> None:
    """Replies with a line of JSON, which the audit reads as a WrongFunction."""
    empty = getattr(module, "EMPTY", None)
    if empty is not None and "EMPTY" in names_used(module, name):
        outcome += f". It uses EMPTY, which is {one_line(repr(empty))} but must be None"
    wrong_function = {
        "name": name,
        "summary": summary,
        "call": f"{name}({', '.join(map(repr, arguments))})",
        "outcome": outcome,
        "right": right,
        "is_slip": is_slip,
        "causes": causes,
    }
    reply(json.dumps(wrong_function))
