"""The bots of Dots. Each is handed one seat's view, and nothing else."""

from collections.abc import Callable, Sequence

from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots.bots.difficulty import difficulty
from game.dots.bots.hard import best_move
from game.dots.faces import Face
from game.dots.geometry.placements import spotted
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.rules import OPENING, SWAPPING
from game.dots.view import View

EASY_NOTICES = 1 / 7
MEDIUM_NOTICES = 0.4


def _lay(view: View, chance: float, rng: Rng) -> Move | None:
    found = spotted(view.table, [card.up for card in view.hand], chance, rng)
    return Move(MoveKind.LAY, found[0], found[1].pose) if found else None


def _worst_first(view: View, badness: Callable[[Face], float], rng: Rng) -> list[int]:
    """The hand's indices. Equal cards come in an order drawn by lot."""
    return sorted(rng.shuffled(range(len(view.hand))), key=lambda index: -badness(view.hand[index].up))


def _easy(view: View, rng: Rng) -> Move:
    """Lays whatever it happens to notice, and gives away a card with many holes."""
    if view.phase == OPENING:
        return rng.choice((KEEP, TURN))
    if view.phase == SWAPPING:
        return Move(MoveKind.GIVE, _worst_first(view, lambda face: len(face.holes), rng)[0])
    return _lay(view, EASY_NOTICES, rng) or DRAW


def _medium(view: View, rng: Rng) -> Move:
    """Gets rid of hard cards first, and starts on the side where it notices more cards that fit."""

    def fitting(faces: Sequence[Face]) -> int:
        return sum(spotted(view.table, [face], MEDIUM_NOTICES, rng) is not None for face in faces)

    if view.phase == OPENING:
        return TURN if fitting([c.down for c in view.hand]) > fitting([c.up for c in view.hand]) else KEEP
    order = _worst_first(view, difficulty, rng)
    if view.phase == SWAPPING:
        return Move(MoveKind.GIVE, order[0])
    for index in order:
        if found := spotted(view.table, [view.hand[index].up], MEDIUM_NOTICES, rng):
            return Move(MoveKind.LAY, index, found[1].pose)
    return DRAW


_LEVELS = {"easy": _easy, "medium": _medium, "hard": best_move}


def choose(level: str, view: View, rng: Rng) -> Move | None:
    """A legal move. In a puzzle it is any card that fits, and None if none does."""
    return _lay(view, 1, rng) if view.solo else _LEVELS[level](view, rng)
