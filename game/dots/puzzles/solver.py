"""The solver of Dots puzzles: a depth-first search over the listed placements, bounded in steps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.rules import MoveKind
from game.dots.faces import Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.hole_layout import ONE_HOLE_STEP
from game.dots.geometry.matching import index_of
from game.dots.geometry.placements import search
from game.dots.moves import Move
from game.dots.rules import PLAYING, State, lay

# A step is about the work of looking at one mark. Every generated puzzle is searched whole within this.
STEPS = 1_000_000


class Outlook(NamedTuple):
    """With neither moves nor `hopeless`, the search could not tell, or no card is left to lay."""

    moves: tuple[Move, ...]  # a solution from here
    hopeless: bool  # no order of the listed placements lays every card


def solo(table: Table, hand: tuple[Card, ...]) -> State:
    """The state of a puzzle with this table and this hand."""
    return State(table, (hand,), (), 0, PLAYING, solo=True)


def _lacks_a_colour(table: Table, hand: tuple[Card, ...]) -> bool:
    """Whether some card has, on both faces, a hole that no mark could ever serve."""
    faces = [face for card in hand for face in (card.up, card.down)]
    if table.crosses or any(face.crosses for face in faces):
        return False
    colours = {dot.letter for dot in table.dots} | {dot.letter for face in faces for dot in face.dots}
    return any(
        all(any(hole.letter not in colours for hole in face.holes) for face in (card.up, card.down))
        for card in hand
    )


def _order(hand: Sequence[Card]) -> Iterator[int]:
    """The indices of the distinct cards, those with the most holes first.

    A search mostly goes on from the first, at every depth, so that one is found without listing the rest.
    """
    yield min((-len(card.up.holes), index) for index, card in enumerate(hand))[1]
    cards = list(hand)
    distinct = {(card.up, card.down): index for index, card in reversed(list(enumerate(cards)))}
    yield from sorted(distinct.values(), key=lambda index: (-len(cards[index].up.holes), index))[1:]


class _Search:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.complete = True  # no placement that a player could make has been passed over

    def _charge(self, table: Table, face: Face) -> None:
        marks = len(index_of(table).targets(face.holes[0].letter))
        if len(face.holes) == 1:
            self.steps -= 1 + marks * (360 // ONE_HOLE_STEP) * (1 + len(table.crosses))
            self.complete &= not marks  # it can also lie at the angles between the listed ones
        else:
            self.steps -= (
                10 + marks * len(index_of(table).targets(face.holes[1].letter)) * len(face.holes) // 4
            )

    def options(self, state: State) -> Iterator[tuple[Move, State]]:
        """The moves and where they lead, the cards with the most holes first. Twins are tried once."""
        table, hand = state.table, state.hands[0]
        for index in _order(hand):
            if self.steps <= 0:
                return
            self._charge(table, hand[index].up)
            for placement in search(table, hand[index].up):
                self.steps -= table.dot_count + len(table.crosses) + len(hand)
                after, _ = lay(state, index, placement.pose, placement.framing)
                yield Move(MoveKind.LAY, index, placement.pose), after


def solve(table: Table, hand: tuple[Card, ...], steps: int = STEPS) -> Outlook:
    """How a solo position stands."""
    if not hand:
        return Outlook((), hopeless=False)
    if _lacks_a_colour(table, hand):
        return Outlook((), hopeless=True)
    work = _Search(steps)
    line: list[Move] = []
    stack = [work.options(solo(table, hand))]
    while stack and work.steps > 0:
        checkpoint()
        option = next(stack[-1], None)
        del line[len(stack) - 1 :]
        if option is None:
            stack.pop()
            continue
        move, after = option
        line.append(move)
        if after.winners:
            return Outlook(tuple(line), hopeless=False)
        stack.append(work.options(after))
    return Outlook((), hopeless=work.steps > 0 and work.complete)
