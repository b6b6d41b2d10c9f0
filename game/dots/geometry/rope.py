"""Long sequences that share most of their memory with the ones they were made from.

A match keeps every state, so a tuple that is copied at each move would cost the square of its length.
Short sequences stay plain tuples, which are quicker.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TypeVar

T = TypeVar("T")

STRAND = 64  # items; a longer sequence becomes a rope


class Rope(Sequence[T]):
    """A tuple cut into strands. A change copies one strand and the list of them."""

    __slots__ = ("size", "strands")

    def __init__(self, strands: tuple[tuple[T, ...], ...], size: int) -> None:
        self.strands, self.size = strands, size

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self.strands)

    def __reversed__(self) -> Iterator[T]:
        return chain.from_iterable(map(reversed, reversed(self.strands)))

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        strand, place = self.locate(index)
        return self.strands[strand][place]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Rope | tuple) and tuple(self) == tuple(other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def locate(self, index: int) -> tuple[int, int]:
        """The strand that holds an item, and the item's place in it."""
        place = range(self.size)[index]
        strand = 0
        while place >= len(self.strands[strand]):
            place -= len(self.strands[strand])
            strand += 1
        return strand, place


def _rope(items: Sequence[T]) -> Rope[T]:
    if isinstance(items, Rope):
        return items
    return Rope(tuple(tuple(items[i : i + STRAND]) for i in range(0, len(items), STRAND)), len(items))


def appended(items: Sequence[T], item: T) -> Sequence[T]:
    if len(items) < STRAND:
        return (*items, item)
    *strands, last = _rope(items).strands
    strands += [(*last, item)] if len(last) < STRAND else [last, (item,)]
    return Rope(tuple(strands), len(items) + 1)


def without(items: Sequence[T], index: int) -> Sequence[T]:
    if len(items) <= STRAND:
        return (*items[:index], *items[index + 1 :])
    rope = _rope(items)
    strand, place = rope.locate(index)
    strands = list(rope.strands)
    strands[strand] = strands[strand][:place] + strands[strand][place + 1 :]
    return Rope(tuple(filter(None, strands)), len(items) - 1)
