"""The command line. Each command imports what it needs, so only those with a window load pygame."""

import contextlib
import os
import sys
from typing import TYPE_CHECKING

from game import streams

if TYPE_CHECKING:
    from game.match.match import AnyMatch

# NumPy's BLAS would start a thread for each core, which this game never uses.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame would print a line as it is imported

_STDERR = 2  # the highest of the standard descriptors


def window(match: "AnyMatch | None" = None, unnamed: bool = False) -> int:
    """Open the window on the menu or on a match, and return the exit code."""
    from game.scenes.launch import run

    return run(match, unnamed=unnamed)


def _fill_closed_descriptors() -> None:
    """Open the null device as any of 0, 1 and 2 that is closed, so that no other file gets that number."""
    with contextlib.suppress(OSError):
        while (lowest := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
            os.set_inheritable(lowest, True)
        os.close(lowest)


def _run(arguments: list[str]) -> int:
    try:
        if not arguments:  # a double click: nothing else is loaded before the menu
            return window()
        if getattr(sys, "frozen", False):
            import multiprocessing

            multiprocessing.freeze_support()
        from game.commands import dispatch

        return dispatch(arguments, window)
    except KeyboardInterrupt:
        return streams.EXIT_INTERRUPTED
    except MemoryError:
        pass  # the memory is free again only after this block
    streams.complain("there is not enough memory")
    return streams.EXIT_ERROR


def main(argv: list[str] | None = None) -> int:
    """Run the command in `argv` (by default the process's own), and return its exit code."""
    _fill_closed_descriptors()
    # The Finder may add a process serial number.
    arguments = [word for word in (sys.argv[1:] if argv is None else argv) if not word.startswith("-psn_")]
    with streams.safe_streams() as (out, err):
        code = _run(arguments)
        if out.error and out.failed:
            from game.core.reading import system_cause

            streams.complain(f"the output could not be written: {system_cause(out.error)}")
    if code in (streams.EXIT_OK, streams.EXIT_ILLEGAL_MOVE) and (out.failed or err.failed):
        return streams.EXIT_ERROR
    return code
