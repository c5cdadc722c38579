"""The rules of the course. Each is a function that gives the trials of one board."""


class Board:
    """A line of input: the rows, the side to move and the result so far."""

    def __init__(self, line):
        self.text, self.turn, self.result = line.split()
        self.is_open = self.result == "open"
        self.winner = self.result if self.result in ("X", "O") else None

    def rows(self):
        return board_in(self.text)

    def cells(self, is_free):
        rows = self.rows()
        return [(i, j) for i in range(3) for j in range(3) if (rows[i][j] is None) == is_free]


# One call. `judge` makes it, and returns what it did wrong, if anything.
Trial = collections.namedtuple("Trial", "arguments judge right")


def returned(answer):
    return "returned " + one_line(repr(answer))


def returns(right, read=lambda answer: answer):
    """A judge that wants `right`, once `read` has taken away differences of type."""
    def judge(function, *arguments):
        answer = function(*arguments)
        return None if is_equal(answer, right, read) else returned(answer)
    return judge


def answer_is(right, board, read=lambda answer: answer):
    yield Trial([board.rows()], returns(right, read), f"The right answer is {right!r}")


def as_lists(rows):
    return list(map(list, rows))


def as_set(cells):
    return set(map(tuple, cells))


def set_of(cells):
    return "{" + ", ".join(map(repr, cells)) + "}"


def starts_empty(board):
    def judge(function):
        start = function()
        if not is_equal(start, board.rows(), as_lists):
            return returned(start)
        # A row that stands three times does harm only if result keeps it so.
        if start[0] is start[1] and str(attempt("result", start, (0, 0))).count("'X'") > 1:
            return "returned one row three times, so a move marks a whole column"

    if board.text == ".../.../...":
        yield Trial([], judge, f"The right answer is three separate rows, {board.rows()}")


def names_the_winner(board):
    yield from answer_is(board.winner, board)


def names_the_player(board):
    if board.is_open:
        yield from answer_is(board.turn, board)


def lists_the_free_cells(board):
    if board.is_open:
        free = board.cells(is_free=True)
        yield Trial([board.rows()], returns(set(free), as_set), f"The right answer is {set_of(free)}")


def knows_the_end(board):
    yield from answer_is(not board.is_open, board, bool)


def scores_the_end(board):
    if not board.is_open:
        yield from answer_is({"X": 1, "O": -1, None: 0}[board.winner], board)


def makes_the_move(board):
    def judge(function, rows, action):
        outcome = returns(after, as_lists)(function, rows, action)
        return outcome if is_equal(rows, board.rows()) else changed(rows)

    for i, j in board.cells(is_free=True) if board.is_open else []:
        after = board.rows()
        after[i][j] = board.turn
        yield Trial([board.rows(), (i, j)], judge, f"The right answer is a new board, {after}")


def refuses_other_moves(board):
    def judge(function, *arguments):
        try:
            return returned(function(*arguments))
        except Exception:
            return None

    if board.is_open:
        # To Python, these negative indices mean a free cell.
        i, j = board.cells(is_free=True)[-1]
        for action in [*board.cells(is_free=False), (3, j), (i, 3), (i - 3, j), (i, j - 3)]:
            right = "It must raise an exception for a taken cell, one off the board or a negative index"
            yield Trial([board.rows(), action], judge, right)


def gives_a_set_of_tuples(board):
    def judge(function, rows):
        cells = function(rows)
        if not (isinstance(cells, (set, frozenset)) and all(isinstance(cell, tuple) for cell in cells)):
            return returned(cells)

    if board.is_open:
        right = f"The moves are right, but their type must be a set of tuples: {set_of(board.cells(is_free=True))}"
        yield Trial([board.rows()], judge, right)


def gives_a_bool(board):
    right = f"The truth value is right, but its type must be bool: {not board.is_open}"
    yield Trial([board.rows()], returns(bool, type), right)


def survives_the_end(board):
    if not board.is_open:
        right = "On a finished board it may return anything, but must not raise"
        yield Trial([board.rows()], returns(None, lambda _: None), right)


def has_no_move_at_the_end(board):
    def judge(function, rows):
        outcome = returns(None)(function, rows)
        return outcome or (None if is_equal(rows, board.rows()) else changed(rows))

    if not board.is_open:
        yield Trial([board.rows()], judge, "On a finished board it must return None, and change nothing")


# A function that breaks one of these spoils games.
MAIN_RULES = {
    "initial_state": starts_empty,
    "winner": names_the_winner,
    "player": names_the_player,
    "actions": lists_the_free_cells,
    "terminal": knows_the_end,
    "utility": scores_the_end,
    "result": makes_the_move,
}

# These are tried only on a function that keeps its main rule. The audit judges minimax's moves.
SMALLER_RULES = {
    "player": survives_the_end,
    "actions": gives_a_set_of_tuples,
    "terminal": gives_a_bool,
    "result": refuses_other_moves,
    "minimax": has_no_move_at_the_end,
}

