"""Changes to a hand or to the pile, at a cost that does not grow with its size."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from game.dots.faces import Card
from game.dots.geometry.rope import STRAND, appended, without

Cards = Sequence[Card]


class _Stack(Cards):
    """Many cards. It counts its flips, and turns a card only when that card is looked at."""

    __slots__ = ("entries", "flips")

    def __init__(self, entries: Sequence[tuple[Card, int]], flips: int) -> None:
        self.entries = entries  # each card as it came, and the flips until then
        self.flips = flips

    def _shown(self, entry: tuple[Card, int]) -> Card:
        card, before = entry
        if before == self.flips:
            return card
        return card.turned() if (self.flips - before) % 2 else card.turned().turned()

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Card]:
        return map(self._shown, self.entries)

    def __getitem__(self, index: Any) -> Any:
        return spread(self)[index] if isinstance(index, slice) else self._shown(self.entries[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Stack | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


def _stack(cards: Cards) -> _Stack:
    return cards if isinstance(cards, _Stack) else _Stack([(card, 0) for card in cards], 0)


class _Same:
    """A cache key that stands for one stack, and is compared without reading its cards."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.cards is self.cards

    def __hash__(self) -> int:
        return id(self.cards)


@lru_cache(maxsize=16)
def _spread(key: _Same) -> tuple[Card, ...]:
    return tuple(key.cards)


def spread(cards: Cards) -> tuple[Card, ...]:
    """The cards as a tuple. The last few long ones are remembered, since the window asks at every frame."""
    return cards if isinstance(cards, tuple) else _spread(_Same(cards))


def plus(cards: Cards, card: Card) -> Cards:
    if len(cards) < STRAND:
        return (*cards, card)
    stack = _stack(cards)
    return _Stack(appended(stack.entries, (card, stack.flips)), stack.flips)


def minus(cards: Cards, index: int) -> Cards:
    if len(cards) <= STRAND:
        return without(tuple(cards), index)
    stack = _stack(cards)
    return _Stack(without(stack.entries, index), stack.flips)


def turned(cards: Cards) -> Cards:
    if len(cards) <= STRAND:
        return tuple(card.turned() for card in cards)
    stack = _stack(cards)
    return _Stack(stack.entries, stack.flips + 1)
