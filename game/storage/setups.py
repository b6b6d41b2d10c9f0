"""Set-ups: the one remembered for each game, and the one for a rematch."""

import os

from game.core.reading import Json, check_seats, clean_path, field, items, whole_number
from game.core.rules import MAX_SEED, Choice, Player, Setup
from game.match.match import CURTAIN, AnyMatch
from game.match.record import read_player, write_player
from game.match.registry import rules_for
from game.storage.json_file import Change, JsonFile


def fresh_seed() -> int:
    """Return a random deal number that is short enough to pass on to a friend."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


def _read_choice(raw: Json, choice: Choice) -> object:
    key, default = choice.key, choice.default
    if isinstance(default, bool):
        return field(raw, key, bool, default if choice.unstated is None else choice.unstated)
    if isinstance(default, int):
        return whole_number(raw, key, choice.allowed[0], choice.allowed[-1], default)
    return clean_path(field(raw, key, str, default))


def remembered(settings: JsonFile, game: str, first: tuple[Player, ...] = ()) -> tuple[Setup, int | None]:
    """Return a game's last set-up, and its typed deal number if that has not been played yet.

    If no set-up is stored, the players are `first`. An empty name stands for the default name.
    """
    rules = rules_for(game)

    def read(outer: Json, key: str) -> tuple[Setup, int | None]:
        raw = field(outer, key, dict)
        players = tuple(map(read_player, items(field(raw, "players", list), "players", dict)))
        check_seats(len(players), rules.seats)
        number = None if raw.get("deal_number") is None else whole_number(raw, "deal_number", 0, MAX_SEED)
        return Setup(game, players, 0, {c.key: _read_choice(raw, c) for c in rules.choices}), number

    first_time: tuple[Setup, int | None] = Setup(game, first, 0, rules.with_defaults({})), None
    return settings.get(game, read, first_time)


def remember(settings: JsonFile, setup: Setup, deal_number: int | None) -> None:
    """Store a set-up for `remembered`."""
    players = list(map(write_player, setup.players))
    settings.change(Change(setup.game, {"players": players, **setup.choices, "deal_number": deal_number}))


def rematch(match: AnyMatch) -> Setup:
    """Return a set-up with the same players, choices and curtains, and a new seed."""
    choices = {**match.choices, **match.rules.chosen(match.steps[0].state), CURTAIN: match.notes.curtain}
    return Setup(match.game, match.players, fresh_seed(), choices)
