"""What a game's coach reports about a turn."""

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

M = TypeVar("M")

MISSED_WIN, MISSED_FIT = "missed-win", "missed-fit"
FREED_OPPONENT, DEAD_END = "freed-opponent", "dead-end"

DECISIVE = 1_000_000.0  # the weight of a move that threw away a sure win


class Finding(NamedTuple, Generic[M]):
    offset: int  # which of the turn's moves
    kind: str
    better: tuple[M, ...]  # moves that are legal one after another, instead of that one
    weight: float  # how much it mattered, beside the other findings in the same game
    topic: Hashable = None  # findings of one kind and topic, by one seat in one deal, are one lesson
