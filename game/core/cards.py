"""Hands, the pile and turn order. Hands and piles are tuples, so a state never changes."""

from collections.abc import Sequence
from typing import TypeVar

from game.core.errors import N_, Malformed

C = TypeVar("C")
Hands = tuple[tuple[C, ...], ...]

LEFT = 1  # clockwise: the next higher seat
RIGHT = -1


def next_seat(seat: int, seats: int, direction: int) -> int:
    return (seat + direction) % seats


def deal_out(cards: Sequence[C], sizes: Sequence[int]) -> tuple[Hands[C], tuple[C, ...]]:
    """Split shuffled cards into hands of the given sizes and the pile. Raise `Malformed` if too few."""
    if len(cards) < sum(sizes):
        raise Malformed(
            N_("the deck is too small: these players need {needed} cards, and it has {count}"),
            needed=sum(sizes),
            count=len(cards),
        )
    hands, used = [], 0
    for size in sizes:
        hands.append(tuple(cards[used : used + size]))
        used += size
    return tuple(hands), tuple(cards[used:])


def with_hand(hands: Hands[C], seat: int, hand: tuple[C, ...]) -> Hands[C]:
    """Return the hands with that seat's hand replaced."""
    return (*hands[:seat], hand, *hands[seat + 1 :])


def take(hands: Hands[C], seat: int, index: int) -> Hands[C]:
    """Return the hands without that seat's card at `index`."""
    hand = hands[seat]
    return with_hand(hands, seat, hand[:index] + hand[index + 1 :])


def receive(hands: Hands[C], seat: int, card: C) -> Hands[C]:
    """Return the hands with `card` at the end of that seat's."""
    return with_hand(hands, seat, (*hands[seat], card))


def lowest(scores: Sequence[int]) -> tuple[int, ...]:
    """Return the seats that share the lowest score."""
    best = min(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)
