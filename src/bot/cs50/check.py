"""Tries the rules on the module, and reports each function that breaks one.

The first line read is the number of seconds that minimax may take, and each further one is a board.
"""
SECONDS_FOR_A_CALL, SECONDS_FOR_A_RULE = 1, 5


class Check:
    """One rule, tried in a thread that is left behind if the function hangs."""

    def __init__(self, name, rule):
        self.name, self.rule, self.tried, self.wrong = name, rule, 0, 0
        self.first = self.current = None
        self.is_out_of_time = False
        self.absence = None if hasattr(module, name) else absence(name)

    def run(self):
        for board in boards:
            for index, trial in enumerate(self.rule(board)):
                self.tried += index == 0
                self.current = board, index
                outcome = self.outcome(trial)
                if outcome:
                    self.note(outcome)
                    break
            # A function that is merely slow is judged on the boards that there was time for.
            if self.is_out_of_time:
                return

    def outcome(self, trial):
        if self.absence:
            return f"cannot be called: {self.absence}"
        try:
            return trial.judge(getattr(module, self.name), *trial.arguments)
        except BaseException as error:
            return raised(error)

    def note(self, outcome):
        self.wrong += 1
        self.first = self.first or (outcome, *self.current)

    def wait(self):
        limit = minimax_seconds if self.name == "minimax" else SECONDS_FOR_A_CALL
        thread, latest = in_background(self.run), None
        ticks = ticks_in_call = 0
        while thread.is_alive():
            thread.join(1 / TICKS_IN_A_SECOND)
            ticks += 1
            ticks_in_call = ticks_in_call + 1 if self.current is latest else 0
            latest = self.current
            has_hung = latest and ticks_in_call >= limit * TICKS_IN_A_SECOND
            self.is_out_of_time = has_hung or ticks >= SECONDS_FOR_A_RULE * TICKS_IN_A_SECOND
            if has_hung:
                self.note(f"did not return within {limit:g} s")
                return
            # This tells the audit that the module has not frozen Python.
            reply("alive")

    def is_kept(self, spoils_games):
        """Tries the rule, and reports it if it is broken."""
        self.wait()
        if self.first:
            outcome, board, index = self.first
            # The function may have changed the arguments that it was given.
            arguments, _, right = list(self.rule(board))[index]
            counts = {"wrong": self.wrong, "tried": self.tried} if arguments else None
            report(self.name, arguments, outcome, right, spoils_games, counts)
        return not self.first


def is_missed_in_games(name):
    """Whether the course's runner calls this function, directly or through another."""
    called = ["initial_state", "player", "result", "terminal", "winner", "minimax"]
    return any(name == other or name in callees(other) for other in called)


minimax_seconds = float(questions.readline())
boards = [Board(line) for line in questions]
broken = set()
# A function reaches fewer than those that call it, so the root cause comes first.
for name in sorted(MAIN_RULES, key=lambda name: (name != "initial_state", len(callees(name)))):
    if not Check(name, MAIN_RULES[name]).is_kept(hasattr(module, name) or is_missed_in_games(name)):
        broken.add(name)

# A slow minimax gets through few boards, so a full one comes right after the empty one.
boards.insert(1, boards.pop([board.result for board in boards].index("draw")))
for name, rule in SMALLER_RULES.items():
    if name not in broken:
        Check(name, rule).is_kept(spoils_games=not hasattr(module, name))
reply("done")
