"""The bots of Elevens. Each is handed one seat's view, and nothing else."""

from game.core.rng import Rng
from game.elevens.cards import Move
from game.elevens.view import View


def choose(level: str, view: View, rng: Rng) -> Move:
    return view.moves[0]
