"""Runs in the packaged executable, before the game."""

import sys

# A worker process is always started with arguments, so a double click loads none of multiprocessing.
if sys.argv[1:]:
    __import__("pyi_rth_multiprocessing")
