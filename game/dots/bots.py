"""The bots of Dots. Each is handed one seat's view, and nothing else."""

from game.core.rng import Rng
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.placements import placements
from game.dots.rules import OPENING, SWAPPING
from game.dots.view import View

_NOTICES = {"easy": 1 / 7, "medium": 0.4, "hard": 1.0}


def choose(level: str, view: View, rng: Rng) -> Move | None:
    if view.phase == OPENING:
        return rng.choice((KEEP, TURN))
    if view.phase == SWAPPING:
        return Move("give", rng.below(len(view.hand)))
    lays = [Move("lay", i, p.pose) for i, c in enumerate(view.hand) for p in placements(view.table, c.up)]
    if view.solo:
        return rng.choice(lays) if lays else None
    return rng.choice([move for move in lays if rng.chance(_NOTICES[level])] or [DRAW])
