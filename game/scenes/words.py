"""The names that are shown for people and robots."""

import itertools
from collections.abc import Sequence

from game.core.robots import robot_of
from game.core.rules import HUMAN, Player
from game.match.match import AnyMatch
from game.storage.people.identity import (
    DefaultName,
    is_guest,
    number_in,
    read_default_name,
    who,
    with_namesake_number,
)
from game.storage.people.roster import Profile
from game.ui.i18n import _
from game.ui.phrases import listed


def _numbered(name: str, number: int) -> str:
    return f"{name} {number}" if number > 1 else name


def _in_this_language(name: DefaultName) -> str:
    if name.guest:
        return _numbered(_("Guest"), name.number)
    return _("Player {number}").format(number=name.number)


def profile_name(profile: Profile) -> str:
    """Return the name that is shown, which tells a person from any other of the same name."""
    name = profile.name or _in_this_language(DefaultName(is_guest(profile.id), profile.number))
    return with_namesake_number(name, profile.namesake)


def default_name(players: Sequence[Player], seat: int) -> str:
    """Return the name of a seat that has none. The second of two equal robots is "Momo 2"."""
    player = players[seat]
    if robot := robot_of(player):
        return _numbered(robot.name, list(map(robot_of, players[: seat + 1])).count(robot))
    return _in_this_language(DefaultName(is_guest(player.profile), number_in(player.profile) or seat + 1))


def default_names(players: Sequence[Player], *, keep: bool = True) -> tuple[Player, ...]:
    """Return the players with a default name for each who has none, or for all unless `keep`.

    A default name that was stored in another language is translated.
    """

    def name(seat: int, player: Player) -> str:
        if not (keep and player.name.strip()):
            return default_name(players, seat)
        stored = read_default_name(player.name) if player.kind == HUMAN else None
        return _in_this_language(stored) if stored else player.name

    def renamed(seat: int, player: Player) -> Player:
        """A seat that was "Player 1" gets a profile if `who` would not know it by its new name."""
        new = player._replace(name=name(seat, player))
        person = who(player if keep else player._replace(name=""), seat)
        return new._replace(profile=person) if number_in(person) and who(new, seat) != person else new

    return tuple(renamed(seat, player) for seat, player in enumerate(players))


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """Return the players with a number after each name that another has too. People's profiles come first."""
    seats = list(players)
    taken: set[str] = set()
    for seat in sorted(
        range(len(seats)), key=lambda seat: not seats[seat].profile or is_guest(seats[seat].profile)
    ):
        stem = seats[seat].name
        numbered = (with_namesake_number(stem, number) for number in itertools.count(1))
        name = next(name for name in numbered if name.strip().casefold() not in taken)
        taken.add(name.strip().casefold())
        seats[seat] = seats[seat]._replace(name=name)
    return tuple(seats)


def name_seats(match: AnyMatch, *, keep: bool = True) -> None:
    match.rename([player.name for player in default_names(match.players, keep=keep)])


def who_wins(names: Sequence[str]) -> str:
    """Return the headline of a game that these players have won."""
    words = _("{name} wins!") if len(names) == 1 else _("{names} share the win!")
    return words.format(name=listed(names), names=listed(names))
