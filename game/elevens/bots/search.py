"""The hard bot's search: each move is played out in the same samples, and the results compared."""

from collections.abc import Sequence
from itertools import islice
from math import copysign, sqrt
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.core.rules import MoveKind
from game.elevens.bots.bits import BIT, mask, points
from game.elevens.bots.guesses import duel_samples, samples
from game.elevens.bots.playout import HOARDER, RACER, Playout
from game.elevens.cards import DRAW, Move, open_ends
from game.elevens.view import View

# A result runs from -WIN, for a match that is surely lost, to WIN. Results are whole numbers, so that
# every machine adds them up alike.
WIN = 1000

LAY_ALL = Move(MoveKind.LAY)  # among the moves to be tried, it stands for laying every card that can be laid

SAMPLE_STEPS, SCORING_STEPS = 20, 10  # the cost of drawing a sample, and of scoring a playout

# A lead of so many points gets half its greatest value.
_HALF_LEAD_PER_DEAL = 20  # for each deal that is left, counting this one
_HALF_LEAD_AT_END = 40
_WIN_WEIGHT, _LEAD_WEIGHT = 0.8, 0.2  # in the last deal


class Effort(NamedTuple):
    """The limits and thresholds of one decision."""

    steps: int = 6000  # a step is a turn played out
    samples: int = 96  # at most
    batch: int = 8  # samples between two checks of the results
    drop_errors: float = 0.5  # a move is dropped once it is this many standard errors behind the default
    switch_errors: float = 1  # and chosen only if it is this many ahead


class Advantage(NamedTuple):
    """How much better one move did than another, sample by sample."""

    mean: float
    error: float  # the standard error of the mean


def advantage(results: Sequence[int], baseline: Sequence[int]) -> Advantage:
    """Return the mean difference between two moves' results in the same samples, with its error."""
    gains = [ours - theirs for ours, theirs in zip(results, baseline, strict=True)]
    count, total = len(gains), sum(gains)
    spread = count * sum(gain * gain for gain in gains) - total * total
    return Advantage(total / count, sqrt(spread / max(1, count - 1)) / count)


class MoveSimulator:
    """Plays out moves of one position, and counts the steps that it has spent."""

    def __init__(self, view: View, rng: Rng, style: int = HOARDER) -> None:
        self.view = view
        self._samples = duel_samples(view, rng) if style == RACER else samples(view, style, rng)
        self.steps = 0
        self._ends = mask(open_ends(view.rows))
        self._totals = [sum(deal[seat] for deal in view.sheet) for seat in range(len(view.hand_sizes))]
        self._deals_to_come = view.house.deals - len(view.sheet) - 1

    def _result(self, hands: list[int]) -> int:
        """Return the result, from `-WIN` to `WIN`, of a deal that ends with these hands."""
        totals = [total + points(hand) for total, hand in zip(self._totals, hands, strict=True)]
        own = totals.pop(self.view.seat)
        lead = min(totals) - own
        if self._deals_to_come > 0:
            return round(WIN * lead / (abs(lead) + _HALF_LEAD_PER_DEAL * (1 + self._deals_to_come)))
        sign = copysign(1, lead) if lead else 0
        return round(WIN * (_WIN_WEIGHT * sign + _LEAD_WEIGHT * lead / (abs(lead) + _HALF_LEAD_AT_END)))

    def extend(self, results: dict[Move, list[int]], count: int) -> None:
        """Add to each move's results those of `count` more samples. The turn ends with that move."""
        checkpoint()
        seat = self.view.seat
        for sample in islice(self._samples, count):
            self.steps += SAMPLE_STEPS
            for move, so_far in results.items():
                playout = Playout(sample, self._ends, self.view.house)
                if move.card:
                    playout.lay(seat, BIT[move.card])
                elif move == DRAW:
                    playout.draw(seat)
                elif move == LAY_ALL:
                    playout.lay_all(seat)
                so_far.append(self._result(playout.finish(seat)))
                self.steps += playout.turns + SCORING_STEPS


def best_move(simulator: MoveSimulator, default: Move, moves: Sequence[Move], effort: Effort) -> Move:
    """Return the `default` move, unless another clearly beats it in the playouts."""
    results: dict[Move, list[int]] = {move: [] for move in (default, *moves)}
    advantages: dict[Move, Advantage] = {}
    while len(results) > 1 and simulator.steps < effort.steps and len(results[default]) < effort.samples:
        simulator.extend(results, effort.batch)
        advantages = {
            move: advantage(so_far, results[default]) for move, so_far in results.items() if move != default
        }
        for move, (mean, error) in advantages.items():  # give up on those that are not catching up
            if mean + error * effort.drop_errors <= 0 and (error or len(results[default]) > effort.batch):
                del results[move]
    gains = {move: mean - error * effort.switch_errors for move, (mean, error) in advantages.items()}
    sure = {move: gain for move, gain in gains.items() if gain > 0}
    return max(sure, key=sure.__getitem__, default=default)
