"""The hard bot's search: each move is played out in the same guessed worlds, and the results compared."""

from collections.abc import Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.core.rules import MoveKind
from game.elevens.bots.bits import BIT, mask, points
from game.elevens.bots.guesses import duel_worlds, worlds
from game.elevens.bots.playout import DUELLIST, HOARDER, Playout
from game.elevens.cards import DRAW, Move, open_ends
from game.elevens.view import View

# A result runs from -WIN, for a match that is surely lost, to WIN. Results are whole numbers, so that
# every machine adds them up alike.
WIN = 1000

LAY_ALL = Move(MoveKind.LAY)  # among the moves to be tried, it stands for laying all that is in reach

_WORLD_STEPS, _SCORING_STEPS = 20, 10  # what guessing a world and scoring a playout cost


class Effort(NamedTuple):
    """What one decision may spend, and how it judges."""

    steps: int = 6000  # a step is a turn played out
    worlds: int = 96
    batch: int = 8  # worlds between two looks at the results
    patience: float = 0.5  # a move is dropped once it is so many standard errors behind the habit
    caution: float = 1  # and chosen only if it is so many ahead


class Edge(NamedTuple):
    """How much better one move did than another, world by world."""

    mean: float
    error: float  # the standard error of the mean


def edge(results: Sequence[int], rival: Sequence[int]) -> Edge:
    gains = [ours - theirs for ours, theirs in zip(results, rival, strict=True)]
    count, total = len(gains), sum(gains)
    spread = count * sum(gain * gain for gain in gains) - total * total
    return Edge(total / count, sqrt(spread / max(1, count - 1)) / count)


class Trial:
    """Plays out moves of one position, and counts the steps that it has spent."""

    def __init__(self, view: View, rng: Rng, style: int = HOARDER) -> None:
        self.view = view
        self._worlds = duel_worlds(view, rng) if style == DUELLIST else worlds(view, style, rng)
        self.steps = 0
        self._ends = mask(open_ends(view.rows))
        self._totals = [sum(deal[seat] for deal in view.sheet) for seat in range(len(view.hand_sizes))]
        self._deals_to_come = view.house.deals - len(view.sheet) - 1

    def _worth(self, hands: list[int]) -> int:
        """The result of a deal that ends with these hands: the lead, by how safe it is."""
        totals = [total + points(hand) for total, hand in zip(self._totals, hands, strict=True)]
        own = totals.pop(self.view.seat)
        lead = min(totals) - own
        if self._deals_to_come > 0:
            return round(WIN * lead / (abs(lead) + 20 + 20 * self._deals_to_come))
        return round(WIN * (0.8 * ((lead > 0) - (lead < 0)) + 0.2 * lead / (abs(lead) + 40)))

    def extend(self, results: dict[Move, list[int]], count: int) -> None:
        """Add to each move's results those of `count` more worlds. The turn ends with that move."""
        checkpoint()
        seat = self.view.seat
        for world in islice(self._worlds, count):
            self.steps += _WORLD_STEPS
            for move, so_far in results.items():
                playout = Playout(world, self._ends, self.view.house)
                if move.card:
                    playout.lay(seat, BIT[move.card])
                elif move == DRAW:
                    playout.draw(seat)
                elif move == LAY_ALL:
                    playout.lay_all(seat)
                so_far.append(self._worth(playout.finish(seat)))
                self.steps += playout.turns + _SCORING_STEPS


def best_move(trial: Trial, habit: Move, moves: Sequence[Move], effort: Effort) -> Move:
    """The move that the rule of thumb gives, `habit`, unless another clearly beats it."""
    results: dict[Move, list[int]] = {move: [] for move in (habit, *moves)}
    edges: dict[Move, Edge] = {}
    while len(results) > 1 and trial.steps < effort.steps and len(results[habit]) < effort.worlds:
        trial.extend(results, effort.batch)
        edges = {move: edge(so_far, results[habit]) for move, so_far in results.items() if move != habit}
        for move, (mean, error) in edges.items():  # give up on those that are not catching up
            if mean + error * effort.patience <= 0 and (error or len(results[habit]) > effort.batch):
                del results[move]
    gains = {move: mean - error * effort.caution for move, (mean, error) in edges.items()}
    sure = {move: gain for move, gain in gains.items() if gain > 0}
    return max(sure, key=sure.__getitem__, default=habit)
