"""What a game's coach reports about a turn."""

from collections.abc import Hashable
from typing import Any, NamedTuple

MISSED_WIN, MISSED_FIT = "missed-win", "missed-fit"
FREED_OPPONENT, DEAD_END = "freed-opponent", "dead-end"

DECISIVE = 1_000_000.0  # the weight of a move that threw away a sure win


class Finding(NamedTuple):
    offset: int  # which of the turn's moves
    kind: str
    better: tuple[Any, ...]  # moves that are legal one after another, instead of that one
    weight: float  # how much it mattered, beside the other findings in the same game
    topic: Hashable = None  # findings of one kind and topic, by one seat in one deal, are one lesson
