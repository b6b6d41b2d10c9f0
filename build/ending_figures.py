"""Confirm what each level of the Elevens endings promises, and print the table of docs/dev/puzzles.md.

uv run build/ending_figures.py [--puzzles N]

The search plays real cards by the rules, and shares nothing with the solver or the generator.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise
from statistics import mean

from stages.elevens import measure
from stages.measures import MOST_ALIKE, likeness

from game.elevens import rules
from game.elevens.cards import ELEVEN, END, Card, Move, leading_to
from game.elevens.game import RULES
from game.elevens.puzzles.generator import LEVELS
from game.elevens.rules import State
from game.match import record
from game.match.match import AnyMatch

Way = Callable[[State, list[Move]], list[Move]]  # of the legal moves, those that a player considers

NEEDS = {
    1: "",
    2: "wait",
    3: "wait keep",
    4: "wait keep save",
    5: "wait keep save open",
}
HEADINGS = (
    "Level",
    "Needs",
    "Reasons in its hints",
    "Difficulty",
    "Different",
    "Likeness: mean/worst neighbours",
    f"Pairs over {MOST_ALIKE}",
    "Generation, ms: mean/worst",
)


def _needs_the_robot(state: State, card: Card) -> bool:
    return not set(leading_to(state.rows, card)) <= set(state.hands[0])


def _can_go_out(state: State) -> bool:
    return not any(_needs_the_robot(state, card) for card in state.hands[0])


def _opens(state: State, move: Move) -> bool:
    """Whether a move lets the robot lay a card that did not fit."""
    if not move.card:
        return False
    colour, number = move.card
    return Card(colour, number + (1 if number > ELEVEN else -1)) in state.hands[1]


def _freely(state: State, moves: list[Move]) -> list[Move]:
    return moves


def _laying_all(state: State, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.card] or moves


def _laying_spares(state: State, moves: list[Move]) -> list[Move]:
    has_a_spare = any(move.card and not _opens(state, move) for move in moves)
    return _laying_all(state, moves) if has_a_spare else moves


def _never_opening(state: State, moves: list[Move]) -> list[Move]:
    return moves if _can_go_out(state) else [move for move in moves if not _opens(state, move)] or moves


def _only_keeping(state: State, moves: list[Move]) -> list[Move]:
    return _never_opening(state, _laying_spares(state, moves))


class Search:
    """Every line of an ending, with seat 0 held to one way of playing."""

    def __init__(self, way: Way = _freely) -> None:
        self._way = way
        self._known: dict[object, bool] = {}

    def wins(self, state: State) -> bool:
        if state.to_act is None:
            return not state.hands[0]
        key = (state.rows, state.to_act, state.phase)
        if key not in self._known:
            moves, mine = rules.legal_moves(state), state.to_act == 0
            outcomes = (self.after(state, move) for move in (self._way(state, moves) if mine else moves))
            self._known[key] = any(outcomes) if mine else all(outcomes)
        return self._known[key]

    def after(self, state: State, move: Move) -> bool:
        return self.wins(rules.apply(state._replace(history=()), move)[0])


def _needs(state: State) -> Iterator[str]:
    """Yield each idea without which the ending is lost."""
    if not _can_go_out(state):
        yield "wait"
    if not Search(_laying_all).wins(state):
        yield "keep"
        if not Search(_laying_spares).wins(state):
            yield "save"
        if not Search(_never_opening).wins(state):
            yield "open"


def _all_laid(state: State) -> State:
    """The position after a turn in which all that fits is laid. The order makes no difference to it."""
    while state.to_act == 0:
        state = rules.apply(state, _laying_all(state, rules.legal_moves(state))[0])[0]
    return state


def confirm(level: int, match: AnyMatch, first: int) -> None:
    """Raise `AssertionError` unless a puzzle's record keeps its level's promises."""
    state, search = match.steps[first].state, Search()
    assert (state.to_act, state.phase, state.pile) == (0, rules.FRESH, ())
    assert match.state.winners == (0,) and all(search.wins(step.state) for step in match.steps[first:])
    assert " ".join(_needs(state)) == NEEDS[level]
    starts = rules.legal_moves(state)
    assert END not in starts
    if level >= 3:
        assert not search.wins(_all_laid(state))
    if level == 3:
        assert Search(_only_keeping).wins(state)
    if level == 5:
        [good] = [move for move in starts if search.after(state, move)]
        waiting = {leading_to(state.rows, c)[0] for c in state.hands[0] if _needs_the_robot(state, c)}
        ways_through = [move for move in starts if _opens(state, move) and move.card in waiting]
        assert good in ways_through and len(ways_through) > 1


def _hinted(match: AnyMatch, first: int) -> set[str]:
    """The kinds of reason that the hints give along the solution."""
    hints = (RULES.perfect_advice(step.state) for step in match.steps[first:] if step.state.to_act == 0)
    return {reason.kind.name.lower() for hint in hints if hint for reason in hint.reasons}


def figures(level: int, puzzles: int) -> tuple[str, ...]:
    making, measures, kinds = [], [], Counter[str]()
    for seed in range(puzzles):
        began = time.process_time()
        raw = RULES.puzzle(level, seed)
        making.append(1000 * (time.process_time() - began))
        match, first = record.from_json(raw), raw["from"]
        confirm(level, match, first)
        measures.append(measure(match.steps[first].state, []))
        kinds.update(_hinted(match, first))
    alike = [likeness(*pair) for pair in combinations(measures, 2)]
    return (
        str(level),
        NEEDS[level] or "nothing",
        ", ".join(f"{kind} {count / puzzles:.0%}" for kind, count in kinds.most_common()),
        f"{mean(one.difficulty for one in measures):.1f}",
        str(len({tuple(sorted(map(str, one.parts.elements()))) for one in measures})),
        f"{mean(alike):.2f}/{max(likeness(*pair) for pair in pairwise(measures)):.2f}",
        f"{mean(one > MOST_ALIKE for one in alike):.1%}",
        f"{mean(making):.0f}/{max(making):.0f}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Confirm and measure the levels of the Elevens endings.")
    parser.add_argument("--puzzles", type=int, default=200, help="for each level, from seed 0")
    puzzles = parser.parse_args().puzzles
    if puzzles < 2:
        parser.error("it takes two puzzles to compare")
    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    for level in LEVELS:
        print("| " + " | ".join(figures(level, puzzles)) + " |", flush=True)


if __name__ == "__main__":
    main()
