"""The record: one JSON format for saves, replays, lessons and puzzles. Loading replays the moves."""

import re
from pathlib import Path
from typing import Any

from game.core.cancelling import checkpoint
from game.core.errors import N_, IllegalMove, Malformed
from game.core.reading import (
    MAX_MOVES,
    Json,
    check_format,
    clean_path,
    clean_text,
    field,
    items,
    one_of,
    read_object,
    whole,
)
from game.core.rules import KINDS, MAX_SEED, Player, Setup
from game.core.writing import encode
from game.match.games import GAMES
from game.match.match import Match

FORMAT = 1
MAX_NAME = 200
MAX_HANDICAP = 19

_ID = re.compile(r"[0-9a-z-]{1,40}")


class IllegalRecord(Malformed):
    """A well-formed record with a move that the rules refuse. Both numbers count from 0."""

    def __init__(self, deal: int, move: int, reason: str) -> None:
        super().__init__(
            N_("move {move} of deal {deal} breaks the rules ({reason})"),
            deal=deal + 1,
            move=move + 1,
            reason=reason,
        )
        self.report = {"error": {"deal": deal, "move": move, "reason": reason}}


def read_player(raw: Json) -> Player:
    name = clean_text(field(raw, "name", str))
    if len(name) > MAX_NAME:
        raise Malformed(N_("a name is longer than {limit} letters"), limit=MAX_NAME)
    kind = one_of(field(raw, "kind", str), "kind", KINDS)
    return Player(name, kind, whole(raw, "handicap", 0, MAX_HANDICAP, 0), field(raw, "helped", bool, False))


def write_player(player: Player) -> Json:
    extras = {"handicap": player.handicap, "helped": player.helped}
    return {
        "name": player.name,
        "kind": player.kind,
        **{key: value for key, value in extras.items() if value},
    }


def _read_deals(raw: Json, match: Match) -> list[tuple[Any, list[Any]]]:
    deals = items(field(raw, "deals", list), "deals", dict)
    if not deals:
        raise Malformed(N_("the record has no deal"))
    if len(deals) > match.options.get("deals", 1):
        raise Malformed(N_("the record has more deals than its game"))
    read, count = [], 0
    for number, deal in enumerate(deals, 1):
        try:
            texts = items(deal.get("moves", []), "moves", str)
            if (count := count + len(texts)) > MAX_MOVES:
                raise Malformed(N_("there are more than {limit} moves"), limit=MAX_MOVES)
            cards = match.rules.read_deal(deal, len(match.players), match.options)
            read.append((cards, [match.rules.read_move(text) for text in texts]))
        except Malformed as cause:
            raise Malformed(N_("deal {deal}: {cause}"), deal=number, cause=cause) from None
    return read


def _read_notes(raw: Json, match: Match) -> None:
    """Read what the window adds to a record. None of it bears on the rules, so a bad value is passed over."""
    if isinstance(raw.get("id"), str) and _ID.fullmatch(raw["id"]):
        match.id = raw["id"]
    match.assisted = raw.get("assisted") is True
    match.chosen_deal = raw.get("chosen_deal") is True
    if isinstance(raw.get("deck"), str):
        match.setup = Setup(match.game, match.players, match.seed, clean_path(raw["deck"]))


def read_heading(raw: Json) -> tuple[str, tuple[Player, ...]]:
    """A record's game and players."""
    check_format(raw, FORMAT)
    game = one_of(field(raw, "game", str), "game", GAMES)
    return game, tuple(map(read_player, items(field(raw, "players", list), "players", dict)))


def from_json(raw: Json) -> Match:
    """Replay a record. Raises `Malformed`, or its subclass `IllegalRecord`."""
    game, players = read_heading(raw)
    match = Match(game, players, {}, whole(raw, "seed", -MAX_SEED, MAX_SEED, 0))
    match.options = match.rules.read_options(field(raw, "options", dict, {}), len(players))
    _read_notes(raw, match)
    for number, (cards, moves) in enumerate(_read_deals(raw, match)):
        if number and not match.between_deals:
            raise Malformed(N_("deal {deal} starts before the last one has ended"), deal=number + 1)
        match.begin_deal(cards)
        for index, move in enumerate(moves):
            checkpoint()
            try:
                match.play(move)
            except IllegalMove as error:
                raise IllegalRecord(number, index, error.reason) from None
    return match


def to_json(match: Match) -> Json:
    """The record of a match, up to its cursor."""
    deals: list[Json] = []
    for step in match.steps[: match.cursor + 1]:
        if step.move is None:
            deals.append({**match.rules.write_deal(step.cards), "moves": []})
        else:
            deals[-1]["moves"].append(str(step.move))
    notes: Json = {"id": match.id, "assisted": match.assisted, "chosen_deal": match.chosen_deal}
    if match.setup and match.game == "dots":
        notes["deck"] = match.setup.deck
    if match.over:
        notes["result"] = {"winners": list(match.state.winners), "totals": list(match.state.totals)}
        if match.game == "dots":
            takers = [step.seat for step in match.steps if step.move and step.move.kind in ("lay", "draw")]
            notes["result"]["turns"] = [takers.count(seat) for seat in range(len(match.players))]
    return {
        "format": FORMAT,
        "game": match.game,
        "players": [write_player(player) for player in match.players],
        "options": dict(match.options),
        "seed": match.seed,
        **{key: value for key, value in notes.items() if value},
        "deals": deals,
    }


def to_bytes(match: Match) -> bytes:
    return encode(to_json(match))


def load(path: Path) -> Match:
    return from_json(read_object(path))
