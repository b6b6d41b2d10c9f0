"""Whether the order of play matters, as far as a number of games can tell."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from statistics import NormalDist
from typing import NamedTuple

LEEWAY = 0.2  # of an even share, either way: 40 to 60% for two players, 16 to 24% for five

_SIGNIFICANCE = 0.05


class Verdict(Enum):
    FAIR = auto()
    UNFAIR = auto()
    UNSURE = auto()


class Share(NamedTuple):
    seen: float
    low: float
    high: float


class Fairness(NamedTuple):
    verdict: Verdict
    seat: int  # the one that the verdict depends on, counted from the first player
    shares: tuple[Share, ...]


def wilson(seen: float, games: int, z: float) -> Share:
    """Return Wilson's interval, which stays sound near 0 and 1, and for few games."""
    z_squared_per_game = z**2 / games
    middle = (seen + z_squared_per_game / 2) / (1 + z_squared_per_game)
    half = (
        z * math.sqrt(seen * (1 - seen) / games + z_squared_per_game / (4 * games)) / (1 + z_squared_per_game)
    )
    return Share(seen, max(0, middle - half), min(1, middle + half))


def judge(wins: Sequence[float], games: int) -> Fairness:
    """Decide from each seat's share of the wins whether the order of play is fair.

    It is fair if every seat's whole interval is within `LEEWAY`. It is unfair if a seat's share is outside
    `LEEWAY` and its interval excludes the even share. Otherwise these games cannot tell.

    The intervals hold together 95 times in 100 (Bonferroni). With two seats, one implies the other.
    """
    seats, even = range(len(wins)), 1 / len(wins)
    z = NormalDist().inv_cdf(1 - _SIGNIFICANCE / 2 / (len(wins) if len(wins) > 2 else 1))
    shares = tuple(wilson(seen, games, z) for seen in wins)
    least, most = even * (1 - LEEWAY), even * (1 + LEEWAY)
    best = max(seats, key=lambda seat: wins[seat])
    order = [best, *sorted(seats, key=lambda seat: wins[seat])]
    for seat in order:
        seen, low, high = shares[seat]
        if not least <= seen <= most and not low <= even <= high:
            return Fairness(Verdict.UNFAIR, seat, shares)
    for seat in order:
        if shares[seat].low < least or shares[seat].high > most:
            return Fairness(Verdict.UNSURE, seat, shares)
    return Fairness(Verdict.FAIR, best, shares)
