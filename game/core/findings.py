"""What a game's coach reports about a turn."""

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

M = TypeVar("M")

DECISIVE = 1_000_000.0  # the weight of a move that threw away a sure win


class Finding(NamedTuple, Generic[M]):
    """A mistake, or a good move if `better` is empty."""

    offset: int  # the move's index in its turn
    kind: str  # each game's coach defines its own kinds
    better: tuple[M, ...]  # a legal sequence of moves to play in its place
    weight: float  # how much it mattered, compared with the game's other mistakes, or its other good moves
    topic: Hashable = None  # findings of one kind and topic, by one seat in one deal, are reported once
    cost: int = 0  # what the move lost, in a unit that depends on the kind
    cards: tuple[object, ...] = ()  # the cards that show the reason
