"""The coach of Dots. It judges a turn from its player's view alone."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from game.core.findings import DEAD_END, DECISIVE, MISSED_FIT, MISSED_WIN, Finding
from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots import rules
from game.dots.faces import Face, angle_between
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import MANY_FACES, Placement, placements, placements_on_top
from game.dots.moves import DRAW, Move
from game.dots.puzzles.solver import STEPS, solo, solve
from game.dots.view import View

_REVIEW_STEPS = 6 * STEPS  # for the positions after the moves of a whole puzzle, and as many before
_SAMPLE = 24  # placements of a card that are compared on a large table


def _dead_end(view: View, move: Move, offset: int, steps: int) -> Iterator[Finding[Move]]:
    if math.comb(len(view.hand), 2) > steps:  # too few for the solver to lay so many cards
        return
    after, _ = rules.apply(solo(view.table, view.hand), move)
    if solve(after.table, after.hands[0], steps).hopeless and (
        better := solve(view.table, view.hand, steps).moves
    ):
        yield Finding(offset, DEAD_END, better, DECISIVE)


def _sure_to_win(view: View, cards: int) -> bool:
    """Whether ending this turn with so many cards wins, or shares the win, whatever the others do."""
    if not cards or view.turns_left is None:
        return not cards
    seats = len(view.hands)
    return all(
        cards <= len(view.hands[(view.seat + later) % seats]) - (later < view.turns_left)
        for later in range(1, seats)
    )


def _awkwardness(placement: Placement) -> tuple[bool, int]:
    """Sorts first the placements that are easiest to see: square to the table, and turned least."""
    angle = round(angle_between(0, placement.pose.angle))
    return angle % 90 != 0, abs(angle)


def _some_placements(table: Table, face: Face) -> tuple[Placement, ...]:
    """A review visits every table of a game, so on a large one it looks only about the newest card."""
    return tuple(islice(placements_on_top(table, face), _SAMPLE)) if table.large else placements(table, face)


def _needless_draw(view: View, offset: int) -> Iterator[Finding[Move]]:
    cards_seen = enumerate(view.hand[:MANY_FACES])
    ways = {i: found for i, card in cards_seen if (found := _some_placements(view.table, card.up))}
    if not ways:
        return
    # The card that is hardest to be rid of is the one to lay while it fits.
    index = min(ways, key=lambda i: (-len(view.hand[i].up.holes), len(ways[i])))
    better = (Move(MoveKind.LAY, index, min(ways[index], key=_awkwardness).pose),)
    cards = len(view.hand)
    if _sure_to_win(view, cards - 1) and not _sure_to_win(view, cards):
        yield Finding(offset, MISSED_WIN, better, DECISIVE, view.hand[index].id)
    elif not _sure_to_win(view, cards):
        # A turn counts for most in a close race near its end, and a miss teaches most if much fitted.
        rival = min(len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat)
        plenty = min(sum(map(len, ways.values())), 10) / 10
        weight = (1 + plenty) / (min(cards, rival) + abs(cards - rival) / 2)
        yield Finding(offset, MISSED_FIT, better, weight, view.hand[index].id)


def judge(turn: Sequence[tuple[View, Move]], share: float, rng: Rng) -> Iterator[Finding[Move]]:
    """What was amiss in a run of one seat's moves. It may spend that `share` of a review's effort."""
    for offset, (view, move) in enumerate(turn):
        if view.solo:
            yield from _dead_end(view, move, offset, min(STEPS, int(_REVIEW_STEPS * share / len(turn))))
        elif move == DRAW:
            yield from _needless_draw(view, offset)
