"""Figures from simulated games, with their 95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from game.dots.workshop.fairness import wilson

_Z = 1.96  # standard errors in half of a 95% interval


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def text(self, *, percent: bool = True) -> str:
        value, low, high = (figure * (100 if percent else 1) for figure in self)
        return f"{value:.1f}{'%' if percent else ''} ({low:.1f}–{high:.1f})"


def share(value: float, games: int) -> Estimate:
    return Estimate(*wilson(value, games, _Z))


def ratio(parts: Sequence[float], wholes: Sequence[float]) -> Estimate:
    """Return the sum of the parts over that of the wholes. Each pair is one game; two games are needed."""
    value = sum(parts) / sum(wholes)
    spread = statistics.stdev(part - value * whole for part, whole in zip(parts, wholes, strict=True))
    half = _Z * spread * math.sqrt(len(parts)) / sum(wholes)
    return Estimate(value, value - half, value + half)


def percentile(values: Sequence[float], fraction: float) -> float:
    return sorted(values)[math.ceil(fraction * len(values)) - 1]
