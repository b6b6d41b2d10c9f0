"""The ids of people, guests and robots. A seat with no profile gets an id from its name."""

import os
import re
import unicodedata
import zlib
from typing import NamedTuple

from game.core.robots import Robot, robot_of
from game.core.rules import Player
from game.match.record import MAX_NAME

_DEFAULT_NAME = re.compile(r"(?:player|joueur|spieler) ([1-9])")
_STORED_DEFAULT = re.compile(
    r"(?P<guest>Guest|Invité|Gast|Invitado|Ospite)(?: (?P<which>[2-9]))?"
    r"|(?:Player|Joueur|Spieler) (?P<number>[1-9][0-9]{0,3})"
)
_NUMBERED = re.compile(r"(?:guest|player)-([1-9])")


def guest_id(number: int = 1) -> str:
    """Return the `profile` of a guest's seat. Without one, the seat would be identified by its name."""
    return f"guest-{number}"


def is_guest(person: str) -> bool:
    return person.startswith("guest-")


def number_in(person: str) -> int:
    """Return the number in an id such as "guest-2" or "player-2", or 0 for any other id."""
    found = _NUMBERED.fullmatch(person)
    return int(found[1]) if found else 0


def fresh_id() -> str:
    return f"p-{os.urandom(5).hex()}"


def predates_profiles(person: str) -> bool:
    """Return whether an id comes from a name."""
    return person.startswith(("name-", "player-"))


def id_for_name(name: str, seat: int = 0) -> str:
    """Return the id for a name, ignoring case, outer spaces and the language of a default name.

    Stored results depend on these ids, so they must never change.
    """
    key = unicodedata.normalize("NFC", name.strip().casefold()) or f"player {seat + 1}"
    if default := _DEFAULT_NAME.fullmatch(key):
        return f"player-{default[1]}"
    data = key.encode("utf-8", "replace")
    return f"name-{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"


class DefaultName(NamedTuple):
    guest: bool
    number: int


def read_default_name(name: str) -> DefaultName | None:
    """Return what a name such as "Invité 2" or "Player 3" stands for, or None if somebody chose it."""
    found = _STORED_DEFAULT.fullmatch(name)
    return DefaultName(bool(found["guest"]), int(found["which"] or found["number"] or 1)) if found else None


def with_namesake_number(name: str, namesake: int) -> str:
    """Return the name by which somebody is told from others of that name: "Sam", "Sam (2)" and so on."""
    number = f" ({namesake})"
    return name[: MAX_NAME - len(number)] + number if namesake > 1 else name


def robot_id(robot: Robot) -> str:
    return f"robot:{robot.id}"


def who(player: Player, seat: int = 0) -> str:
    """Return the id of the person, guest or robot in a seat."""
    robot = robot_of(player)
    return robot_id(robot) if robot else player.profile or id_for_name(player.name, seat)
