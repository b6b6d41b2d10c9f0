"""An exhaustive search of a puzzle: how often random play solves it, and what every solution needs."""

from collections.abc import Collection
from typing import NamedTuple

from game.core.rules import EventKind
from game.dots.faces import CHALLENGE, CROSS, FLIP, Pose
from game.dots.geometry.placements import placements
from game.dots.rules import State, lay

ROUNDING_ERROR = 1e-9  # allowed in a sum of probabilities

_BY_EVENT = {EventKind.FLIP: FLIP, EventKind.COVERED: CHALLENGE}


class SolveChance(NamedTuple):
    """The exact chance that random play solves a puzzle."""

    by_move: float  # drawing evenly from the listed moves
    by_card: float  # drawing first a card that fits, and then one of its placements


def survey(
    state: State, max_positions: int, max_chance: float = 1.0, needed: str = "", likely: Collection[Pose] = ()
) -> SolveChance | None:
    """Return a puzzle's solve chance, or None once a limit is passed or a solution lacks a `needed` mark.

    `needed` holds marks: a cross to be framed, a flip to happen, a +1 to be covered. The `likely` poses
    are searched first, which changes only how soon a None comes.
    """
    by_move = by_card = 0.0
    positions = 1
    stack = [(state, 1.0, 1.0, "")]
    while stack:
        state, move_chance, card_chance, done = stack.pop()
        if state.winners:
            by_move, by_card = by_move + move_chance, by_card + card_chance
            if max(by_move, by_card) > max_chance + ROUNDING_ERROR or not set(needed) <= set(done):
                return None
        by_index = [placements(state.table, card.up) for card in state.hands[0]]
        moves = [(index, placement) for index, options in enumerate(by_index) for placement in options]
        positions += len(moves)
        if positions > max_positions:
            return None
        cards = sum(map(bool, by_index))
        for index, placement in sorted(moves, key=lambda move: move[1].pose in likely):
            framing = placement.framing
            after, events = lay(state, index, placement.pose, framing)
            marks = "".join(_BY_EVENT.get(event.kind, "") for event in events)
            if any(framing):
                marks += CROSS
            stack.append(
                (after, move_chance / len(moves), card_chance / cards / len(by_index[index]), done + marks)
            )
    return SolveChance(by_move, by_card)
