"""The registry of games. Each is imported on first use, so that the menu opens without loading Shapely."""

from importlib import import_module
from typing import NamedTuple

from game.core.rules import AnyRules


class Entry(NamedTuple):
    """The names of two modules."""

    rules: str  # has `RULES`
    presentation: str  # has `PRESENTATION`; only the window loads it


GAMES: dict[str, Entry] = {}


def register(name: str, rules: str, presentation: str) -> None:
    GAMES[name] = Entry(rules, presentation)


def rules_for(game: str) -> AnyRules:
    """Raises KeyError for a game that is not registered."""
    rules: AnyRules = import_module(GAMES[game].rules).RULES
    return rules


def puzzle_games() -> list[str]:
    """Return the games that have puzzles. It loads the rules of all."""
    return [game for game in GAMES if rules_for(game).has_puzzles]


register("dots", "game.dots.game", "game.scenes.dots.presentation")
register("elevens", "game.elevens.game", "game.scenes.elevens.presentation")
