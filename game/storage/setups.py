"""Set-ups: the one remembered for each game, and the one for a rematch."""

import os
from dataclasses import replace

from game.core.reading import Json, check_seats, clean_path, field, items, whole
from game.core.rules import MAX_SEED, Player, Setup
from game.elevens.rules import MAX_DEALS
from game.match.games import rules_for
from game.match.match import Match
from game.match.record import read_player, write_player
from game.storage.json_file import Change, JsonFile

_SWITCHES = ("expert", "must_lay", "play_on", "blue_for_two")


def fresh_seed() -> int:
    """A deal number that is short enough to pass on to a friend."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


def remembered(settings: JsonFile, game: str) -> tuple[Setup, int | None]:
    """A game's last set-up, and a deal number yet to be played. An empty name stands for the default."""

    def read(outer: Json, key: str) -> tuple[Setup, int | None]:
        raw = field(outer, key, dict)
        players = tuple(map(read_player, items(field(raw, "players", list), "players", dict)))
        check_seats(len(players), rules_for(game).seats)
        deck, deals = clean_path(field(raw, "deck", str, "family")), whole(raw, "deals", 1, MAX_DEALS, 3)
        number = None if raw.get("deal_number") is None else whole(raw, "deal_number", 0, MAX_SEED)
        return Setup(
            game, players, 0, deck, deals=deals, **{k: field(raw, k, bool, False) for k in _SWITCHES}
        ), number

    first_time: tuple[Setup, int | None] = (Setup(game, (Player(""), Player("", "easy"))), None)
    return settings.get(game, read, first_time)


def remember(settings: JsonFile, setup: Setup, deal_number: int | None) -> None:
    choices = {key: getattr(setup, key) for key in ("deck", "deals", *_SWITCHES)}
    players = list(map(write_player, setup.players))
    settings.change(Change(setup.game, {"players": players, **choices, "deal_number": deal_number}))


def rematch(match: Match) -> Setup:
    """The same people and choices, with new cards."""
    known = match.setup or Setup(match.game, match.players)
    return replace(
        known, players=match.players, seed=fresh_seed(), **match.rules.choices(match.steps[0].state)
    )
