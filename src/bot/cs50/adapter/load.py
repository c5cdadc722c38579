"""Starts a module as the runner of the CS50 AI course does."""

import os
import sys
import traceback
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from types import ModuleType

from . import course
from .answers import raised
from .dialogue import failure, may_make, reply


def load(path: str) -> ModuleType:
    reply("loading")
    path = os.path.abspath(path)
    folder, file_name = os.path.split(path)
    name = os.path.splitext(file_name)[0]
    loader = SourceFileLoader(name, path)
    spec = spec_from_loader(name, loader)
    assert spec, "a file's loader always gives a spec"
    module = module_from_spec(spec)
    sys.modules.setdefault(name, module)
    sys.path.insert(0, folder)
    try:
        os.chdir(folder)
        loader.exec_module(module)
    except BaseException as error:
        show_traceback(error)
        raise failure(f"loading the module {raised(error)}") from None

    start = attempt(module, "initial_state")
    board = course.initial_state() if start is None else start
    for function in filter(may_make, ["terminal", "player"]):
        attempt(module, function, board)
    return module


def attempt(module: ModuleType, name: str, *arguments: object) -> object:
    """Only minimax decides the verdict, so another function may be absent or fail."""
    try:
        return getattr(module, name)(*arguments) if hasattr(module, name) else None
    except BaseException as error:
        show_traceback(error)
        return None


def show_traceback(error: BaseException) -> None:
    """Leaves out the first frames, which are ours and the importer's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith("<"):
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
