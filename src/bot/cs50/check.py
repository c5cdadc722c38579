"""Tries the module's other functions, and replies with a line of JSON for each.

Each line read is a board, the side to move and the result so far. A reply is null for a function
that is right or absent.
"""
PATIENCE = 5 * TICKS_IN_A_SECOND


def cells(board):
    return [(i, j) for i in range(3) for j in range(3) if board[i][j] is None]


def after(rows, action, mark):
    board = board_in(rows)
    board[action[0]][action[1]] = mark
    return board


def cases(name, rows, turn, result):
    """The arguments after the board, and the right answer, for each call to try."""
    is_open, winner = result == "open", result if result in ("X", "O") else None
    if name == "winner":
        return [((), winner)]
    if name == "terminal":
        return [((), not is_open)]
    if name == "utility":
        return [] if is_open else [((), {"X": 1, "O": -1, None: 0}[winner])]
    if not is_open:
        return []
    if name == "player":
        return [((), turn)]
    if name == "actions":
        return [((), set(cells(board_in(rows))))]
    return [((action,), after(rows, action, turn)) for action in cells(board_in(rows))]


# How to read each function's answer before it is compared, in the order of the report.
READERS = {
    "winner": lambda it: it,
    "player": lambda it: it,
    "actions": lambda it: set(map(tuple, it)),
    "terminal": bool,
    "utility": lambda it: it,
    "result": lambda it: list(map(list, it)),
}


def mistake(name, rows, arguments, right):
    """What the call does wrong, if anything."""
    board = board_in(rows)
    try:
        answer = getattr(module, name)(board, *arguments)
    except BaseException as error:
        return raised(error)
    if name == "result" and board != board_in(rows):
        return "changed the board that it was given"
    try:
        if READERS[name](answer) == right:
            return None
    except Exception:
        pass  # An answer of the wrong type is a wrong answer.
    return "returned " + one_line(repr(answer))


class Check:
    def __init__(self, name):
        self.name, self.tried, self.wrong = name, 0, 0
        self.first = self.current = None

    def run(self):
        for rows, turn, result in boards:
            calls = cases(self.name, rows, turn, result)
            self.tried += bool(calls)
            for arguments, right in calls:
                self.current = rows, arguments, right
                outcome = mistake(self.name, *self.current)
                if outcome:
                    self.note(outcome)
                    break

    def note(self, outcome):
        self.wrong += 1
        self.first = self.first or (outcome, *self.current)

    def report(self):
        """A function that is merely slow is judged on the boards that there was time for."""
        thread, latest, still = in_background(self.run), None, 0
        for _ in range(PATIENCE):
            thread.join(1 / TICKS_IN_A_SECOND)
            latest, still = self.current, still + 1 if self.current is latest else 0
            if not thread.is_alive():
                break
            if latest and still == TICKS_IN_A_SECOND:
                self.note("did not return within a second")
                break
        if not self.first:
            return None
        outcome, rows, arguments, right = self.first
        return {
            "name": self.name,
            "call": f"{self.name}({', '.join(map(repr, [board_in(rows), *arguments]))})",
            "outcome": outcome,
            "right": "{" + repr(sorted(right))[1:-1] + "}" if self.name == "actions" else repr(right),
            "wrong": self.wrong,
            "tried": self.tried,
            "calls": [it for it in callees(self.name) if it != self.name],
        }


def callees(name):
    """The checked functions that this one names, directly or through helpers."""
    names, pending = set(), [getattr(module, name, None)]
    while pending:
        item = pending.pop()
        code = getattr(getattr(item, "__wrapped__", item), "__code__", item)
        if isinstance(code, types.CodeType):
            pending += code.co_consts
            pending += [vars(module).get(it) for it in set(code.co_names) - names]
            names.update(code.co_names)
    return [it for it in READERS if it in names]


boards = [line.split() for line in questions]
# A function reaches fewer than those that call it, so the root cause comes first.
for name in sorted(READERS, key=lambda it: len({it, *callees(it)})):
    reply(json.dumps(Check(name).report() if hasattr(module, name) else None))
reply("done")
