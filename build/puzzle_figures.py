"""Measure the puzzle generator and the solver, and print the table of docs/dev/puzzles.md.

uv run build/puzzle_figures.py [--puzzles N] [--tries N]
"""

import argparse
import sys
import time
from statistics import mean

from game.core.rng import Rng
from game.dots import rules
from game.dots.puzzles.generator import LEVELS, MAX_POSITIONS, generate
from game.dots.puzzles.solver import solve
from game.dots.puzzles.survey import survey

HEADINGS = (
    "Level",
    "Generation, ms: mean / worst",
    "Solved by random moves: mean / worst",
    "Solved by random cards: mean / worst",
    "Positions put to the solver",
    "Undecided",
    "Solver, ms: worst",
)


def _random_line(state: rules.State, rng: Rng) -> list[rules.State]:
    """The unsolved positions that one try with random moves passes through."""
    line = [state]
    while moves := rules.legal_moves(line[-1]):
        line.append(rules.apply(line[-1], rng.choice(moves))[0])
    return [state for state in line if not state.winners]


def measure(level: int, puzzles: int, tries: int) -> tuple[str, ...]:
    making, by_move, by_card, solving, undecided = [], [], [], [], 0
    for seed in range(puzzles):
        began = time.process_time()
        puzzle = generate(level, seed)
        making.append(1000 * (time.process_time() - began))
        first = rules.start(puzzle.deal, solo=True)
        found = survey(first, MAX_POSITIONS)
        assert found, "the generator keeps only puzzles that it could survey"
        by_move.append(found.by_move)
        by_card.append(found.by_card)
        rng = Rng(seed, "tries", level)
        for state in dict.fromkeys(state for _ in range(tries) for state in _random_line(first, rng)):
            began = time.process_time()
            solver_result = solve(state.table, state.hands[0])
            solving.append(1000 * (time.process_time() - began))
            if not solver_result.moves and not solver_result.hopeless:
                undecided += 1
    return (
        str(level),
        f"{mean(making):.0f} / {max(making):.0f}",
        f"{mean(by_move):.1%} / {max(by_move):.1%}",
        f"{mean(by_card):.1%} / {max(by_card):.1%}",
        f"{len(solving):,}",
        str(undecided),
        f"{max(solving):.0f}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the puzzle generator and the solver.")
    parser.add_argument("--puzzles", type=int, default=300, help="for each level, from seed 0")
    parser.add_argument("--tries", type=int, default=3, help="random tries whose positions the solver gets")
    args = parser.parse_args()
    if min(args.puzzles, args.tries) < 1:
        parser.error("both numbers must be at least 1")
    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    for level in LEVELS:
        print("| " + " | ".join(measure(level, args.puzzles, args.tries)) + " |")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
