"""Describes a wrong function, for play.py and check.py."""
FUNCTIONS = ["initial_state", "winner", "player", "actions", "terminal", "utility", "result", "minimax"]


def names_used(name):
    """The global names that a function uses, directly or through others."""
    names, pending = set(), [getattr(module, name, None)]
    while pending:
        item = pending.pop()
        code = getattr(getattr(item, "__wrapped__", item), "__code__", item)
        if isinstance(code, types.CodeType):
            pending += code.co_consts
            pending += [vars(module).get(used) for used in set(code.co_names) - names]
            names.update(code.co_names)
    return names


def callees(name):
    used = names_used(name)
    return [other for other in FUNCTIONS if other in used and other != name]


def absence(name):
    """What to say of a function that the module lacks."""
    others = [other for other in map(str, vars(module)) if other not in FUNCTIONS]
    similar = difflib.get_close_matches(name, others, n=1)
    return f"the module has no {name}" + "".join(f", but it has {other}" for other in similar)


def report(name, arguments, outcome, right, spoils_games, boards=None):
    """Replies with a line of JSON, which the audit reads as a WrongFunction."""
    empty = getattr(module, "EMPTY", None)
    if empty is not None and "EMPTY" in names_used(name):
        outcome += f". It uses EMPTY, which is {one_line(repr(empty))} but must be None"
    reply(json.dumps({
        "name": name,
        "call": f"{name}({', '.join(map(repr, arguments))})",
        "outcome": outcome,
        "right": right,
        "spoils_games": spoils_games,
        "boards": boards,
        "calls": callees(name),
    }))

