"""The solver of Dots puzzles: a depth-first search over the listed placements, bounded in steps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.rules import MoveKind
from game.dots.faces import Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.hole_layout import ONE_HOLE_STEP
from game.dots.geometry.matching import index_of
from game.dots.geometry.placements import Placement, search
from game.dots.moves import Move
from game.dots.rules import PLAYING, State, lay

# A step is about the work of looking at one mark. Every generated puzzle is searched whole within this.
STEPS = 1_000_000
_SEARCH_STEPS = 10  # the fixed cost of a search for one face
_CHECKS_PER_STEP = 4  # checks of one hole against one pair of marks


class SolverResult(NamedTuple):
    """With neither moves nor `hopeless`, the search could not tell, or no card is left to lay."""

    moves: tuple[Move, ...]  # a solution from here
    hopeless: bool  # no order of the listed placements lays every card


def solo(table: Table, hand: tuple[Card, ...]) -> State:
    """Return the state of a puzzle with this table and this hand."""
    return State(table, (hand,), (), 0, PLAYING, solo=True)


def _lacks_a_colour(table: Table, hand: tuple[Card, ...]) -> bool:
    """Return whether some card has, on both faces, a hole that no mark could ever serve."""
    faces = [face for card in hand for face in (card.up, card.down)]
    if table.crosses or any(face.crosses for face in faces):
        return False
    colours = {dot.letter for dot in table.dots} | {dot.letter for face in faces for dot in face.dots}
    return any(
        all(any(hole.letter not in colours for hole in face.holes) for face in (card.up, card.down))
        for card in hand
    )


def _order(hand: Sequence[Card]) -> list[int]:
    """Return the indices of the distinct cards, those with the most holes first."""
    distinct = {(card.up, card.down): index for index, card in reversed(list(enumerate(hand)))}
    return sorted(distinct.values(), key=lambda index: (-len(hand[index].up.holes), index))


def _option(state: State, index: int, placement: Placement) -> tuple[Move, State]:
    after, _events = lay(state, index, placement.pose, placement.framing)
    return Move(MoveKind.LAY, index, placement.pose), after


class _Search:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.complete = True  # no placement that a player could make has been skipped

    def _count_steps(self, table: Table, face: Face) -> None:
        marks = len(index_of(table).targets(face.holes[0].letter))
        if len(face.holes) == 1:
            self.steps -= 1 + marks * (360 // ONE_HOLE_STEP) * (1 + len(table.crosses))
            self.complete &= not marks  # it can also lie at the angles between the listed ones
        else:
            pairs = marks * len(index_of(table).targets(face.holes[1].letter))
            self.steps -= _SEARCH_STEPS + pairs * len(face.holes) // _CHECKS_PER_STEP

    def options(self, state: State) -> Iterator[tuple[Move, State]]:
        """Yield each move and its next state, cards with the most holes first. Copies are tried once."""
        table, hand = state.table, state.hands[0]
        for index in _order(hand):
            if self.steps <= 0:
                return
            self._count_steps(table, hand[index].up)
            for placement in search(table, hand[index].up):
                self.steps -= table.dot_count + len(table.crosses) + len(hand)
                yield _option(state, index, placement)


def solve(
    table: Table, hand: tuple[Card, ...], steps: int = STEPS, *, first: Sequence[tuple[int, Placement]] = ()
) -> SolverResult:
    """Search a solo position for a solution, for at most that many steps.

    If `first` is given, the solution must start with one of its cards, by index, in that placement.
    """
    if not hand:
        return SolverResult((), hopeless=False)
    if _lacks_a_colour(table, hand):
        return SolverResult((), hopeless=True)
    searcher = _Search(steps)
    line: list[Move] = []
    start = solo(table, hand)
    stack = [(_option(start, *one) for one in first) if first else searcher.options(start)]
    while stack and searcher.steps > 0:
        checkpoint()
        option = next(stack[-1], None)
        del line[len(stack) - 1 :]
        if option is None:
            stack.pop()
            continue
        move, after = option
        line.append(move)
        if after.winners:
            return SolverResult(tuple(line), hopeless=False)
        stack.append(searcher.options(after))
    return SolverResult((), hopeless=searcher.steps > 0 and searcher.complete)
