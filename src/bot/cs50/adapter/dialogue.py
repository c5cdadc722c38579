"""The lines that the audit sends, and the replies to it."""

import os
import sys
import threading
from typing import Callable

# The module gets no input and prints to stderr, so it cannot disturb the dialogue.
questions = os.fdopen(os.dup(0))
replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

# Time is counted in ticks, so that being suspended is not taken for hanging.
TICKS_IN_A_SECOND = 20


def reply(line: str) -> None:
    print(line, file=replies, flush=True)


def failure(cause: str) -> SystemExit:
    """Says why there is no move, and gives the exception that ends the process."""
    reply(f"error {cause}")
    return SystemExit(1)


def in_background(work: Callable[[], object]) -> threading.Thread:
    """Starts work in a thread that can be left behind, should it hang."""
    thread = threading.Thread(target=work, daemon=True)
    try:
        thread.start()
    except RuntimeError:
        reply("no thread")
        sys.exit(1)
    return thread
