"""Tries the rules on the module, and reports each function that breaks one.

The first line read is the number of seconds that minimax may take, and the second has the boards.
"""

from types import ModuleType
from typing import Iterator, List, Sequence

from . import course
from .dialogue import SECONDS_FOR_A_CALL, questions, reply
from .load import load
from .report import callees, report
from .rules import SMALLER_RULES, Rule, Trial, Trials, main_rules
from .watch import Place, Run, trial_at

CALLED_BY_THE_RUNNER = ["initial_state", "player", "result", "terminal", "winner", "minimax"]


class Checker:
    def __init__(self, module: ModuleType, minimax_seconds: float) -> None:
        self.module, self.minimax_seconds = module, minimax_seconds
        # The functions that have been reported so far.
        self.wrong: List[str] = []

    def check(self, rule: Rule, boards: List[str], is_slip: bool) -> None:
        runs = {kind: self.run(rule.name, trials, boards) for kind, trials in rule.kinds.items()}
        kinds = [kind for kind, run in runs.items() if run.failures]
        if not kinds:
            return
        run = runs[kinds[0]]
        place, outcome = run.failures[0]
        count = f"{len(run.failures)} of {run.tried}"
        summary = rule.summary.format(count=count, kinds=listed(kinds))
        if not hasattr(self.module, rule.name):
            summary, is_slip = "is missing", not self.is_called_in_games(rule.name)
        # The function may have changed the arguments that it was given.
        arguments, _, right = trial_at(place, run.trials)
        causes = self.causes(rule.name, run.trials, place)
        report(self.module, rule.name, summary, arguments, outcome, right, is_slip, causes)
        if rule.name not in self.wrong:
            self.wrong.append(rule.name)

    def run(
        self, name: str, trials: Trials, boards: List[str], stand_ins: Sequence[str] = ()
    ) -> Run:
        seconds = self.minimax_seconds if name == "minimax" else SECONDS_FOR_A_CALL
        return Run(self.module, name, trials, stand_ins).on(boards, seconds)

    def is_called_in_games(self, name: str) -> bool:
        called = CALLED_BY_THE_RUNNER
        return any(name == other or name in callees(self.module, other) for other in called)

    def causes(self, name: str, trials: Trials, place: Place) -> List[str]:
        """The wrong functions that must be right for the call at `place` to come out right."""

        def only_that_call(_: str) -> Iterator[Trial]:
            yield trial_at(place, trials)

        def is_mended_by(others: List[str]) -> bool:
            names = vars(self.module)
            saved = {other: names[other] for other in others if other in names}
            names.update({other: getattr(course, other) for other in others})
            is_mended = not self.run(name, only_that_call, [place.board], others).failures
            for other in others:
                del names[other]
            names.update(saved)
            return is_mended

        causes = [other for other in self.wrong if other in callees(self.module, name)]
        if not causes or not is_mended_by(causes):
            return []
        # The root causes come first, and are kept longest.
        for suspect in causes[::-1]:
            rest = [other for other in causes if other != suspect]
            if rest and is_mended_by(rest):
                causes = rest
        return causes


def listed(items: List[str]) -> str:
    return " or ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def main(path: str) -> None:
    minimax_seconds, boards = float(questions.readline()), questions.readline().split()
    module = load(path)
    checker = Checker(module, minimax_seconds)

    # A function reaches fewer than those that call it, so the root cause comes first.
    rules = main_rules(module)
    rules.sort(key=lambda rule: (rule.name != "initial_state", len(callees(module, rule.name))))
    for rule in rules:
        checker.check(rule, boards, is_slip=False)

    # A slow minimax gets through few boards, so a drawn one comes right after the empty one.
    full = (board for board in boards if "." not in board)
    drawn = next(board for board in full if not course.winner(course.board_in(board)))
    boards.insert(1, boards.pop(boards.index(drawn)))
    for rule in [rule for rule in SMALLER_RULES if rule.name not in checker.wrong]:
        checker.check(rule, boards, is_slip=True)
    reply("done")
