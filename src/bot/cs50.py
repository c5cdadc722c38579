"""Asks the module that is named last, as the CS50 AI course would, about each line read."""
import sys

# The working directory must not stand in for the module's own folder.
sys.path[:] = [entry for entry in sys.path if entry]

import importlib.machinery
import importlib.util
import operator
import os

# The module gets no input and prints to stderr, so it cannot disturb the dialogue.
questions, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

path = os.path.abspath(sys.argv.pop())
sys.path.insert(0, os.path.dirname(path))
name = os.path.splitext(os.path.basename(path))[0]
loader = importlib.machinery.SourceFileLoader(name, path)
module = importlib.util.module_from_spec(importlib.util.spec_from_loader(name, loader))
sys.modules.setdefault(name, module)
loader.exec_module(module)

for line in questions:
    board = [[None if cell == "." else cell for cell in row] for row in line.strip().split("/")]
    action = module.minimax(board)
    try:
        row, column = map(operator.index, action[:])
    except (KeyError, TypeError, ValueError):
        sys.exit(f"minimax returned {action!r}, which is not (row, column)")
    print(int(row), int(column), file=replies, flush=True)
