"""Seeded random numbers that are the same on every machine."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """A random number generator seeded by its key, such as `Rng(seed, "deal", 2)`.

    Python promises a stable sequence for `random()` alone, so everything else is built on that call.
    """

    def __init__(self, *key: int | str) -> None:
        self.random = random.Random("/".join(map(str, key))).random

    def below(self, bound: int) -> int:
        """Return a whole number from 0 to `bound - 1`."""
        return int(self.random() * bound)

    def chance(self, probability: float) -> bool:
        """Return True with that probability."""
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for i in range(len(result) - 1, 0, -1):
            j = int(self.random() * (i + 1))
            result[i], result[j] = result[j], result[i]
        return result
