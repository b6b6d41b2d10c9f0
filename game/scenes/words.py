"""The words for seats."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.rules import HUMAN, Player
from game.match.match import AnyMatch
from game.ui.i18n import _


def kind_name(kind: str) -> str:
    return {"human": _("Person"), "easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[kind]


def default_name(seat: int, kind: str) -> str:
    return (_("Player {number}") if kind == HUMAN else _("Robot {number}")).format(number=seat + 1)


def default_names(players: Sequence[Player], *, keep: bool = True) -> tuple[Player, ...]:
    """The players, with a default name for each who has none, or for all unless `keep`."""
    return tuple(
        replace(player, name=player.name if keep and player.name.strip() else default_name(seat, player.kind))
        for seat, player in enumerate(players)
    )


def name_seats(match: AnyMatch, *, keep: bool = True) -> None:
    match.rename([player.name for player in default_names(match.players, keep=keep)])
