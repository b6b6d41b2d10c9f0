"""Check and measure the Dots puzzles, and print the tables of docs/dev/puzzles.md.

uv run build/puzzle_figures.py [--puzzles N] [--beside DIR]
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from stages import dots
from stages.measures import likeness

from game.dots import rules
from game.dots.puzzles.generator import LEVELS, MAX_POSITIONS, generate
from game.dots.puzzles.reasoning import deduce
from game.dots.puzzles.survey import survey
from game.dots.puzzles.tuning import MAX_AFTER_A_WRONG_MOVE

_TIMING = """import sys, time
from game.dots.puzzles.generator import generate
began = time.process_time()
for seed in range(int(sys.argv[2])):
    generate(int(sys.argv[1]), seed)
print(time.process_time() - began)"""


class Lines(NamedTuple):
    """What an exhaustive search finds from a position."""

    solutions: int
    longest: int  # the most cards that can be laid
    after_a_wrong_move: int  # the most cards that can follow a move which loses a puzzle that could be won


def lines(state: rules.State) -> Lines:
    """Search by the rules alone, with every move passed by the judge."""
    if state.winners:
        return Lines(1, 0, 0)
    later = [lines(rules.apply(state, move)[0]) for move in rules.legal_moves(state)]
    after_wrong = (each.after_a_wrong_move if each.solutions else each.longest for each in later)
    return Lines(
        sum(each.solutions for each in later),
        max((each.longest + 1 for each in later), default=0),
        max(after_wrong, default=0),
    )


def _seconds_in(checkout: Path, level: int, puzzles: int) -> float:
    command = [sys.executable, "-c", _TIMING, str(level), str(puzzles)]
    return float(subprocess.run(command, cwd=checkout, capture_output=True, check=True).stdout)


def measure(level: int, puzzles: int, beside: Path | None) -> tuple[list[str], Counter[str]]:
    """Return a level's row, and in how many of its puzzles each objection is needed."""
    making, chances, wrong_moves, measures = [], [], [], []
    strict = reasoned = 0
    needed = Counter[str]()
    for seed in range(puzzles):
        began = time.process_time()
        puzzle = generate(level, seed)
        making.append(time.process_time() - began)
        first = rules.start(puzzle.deal, solo=True)
        found, chance, steps = lines(first), survey(first, MAX_POSITIONS), deduce(first)
        assert chance, "the solver must be able to settle every position"
        chances.append(chance.by_move)
        strict += found.solutions == 1 and found.after_a_wrong_move <= MAX_AFTER_A_WRONG_MOVE
        reasoned += steps is not None
        objections = [one for step in steps or () for one in step.objections]
        wrong_moves.append(len(objections))
        needed.update({one.reason.name if len(one.line) == 1 else "A forced move" for one in objections})
        measures.append(dots.measure(first, list(puzzle.solution)))
    alike = [likeness(one, other) for one, other in combinations(measures, 2)] or [0]
    row = [
        str(level),
        f"{strict} of {puzzles}",
        str(reasoned),
        f"{mean(wrong_moves):.1f}" if reasoned == puzzles else "",
        f"{mean(chances):.0%}",
        f"{mean(alike):.2f}/{max(alike):.2f}",
        f"{1000 * mean(making):.0f}/{1000 * max(making):.0f}",
    ]
    if beside:
        row.append(f"{sum(making) / _seconds_in(beside, level, puzzles):.1f}×")
    return row, needed


def _print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Check and measure the Dots puzzles.")
    parser.add_argument("--puzzles", type=int, default=200, help="for each level, from seed 0")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another checkout, to compare the time")
    args = parser.parse_args()
    if args.puzzles < 1:
        parser.error("there must be a puzzle")
    headings = ("One solution, short dead ends", "Reasoned out", "Wrong moves", "Random play solves")
    more = ("Likeness: mean/most", "Making, ms: mean/worst", *(["Time, beside"] if args.beside else []))
    _print_row("Level", *headings, *more)
    needs = []
    for level in LEVELS:
        row, needed = measure(level, args.puzzles, args.beside)
        _print_row(*row)
        needs.append(needed)
    _print_row("Objection", *LEVELS)
    for name in sorted({name for needed in needs for name in needed}):
        _print_row(name, *(needed[name] for needed in needs))


if __name__ == "__main__":
    main()
