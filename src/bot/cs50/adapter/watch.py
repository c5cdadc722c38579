"""Makes the trials of one function, in a thread that is left behind if the function hangs."""

from types import ModuleType
from typing import List, NamedTuple, Optional

from .answers import raised
from .dialogue import TICKS_IN_A_SECOND, in_background, reply
from .report import absence
from .rules import Trial, Trials

SECONDS_FOR_A_RUN = 5


class Place(NamedTuple):
    """A board, and one of its trials."""

    board: str
    trial: int


class Failure(NamedTuple):
    place: Place
    outcome: str


class Run:
    def __init__(self, module: ModuleType, name: str, trials: Trials, boards: List[str]) -> None:
        self.module, self.name, self.trials, self.boards = module, name, trials, boards
        self.tried = 0
        # The first on each board.
        self.failures: List[Failure] = []
        self.current: Optional[Place] = None
        self.is_out_of_time = False

    def watch(self, seconds_for_a_call: float) -> "Run":
        thread, latest = in_background(self.work), None
        ticks = ticks_in_call = 0
        while thread.is_alive():
            thread.join(1 / TICKS_IN_A_SECOND)
            ticks += 1
            ticks_in_call = ticks_in_call + 1 if self.current is latest else 0
            latest = self.current
            self.is_out_of_time = ticks >= SECONDS_FOR_A_RUN * TICKS_IN_A_SECOND
            if latest and ticks_in_call >= seconds_for_a_call * TICKS_IN_A_SECOND:
                self.is_out_of_time = True
                outcome = f"did not return within {seconds_for_a_call:g} s"
                self.failures.append(Failure(latest, outcome))
                break
            # This tells the audit that the module has not frozen Python.
            reply("alive")
        return self

    def work(self) -> None:
        for board in self.boards:
            for index, trial in enumerate(self.trials(board)):
                self.tried += index == 0
                self.current = Place(board, index)
                outcome = self.outcome(trial)
                if outcome:
                    self.failures.append(Failure(self.current, outcome))
                    break
            # A function that is merely slow is judged on the boards that there was time for.
            if self.is_out_of_time:
                return

    def outcome(self, trial: Trial) -> Optional[str]:
        if not hasattr(self.module, self.name):
            return f"cannot be called: {absence(self.module, self.name)}"
        try:
            return trial.judge(getattr(self.module, self.name), *trial.arguments)
        except BaseException as error:
            return raised(error)
