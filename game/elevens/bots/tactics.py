"""Rules of thumb: how much a card that fits wants to be laid, for a blocker and for the hard bot in a duel.

The weights are rounded from searches by simulated play.
"""

from functools import lru_cache

from game.elevens.bots.bits import BEHIND, ELEVENS, OPENS, each

# A card with less urge than this is worth keeping back when it is drawn.
KEEP_BELOW = -20
# In a duel, while the pile has so many cards, it pays to lay a drawn card, and to lay all that is in reach.
LAY_DRAWN_FROM, LAY_ALL_FROM = 7, 9


def _arm(first: int, hand: int) -> tuple[int, int, int, int]:
    """An arm from the card `first` outwards, as four counts.

    They are the hand's cards in it, those of them in an unbroken run from `first`, the foreign cards that
    the hand waits for, and the foreign cards beyond the hand's last.
    """
    arm = first | BEHIND[first]
    held = (hand & arm) // first
    reach = held.bit_length()
    run = (~held & (held + 1)).bit_length() - 1
    return held.bit_count(), run, reach - held.bit_count(), arm.bit_count() - reach


@lru_cache(maxsize=1 << 15)
def urge(card: int, behind: int) -> int:
    """How good it is to lay `card`, for a player whose cards behind it are `behind`."""
    if card & ELEVENS:
        arms = [_arm(first, behind) for first in each(OPENS[card])]
        return sum(3 * held + 8 * awaited - beyond for held, _, awaited, beyond in arms) - 23
    held, run, awaited, beyond = _arm(card, card | behind)
    if awaited:  # the row must go on for the player's own sake, but best where others gain little
        return 20 + 5 * (held - run) - 10 * beyond
    if run > 1 or not beyond:  # it opens nothing for the others
        return 6 + 4 * beyond
    return -43 - 5 * beyond  # a pure block: only others wait behind it


@lru_cache(maxsize=1 << 15)
def duel_urge(card: int, behind: int) -> int:
    """As `urge`, late in a duel. It saves the cards that open nothing, as turns in hand."""
    if card & ELEVENS:
        arms = [_arm(first, behind) for first in each(OPENS[card])]
        return sum(
            2 + 13 * bool(awaited) + 5 * (awaited + held) - 3 * run + beyond
            for held, run, awaited, beyond in arms
        )
    held, run, awaited, beyond = _arm(card, card | behind)
    if awaited:
        return 11 * (awaited + held) - 6 * run + (68 - 5 * beyond if run == 1 else 5 - 9 * beyond)
    return 5 * run + (3 * beyond - 12 if run > 1 or not beyond else -68 - 14 * beyond)


def urge_in(hand: int, card: int) -> int:
    return urge(card, hand & BEHIND[card])
