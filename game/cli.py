"""The command line. Each command imports what it needs, so only those with a window load pygame."""

import os
import sys

# NumPy's BLAS would start a thread for each core, which this game never uses.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main(argv: list[str] | None = None) -> int:
    """Run the command in `argv` (by default the process's own), and return its exit code."""
    arguments = sys.argv[1:] if argv is None else argv
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # a windowed build has no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if not arguments:  # a double click: nothing else is loaded before the menu
        from game.scenes.launch import run

        return run()
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    from game.commands import dispatch

    return dispatch(arguments)
