"""A walk through every line of a puzzle: how often luck solves it, and what no solution can avoid."""

from typing import NamedTuple

from game.dots.faces import CHALLENGE, CROSS, FLIP
from game.dots.placements import placements
from game.dots.rules import State, lay

_FEATURES = frozenset((CROSS, FLIP, CHALLENGE))
_BY_EVENT = {"flip": FLIP, "covered": CHALLENGE}


class Survey(NamedTuple):
    by_move: float  # the chance of solving it with moves drawn evenly from the listed ones
    by_card: float  # the same, drawing first a card that fits and then one of its placements
    unavoidable: frozenset[str]  # what every solution does: frame a cross, flip, cover a +1
    positions: int


def survey(state: State, max_positions: int, max_luck: float = 1.0) -> Survey | None:
    """The exact figures for a solo position, or None as soon as one of them passes its limit."""
    by_move = by_card = 0.0
    unavoidable, positions = _FEATURES, 0
    stack = [(state, 1.0, 1.0, frozenset[str]())]
    while stack:
        state, move_chance, card_chance, done = stack.pop()
        positions += 1
        if state.winners:
            by_move, by_card, unavoidable = by_move + move_chance, by_card + card_chance, unavoidable & done
        if positions > max_positions or max(by_move, by_card) > max_luck + 1e-9:
            return None
        ways = [placements(state.table, card.up) for card in state.hands[0]]
        moves, cards = sum(map(len, ways)), sum(map(bool, ways))
        for index, options in enumerate(ways):
            for placement in options:
                framing = placement.framing
                after, events = lay(state, index, placement.pose, framing)
                features = [_BY_EVENT[event.kind] for event in events if event.kind in _BY_EVENT]
                if any(framing):
                    features.append(CROSS)
                stack.append(
                    (after, move_chance / moves, card_chance / cards / len(options), done.union(features))
                )
    return Survey(by_move, by_card, unavoidable, positions)
