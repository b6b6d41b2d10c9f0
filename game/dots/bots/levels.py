"""The bots of Dots. Each is handed one seat's view, and nothing else."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.core.rng import Rng
from game.core.robots import BOTS
from game.core.rules import MoveKind
from game.dots.bots.difficulty import difficulty
from game.dots.bots.hard import best_move
from game.dots.faces import SWAP, Face
from game.dots.geometry.placements import random_placement
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.rules import OPENING, SWAPPING
from game.dots.view import View

# The chance that a bot notices any one placement.
EASY_NOTICES = 1 / 7
MEDIUM_NOTICES = 0.4
# For a card of one or two holes, and for a card of more.
PIP_NOTICES = (0.078, 0.185)
ZIG_NOTICES = (0.42, 0.2)
OTTO_NOTICES = 0.8


def _lay(view: View, chance: float, rng: Rng) -> Move | None:
    found = random_placement(view.table, [card.up for card in view.hand], chance, rng)
    return Move(MoveKind.LAY, found[0], found[1].pose) if found else None


def _worst_first(view: View, badness: Callable[[Face], float], rng: Rng) -> list[int]:
    """Return the hand's indices, worst card first. Equal cards come in random order."""
    return sorted(rng.shuffled(range(len(view.hand))), key=lambda index: -badness(view.hand[index].up))


def _lay_first(view: View, chances: Iterable[tuple[int, float]], rng: Rng) -> Move:
    """Look at cards in turn, each with its chance to notice a placement, and lay the first seen to fit."""
    for index, chance in chances:
        if found := random_placement(view.table, [view.hand[index].up], chance, rng):
            return Move(MoveKind.LAY, index, found[1].pose)
    return DRAW


def _lay_by_hole_count(view: View, cards: Iterable[int], notices: tuple[float, float], rng: Rng) -> Move:
    def chance(index: int) -> float:
        few_holes, many_holes = notices
        return many_holes if len(view.hand[index].up.holes) > 2 else few_holes

    return _lay_first(view, ((i, chance(i)) for i in rng.shuffled(cards)), rng)


def _pip(view: View, rng: Rng) -> Move:
    """Plays as a small child: notices cards with many holes best, delays a swap, and gives easy cards."""
    if view.phase == OPENING:
        return KEEP
    if view.phase == SWAPPING:
        return Move(MoveKind.GIVE, _worst_first(view, difficulty, rng)[-1])
    faces = [card.up for card in view.hand]
    liked = [i for i, face in enumerate(faces) if not (face.action and face.action.letter == SWAP)]
    return _lay_by_hole_count(view, liked or range(len(faces)), PIP_NOTICES, rng)


def _easy(view: View, rng: Rng) -> Move:
    """Lays whatever it happens to notice, and gives away a card with many holes."""
    if view.phase == OPENING:
        return rng.choice((KEEP, TURN))
    if view.phase == SWAPPING:
        return Move(MoveKind.GIVE, _worst_first(view, lambda face: len(face.holes), rng)[0])
    return _lay(view, EASY_NOTICES, rng) or DRAW


def _zig(view: View, rng: Rng) -> Move:
    """Quick with simple cards. It often misses where three holes would fit."""
    if view.phase in (OPENING, SWAPPING):
        return _easy(view, rng)
    return _lay_by_hole_count(view, range(len(view.hand)), ZIG_NOTICES, rng)


def _methodical(notices: float, view: View, rng: Rng) -> Move:
    """Gets rid of hard cards first, and starts on the side where it notices more cards that fit."""

    def fitting(faces: Sequence[Face]) -> int:
        return sum(random_placement(view.table, [face], notices, rng) is not None for face in faces)

    if view.phase == OPENING:
        return TURN if fitting([c.down for c in view.hand]) > fitting([c.up for c in view.hand]) else KEEP
    order = _worst_first(view, difficulty, rng)
    if view.phase == SWAPPING:
        return Move(MoveKind.GIVE, order[0])
    return _lay_first(view, ((index, notices) for index in order), rng)


_STRATEGIES: dict[str, Callable[[View, Rng], Move]] = {
    "pip": _pip,
    "momo": _easy,
    "zig": _zig,
    "lumi": partial(_methodical, MEDIUM_NOTICES),
    "otto": partial(_methodical, OTTO_NOTICES),
    "vega": best_move,
}


def choose(bot: str, view: View, rng: Rng) -> Move | None:
    """Return a bot's legal move. In a puzzle it is any card that fits, or None if none does."""
    return _lay(view, 1, rng) if view.solo else _STRATEGIES[BOTS[bot].id](view, rng)
