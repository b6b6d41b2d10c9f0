"""The command line. Each command imports what it needs, so only those with a window load pygame."""

import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.match.match import Match

# NumPy's BLAS would start a thread for each core, which this game never uses.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def window(match: "Match | None" = None, name_seats: bool = False) -> int:
    """Open the window, on the menu or on a match."""
    gc.disable()  # until the first frame: loading makes no garbage worth the search
    try:
        from game.ui import load_pygame

        load_pygame()
        from game.scenes.launch import run

        return run(match, name_seats=name_seats)
    finally:
        gc.enable()


def main(argv: list[str] | None = None) -> int:
    """Run the command in `argv` (by default the process's own), and return its exit code."""
    arguments = sys.argv[1:] if argv is None else argv
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a windowed build has no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if not arguments:  # a double click: nothing else is loaded before the menu
        return window()
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    from game.commands import dispatch

    return dispatch(arguments, window)
