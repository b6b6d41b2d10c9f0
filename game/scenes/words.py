"""The default names of people and robots."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.robots import robot_of
from game.core.rules import Player
from game.match.match import AnyMatch
from game.storage.people.identity import is_guest, number_in
from game.ui.i18n import _

if TYPE_CHECKING:  # the launch does not need them
    from game.storage.people.profiles import Profile


def _numbered(name: str, number: int) -> str:
    return f"{name} {number}" if number > 1 else name


def _unnamed(person: str, number: int) -> str:
    return _numbered(_("Guest"), number) if is_guest(person) else _("Player {number}").format(number=number)


def profile_name(profile: "Profile") -> str:
    return profile.name or _unnamed(profile.id, profile.number)


def default_name(players: Sequence[Player], seat: int) -> str:
    """Return the name of a seat that has none. The second of two equal robots is "Momo 2"."""
    player = players[seat]
    if robot := robot_of(player):
        return _numbered(robot.name, list(map(robot_of, players[: seat + 1])).count(robot))
    return _unnamed(player.profile, number_in(player.profile) or seat + 1)


def default_names(players: Sequence[Player], *, keep: bool = True) -> tuple[Player, ...]:
    """Return the players with a default name for each who has none, or for all unless `keep`."""
    return tuple(
        player._replace(name=player.name if keep and player.name.strip() else default_name(players, seat))
        for seat, player in enumerate(players)
    )


def name_seats(match: AnyMatch, *, keep: bool = True) -> None:
    match.rename([player.name for player in default_names(match.players, keep=keep)])
