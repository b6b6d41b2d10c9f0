"""Sets of Elevens cards as the bits of one integer, for the bots' speed.

Each colour has two arms, 10 down to 1 and 12 up to 20, and then its 11. Along an arm the next card is the
next higher bit, and an unused bit follows each arm, so that adding a card to a hand carries along its run.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from game.elevens.cards import COLOURS, ELEVEN, HIGHEST, LOWEST, Card, pack
from game.elevens.rules import House
from game.elevens.view import View

_ORDER = (*range(ELEVEN - 1, LOWEST - 1, -1), None, *range(ELEVEN + 1, HIGHEST + 1), None, ELEVEN)

WIDTH = len(COLOURS) * len(_ORDER)
BIT = {card: 1 << COLOURS.index(card.colour) * len(_ORDER) + _ORDER.index(card.number) for card in pack()}
CARD = {bit: card for card, bit in BIT.items()}


def mask(cards: Iterable[Card]) -> int:
    """Return the bit set of some cards."""
    return sum(BIT[card] for card in cards)


def each(cards: int) -> Iterator[int]:
    """Yield the single bits of a set, from the lowest."""
    while cards:
        bit = cards & -cards
        yield bit
        cards ^= bit


def _behind(card: Card) -> list[Card]:
    lower = range(LOWEST, card.number) if card.number <= ELEVEN else ()
    higher = range(card.number + 1, HIGHEST + 1) if card.number >= ELEVEN else ()
    return [Card(card.colour, number) for number in (*lower, *higher)]


ELEVENS = mask(Card(colour, ELEVEN) for colour in COLOURS)
# For each card: the cards that cannot be laid before it, and those that fit as soon as it is laid.
BEHIND = {bit: mask(_behind(card)) for card, bit in BIT.items()}
OPENS = {bit: mask(c for c in _behind(card) if abs(c.number - card.number) == 1) for card, bit in BIT.items()}


def goes_out(hand: int, ends: int) -> bool:
    """Return whether a whole hand can be laid in one turn, when the cards in `ends` fit."""
    if elevens := hand & ELEVENS:
        hand ^= elevens
        for bit in each(elevens):
            ends |= OPENS[bit]
    return not (hand + (hand & ends)) & hand


def layable(hand: int, ends: int) -> int:
    """Return the cards of a hand that can be laid in one turn."""
    if elevens := hand & ELEVENS:
        hand ^= elevens
        for bit in each(elevens):
            ends |= OPENS[bit]
    return elevens | hand & ~(hand + (hand & ends))


@cache
def whole_pack(house: House) -> int:
    return mask(house.pack)


def unseen(view: View) -> int:
    """Return the cards in the pile and in the other hands."""
    laid = mask(Card(colour, number) for colour, low, high in view.rows for number in range(low, high + 1))
    return whole_pack(view.house) ^ laid ^ mask(view.hand)


def _sums(numbers: Iterable[int | None]) -> list[int]:
    """Return the total of every subset of some numbers, indexed by the subset's bits."""
    sums = [0]
    for number in numbers:
        sums += [total + (number or 0) for total in sums]
    return sums


# Points are looked up for each half of a colour's bits.
_COLOUR_BITS = len(_ORDER)
_HALF_BITS = _COLOUR_BITS // 2
_HALF_MASK = (1 << _HALF_BITS) - 1
_LOW_POINTS, _HIGH_POINTS = _sums(_ORDER[:_HALF_BITS]), _sums(_ORDER[_HALF_BITS:])


def points(hand: int) -> int:
    """Return the sum of the numbers of a set of cards."""
    total = 0
    while hand:
        total += _LOW_POINTS[hand & _HALF_MASK] + _HIGH_POINTS[hand >> _HALF_BITS & _HALF_MASK]
        hand >>= _COLOUR_BITS
    return total
