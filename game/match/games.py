"""The list of games."""

from typing import Any

from game.core.rules import Rules

GAMES = ("dots", "elevens")

AnyRules = Rules[Any, Any, Any, Any]


def rules_for(game: str) -> AnyRules:
    """A game's rules. They are imported on demand, which keeps Shapely out of the way to the menu."""
    if game == "dots":
        from game.dots.game import RULES as DOTS

        return DOTS
    from game.elevens.game import RULES as ELEVENS

    return ELEVENS
