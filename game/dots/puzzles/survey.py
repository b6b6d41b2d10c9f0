"""An exhaustive search of a puzzle, for how often random play solves it."""

from collections.abc import Collection
from typing import NamedTuple

from game.dots.faces import Pose
from game.dots.geometry.placements import placements
from game.dots.rules import State, lay

ROUNDING_ERROR = 1e-9  # allowed in a sum of probabilities


class SolveChance(NamedTuple):
    """The exact chance that random play solves a puzzle."""

    by_move: float  # drawing evenly from the listed moves
    by_card: float  # drawing first a card that fits, and then one of its placements


def survey(
    state: State, max_positions: int, max_chance: float = 1.0, likely: Collection[Pose] = ()
) -> SolveChance | None:
    """Return a puzzle's solve chance, or None once a limit is passed.

    The `likely` poses are searched first, which changes only how soon a None comes.
    """
    by_move = by_card = 0.0
    positions = 1
    stack = [(state, 1.0, 1.0)]
    while stack:
        state, move_chance, card_chance = stack.pop()
        if state.winners:
            by_move, by_card = by_move + move_chance, by_card + card_chance
            if max(by_move, by_card) > max_chance + ROUNDING_ERROR:
                return None
        by_index = [placements(state.table, card.up) for card in state.hands[0]]
        moves = [(index, placement) for index, options in enumerate(by_index) for placement in options]
        positions += len(moves)
        if positions > max_positions:
            return None
        cards = sum(map(bool, by_index))
        for index, placement in sorted(moves, key=lambda move: move[1].pose in likely):
            after = lay(state, index, placement.pose, placement.framing)[0]
            stack.append((after, move_chance / len(moves), card_chance / cards / len(by_index[index])))
    return SolveChance(by_move, by_card)
