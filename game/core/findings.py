"""What a game's coach reports about a turn."""

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

M = TypeVar("M")

DECISIVE = 1_000_000.0  # the weight of a move that threw away a sure win


class Finding(NamedTuple, Generic[M]):
    offset: int  # which of the turn's moves
    kind: str  # each game's coach names its own
    better: tuple[M, ...]  # moves that are legal one after another, instead of that one. None for praise
    weight: float  # how much it mattered, beside the game's other mistakes, or its other good moves
    topic: Hashable = None  # findings of one kind and topic, by one seat in one deal, are one lesson
    cost: int = 0  # what the move lost, in a unit that goes with the kind
    cards: tuple[object, ...] = ()  # those that show why
