"""What one seat knows of a game of Dots. Bots, hints and the coach get nothing else."""

from typing import NamedTuple

from game.dots.faces import Card, Face
from game.dots.geometry.heap import Table
from game.dots.rules import State


class SeenCard(NamedTuple):
    """A card in somebody's hand. `up` is None unless this seat has seen that face."""

    up: Face | None
    down: Face


class View(NamedTuple):
    seat: int
    table: Table
    hand: tuple[Card, ...]
    hands: tuple[tuple[SeenCard, ...], ...]  # by seat, this seat's own included
    pile_size: int
    turn: int
    phase: str
    chosen: int  # how many seats have chosen in this opening or swap; their gifts are secret
    turns_left: int | None
    solo: bool


def view(state: State, seat: int) -> View:
    """Return what `seat` may know of a state."""
    hands = tuple(
        tuple(SeenCard(card.up if card.seen >> seat & 1 else None, card.down) for card in hand)
        for hand in state.hands
    )
    return View(
        seat=seat,
        table=state.table,
        hand=state.hands[seat],
        hands=hands,
        pile_size=len(state.pile),
        turn=state.turn,
        phase=state.phase,
        chosen=len(state.choices),
        turns_left=state.turns_left,
        solo=state.solo,
    )
