"""Heuristics that give each card that fits a priority: the card with the highest is laid first.

A block is a card with only other players' cards behind it. The numbers in the formulas are weights that were
fitted together by simulated play and then rounded; none has a meaning of its own.
"""

from functools import lru_cache
from typing import NamedTuple

from game.elevens.bots.bits import BEHIND, ELEVENS, OPENS, each

# A card with a lower priority than this is worth keeping back when it is drawn.
KEEP_BELOW = -20
# With two players, it pays to lay a drawn card, and every card that can be laid, from these pile sizes up.
LAY_DRAWN_FROM, LAY_ALL_FROM = 7, 9


class _Arm(NamedTuple):
    """Counts of the cards on one side of a row, from a given card outwards."""

    held: int  # in the hand
    run: int  # in the hand, in an unbroken run from the first
    awaited: int  # not in the hand, and needed before one that is
    beyond: int  # not in the hand, and past the hand's last


def _arm(first: int, hand: int, pack: int) -> _Arm:
    arm = (first | BEHIND[first]) & pack
    held = (hand & arm) // first
    reach = held.bit_length()
    return _Arm(
        held=held.bit_count(),
        run=(~held & (held + 1)).bit_length() - 1,
        awaited=reach - held.bit_count(),
        beyond=arm.bit_count() - reach,
    )


@lru_cache(maxsize=1 << 15)
def priority(card: int, behind: int, pack: int) -> int:
    """Return the priority of laying `card`, for a player who holds the cards `behind` it, of that `pack`."""
    if card & ELEVENS:
        arms = [_arm(first, behind, pack) for first in each(OPENS[card])]
        return sum(3 * held + 8 * awaited - beyond for held, _, awaited, beyond in arms) - 23
    held, run, awaited, beyond = _arm(card, card | behind, pack)
    if awaited:  # the row must go on for the player's own sake, but best where others gain little
        return 20 + 5 * (held - run) - 10 * beyond
    if run > 1 or not beyond:  # it opens nothing for the others
        return 6 + 4 * beyond
    return -43 - 5 * beyond  # a pure block: only others wait behind it


@lru_cache(maxsize=1 << 15)
def duel_priority(card: int, behind: int, pack: int) -> int:
    """Return the `priority` for late in a two-player deal. It saves the cards that open nothing."""
    if card & ELEVENS:
        arms = [_arm(first, behind, pack) for first in each(OPENS[card])]
        return sum(
            (15 if awaited else 2) + 5 * (awaited + held) - 3 * run + beyond
            for held, run, awaited, beyond in arms
        )
    held, run, awaited, beyond = _arm(card, card | behind, pack)
    if awaited:
        return 11 * (awaited + held) - 6 * run + (68 - 5 * beyond if run == 1 else 5 - 9 * beyond)
    return 5 * run + (3 * beyond - 12 if run > 1 or not beyond else -68 - 14 * beyond)


def priority_in(hand: int, card: int, pack: int) -> int:
    """Return the `priority` of a card of this hand."""
    return priority(card, hand & BEHIND[card], pack)
