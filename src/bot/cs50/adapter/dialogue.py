"""The lines that the audit sends, and the replies to it."""

import os
import sys
from typing import Set

# The module gets no input and prints to stderr, so it cannot disturb the dialogue.
questions = os.fdopen(os.dup(0))
replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

SECONDS_FOR_A_CALL = 1

# The calls that have hung in an earlier process.
hung_calls: Set[str] = set(sys.argv.pop().split(";"))


def reply(line: str) -> None:
    print(line, file=replies, flush=True)


def failure(cause: str) -> SystemExit:
    """Says why there is no move, and gives the exception that ends the process."""
    reply(f"error {cause}")
    return SystemExit(1)


def may_make(call: str, seconds: float = SECONDS_FOR_A_CALL) -> bool:
    """Announces a call and the time that it may take, unless it is known to hang.

    Calls are made on the main thread, as in the course, where nothing can stop them on every
    system. So the audit times them, and after one that hangs it starts the adapter again.
    """
    if call not in hung_calls:
        reply(f"calling {seconds} {call}")
    return call not in hung_calls
