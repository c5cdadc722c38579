"""Starts the module that is named last, as the runner of the CS50 AI course does.

After this comes wrong.py, and then either play.py, or rules.py and check.py.
"""
import sys

# The working directory must not stand in for the module's own folder.
sys.path[:] = [entry for entry in sys.path if entry]

import collections
import difflib
import importlib.machinery
import importlib.util
import json
import operator
import os
import threading
import traceback
import types

# The module gets no input and prints to stderr, so it cannot disturb the dialogue.
questions, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

# Time is counted in ticks, so that being suspended is not taken for hanging.
TICKS_IN_A_SECOND = 20


def reply(line):
    print(line, file=replies, flush=True)


def board_in(rows):
    return [[None if cell == "." else cell for cell in row] for row in rows.split("/")]


def one_line(text):
    text = " ".join(text.split()).encode(errors="backslashreplace").decode()
    return text if len(text) <= 160 else text[:160] + "..."


def raised(error):
    return "raised " + one_line(f"{type(error).__name__}: {error}").rstrip(":")


def changed(board):
    return "changed the board that it was given to " + one_line(repr(board))


def is_equal(answer, right, read=lambda answer: answer):
    """An answer that cannot be read or compared is a wrong one."""
    try:
        return bool(read(answer) == right)
    except Exception:
        return False


def show_traceback(error):
    """Leaves out the first frames, which are ours and the importer's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith("<"):
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def fail(cause):
    reply(f"error {cause}")
    sys.exit(1)


def in_background(work):
    """Starts work in a thread that can be left behind, should it hang."""
    thread = threading.Thread(target=work, daemon=True)
    try:
        thread.start()
    except RuntimeError:
        reply("no thread")
        sys.exit(1)
    return thread


def attempt(name, *arguments):
    """Only minimax decides the verdict, so another function may be absent or fail."""
    try:
        return getattr(module, name)(*arguments) if hasattr(module, name) else None
    except BaseException as error:
        show_traceback(error)


reply("loading")
path = os.path.abspath(sys.argv.pop())
folder, file_name = os.path.split(path)
name = os.path.splitext(file_name)[0]
loader = importlib.machinery.SourceFileLoader(name, path)
module = importlib.util.module_from_spec(importlib.util.spec_from_loader(name, loader))
sys.modules.setdefault(name, module)
sys.path.insert(0, folder)
try:
    os.chdir(folder)
    loader.exec_module(module)
except BaseException as error:
    show_traceback(error)
    fail(f"loading the module {raised(error)}")

start = attempt("initial_state")
if start is None:
    start = board_in(".../.../...")
first_turn = in_background(lambda: attempt("player", start))
for _ in range(TICKS_IN_A_SECOND):
    first_turn.join(1 / TICKS_IN_A_SECOND)

