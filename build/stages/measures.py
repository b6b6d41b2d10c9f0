"""What is measured of a puzzle, in either game."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

MOST_ALIKE = 0.5  # the greatest likeness between two stages


class Measure(NamedTuple):
    difficulty: float  # log2 of the tries that a player who never looks ahead needs to solve it
    ideas: frozenset[str]  # what is true of it, however it is solved
    parts: Counter[Hashable]  # what it is made of, whatever the colours and the sides


def likeness(first: Measure, second: Measure) -> float:
    """Return the share of their parts that two puzzles have in common: Jaccard's index, on multisets."""
    return (first.parts & second.parts).total() / (first.parts | second.parts).total()
