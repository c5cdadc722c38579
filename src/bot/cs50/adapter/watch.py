"""Makes the trials of one function, for as long as time allows."""

import time
from types import ModuleType
from typing import List, NamedTuple, Optional, Sequence

from .answers import raised
from .dialogue import may_make
from .report import absence
from .rules import Trial, Trials

SECONDS_FOR_A_RUN = 5.0


class Place(NamedTuple):
    """A board, and one of its trials."""

    board: str
    trial: int


class Failure(NamedTuple):
    place: Place
    outcome: str


class Run:
    """The trials of the function `name`, while correct `stand_ins` replace some of the others."""

    def __init__(
        self, module: ModuleType, name: str, trials: Trials, stand_ins: Sequence[str]
    ) -> None:
        self.module, self.name, self.trials, self.stand_ins = module, name, trials, stand_ins
        self.tried = 0
        # The first on each board.
        self.failures: List[Failure] = []
        self.seconds_left = SECONDS_FOR_A_RUN

    def on(self, boards: List[str], seconds_for_a_call: float) -> "Run":
        for board in boards:
            for index, trial in enumerate(self.trials(board)):
                self.tried += index == 0
                place = Place(board, index)
                try:
                    outcome = self.timed_outcome(place, trial, seconds_for_a_call)
                except TimeoutError:
                    outcome = f"did not return within {seconds_for_a_call:g} s"
                    self.seconds_left = 0
                if outcome:
                    self.failures.append(Failure(place, outcome))
                    break
            # A function that is merely slow is judged on the boards that there was time for.
            if self.seconds_left <= 0:
                break
        return self

    def timed_outcome(self, place: Place, trial: Trial, seconds: float) -> Optional[str]:
        call = " ".join([self.name, place.board, repr(trial.arguments[1:]), *self.stand_ins])
        # A slow call is made once more, since the process may have been suspended.
        for _ in range(2):
            if may_make(call, seconds):
                start = time.monotonic()
                outcome = self.outcome(trial)
                taken = time.monotonic() - start
                if taken <= seconds:
                    self.seconds_left -= taken
                    return outcome
                trial = trial_at(place, self.trials)
        raise TimeoutError

    def outcome(self, trial: Trial) -> Optional[str]:
        if not hasattr(self.module, self.name):
            return f"cannot be called: {absence(self.module, self.name)}"
        try:
            return trial.judge(getattr(self.module, self.name), *trial.arguments)
        except BaseException as error:
            return raised(error)


def trial_at(place: Place, trials: Trials) -> Trial:
    return list(trials(place.board))[place.trial]
