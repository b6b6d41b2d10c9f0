"""Who sits in a seat. A seat from before profiles has a name alone, which always gives the same id."""

import os
import re
import unicodedata
import zlib

from game.core.robots import Robot, robot_of
from game.core.rules import Player

_DEFAULT_NAME = re.compile(r"(?:player|joueur|spieler) ([1-9])")
_NUMBERED = re.compile(r"(?:guest|player)-([1-9])")


def guest_id(number: int = 1) -> str:
    """What a guest's seat has in place of a profile, so that it is not taken for a seat from before them."""
    return f"guest-{number}"


def is_guest(person: str) -> bool:
    return person.startswith("guest-")


def number_in(person: str) -> int:
    """Of "Guest 2" or "Player 2". It is 0 for any other id."""
    found = _NUMBERED.fullmatch(person)
    return int(found[1]) if found else 0


def fresh_id() -> str:
    return f"p-{os.urandom(5).hex()}"


def predates_profiles(person: str) -> bool:
    """Whether an id comes from a name."""
    return person.startswith(("name-", "player-"))


def id_for_name(name: str, seat: int = 0) -> str:
    """Case and outer spaces do not count, and a default name is one in every language."""
    key = unicodedata.normalize("NFC", name.strip().casefold()) or f"player {seat + 1}"
    if default := _DEFAULT_NAME.fullmatch(key):
        return f"player-{default[1]}"
    return f"name-{zlib.crc32(data := key.encode('utf-8', 'replace')):08x}{zlib.crc32(data[::-1]):08x}"


def robot_id(robot: Robot) -> str:
    return f"robot:{robot.id}"


def who(player: Player, seat: int = 0) -> str:
    """The id of a person, a guest or a robot."""
    robot = robot_of(player)
    return robot_id(robot) if robot else player.profile or id_for_name(player.name, seat)
