"""The record: one JSON format for saves, replays, lessons and puzzles. Loading replays the moves."""

import re
from pathlib import Path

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
    whole_number,
)
from game.core.rules import KINDS, MAX_SEED, Move, Player, Setup
from game.core.writing import encode
from game.match.match import AnyMatch, Match, Notes
from game.match.registry import GAMES, rules_for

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


def id_in(raw: Json, key: str) -> str:
    """Return the id under `key`, or "" if it is invalid. An id does not affect the rules."""
    value = raw.get(key)
    return value if isinstance(value, str) and _ID.fullmatch(value) else ""


def read_player(raw: Json) -> Player:
    name = clean_text(field(raw, "name", str))
    if len(name) > MAX_NAME:
        raise Malformed(N_("a name is longer than {limit} letters"), limit=MAX_NAME)
    kind = one_of(field(raw, "kind", str), "kind", KINDS)
    handicap = whole_number(raw, "handicap", 0, MAX_HANDICAP, 0)
    helped = field(raw, "helped", bool, False)
    return Player(name, kind, handicap, helped, id_in(raw, "profile"), id_in(raw, "robot"))


def write_player(player: Player) -> Json:
    extras = {key: getattr(player, key) for key in ("handicap", "helped", "profile", "robot")}
    return {
        "name": player.name,
        "kind": player.kind,
        **{key: value for key, value in extras.items() if value},
    }


def _read_deals(raw: Json, match: AnyMatch) -> list[tuple[object, list[Move]]]:
    deals = items(field(raw, "deals", list), "deals", dict)
    if not deals:
        raise Malformed(N_("the record has no deal"))
    if len(deals) > match.deals:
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


def _read_notes(raw: Json) -> Notes:
    """Read what the window adds to a record. It does not affect the rules, so bad values are ignored."""
    curtain = raw.get("curtain")
    return Notes(
        id=id_in(raw, "id"),
        assisted=raw.get("assisted") is True,
        chosen_deal=raw.get("chosen_deal") is True,
        curtain=curtain if isinstance(curtain, bool) else None,
    )


def read_heading(raw: Json) -> tuple[str, tuple[Player, ...]]:
    """Return a record's game and players."""
    check_format(raw, FORMAT)
    game = one_of(field(raw, "game", str), "game", tuple(GAMES))
    return game, tuple(map(read_player, items(field(raw, "players", list), "players", dict)))


def from_json(raw: Json) -> AnyMatch:
    """Replay a record. Raises `Malformed`, or its subclass `IllegalRecord`."""
    game, players = read_heading(raw)
    rules = rules_for(game)
    seed = whole_number(raw, "seed", -MAX_SEED, MAX_SEED, 0)
    options = rules.read_options(field(raw, "options", dict, {}), len(players))
    noted = {
        c.key: clean_path(raw[c.key]) for c in rules.choices if c.noted and isinstance(raw.get(c.key), str)
    }
    match: AnyMatch = Match(Setup(game, players, seed, noted), options, _read_notes(raw))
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


def to_json(match: AnyMatch) -> Json:
    """Return the record of a match, up to its cursor."""
    deals: list[Json] = []
    for step in match.steps[: match.cursor + 1]:
        if step.move is None:
            deals.append({**match.rules.write_deal(step.cards), "moves": []})
        else:
            deals[-1]["moves"].append(str(step.move))
    notes: Json = match.notes._asdict()
    notes |= {choice.key: match.choices.get(choice.key) for choice in match.rules.choices if choice.noted}
    if match.over:
        moves = [
            [step.move for step in match.steps if step.seat == seat] for seat in range(len(match.players))
        ]
        state = match.state
        extras = match.rules.result(moves)
        notes["result"] = {"winners": list(state.winners), "totals": list(state.totals), **extras}
    return {
        "format": FORMAT,
        "game": match.game,
        "players": [write_player(player) for player in match.players],
        "options": dict(match.options),
        "seed": match.seed,
        **{key: value for key, value in notes.items() if value},
        **({"curtain": False} if match.notes.curtain is False else {}),
        "deals": deals,
    }


def to_bytes(match: AnyMatch) -> bytes:
    return encode(to_json(match))


def load(path: Path) -> AnyMatch:
    return from_json(read_object(path))
