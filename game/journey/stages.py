"""The stages, in order, as build/choose_stages.py has written them."""

import contextlib
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.core.assets import ASSETS
from game.core.errors import Malformed
from game.core.reading import Json, read_object
from game.core.rng import Rng
from game.core.robots import ROBOTS, Robot
from game.core.rules import Player
from game.match import record
from game.match.match import AnyMatch

FILE = ASSETS / "journey" / "stages.json"
TABLES = ("meadow", "sea", "forest", "snow", "castle", "moon")  # by place: its landscape and its tune


class Kind(StrEnum):
    LESSON = "lesson"
    PUZZLE = "puzzle"
    GAME = "game"  # against the host


class Stage(NamedTuple):
    number: int  # from 0, through the whole journey
    id: str  # the key under which its stars are stored
    place: int
    kind: Kind
    record: Json  # it is shared: do not change it. Only a puzzle's has moves, which solve it
    first: int = 0  # the index of the first move that is the player's to find
    difficulty: float = 0  # of a puzzle
    page: str = ""  # of a lesson

    @property
    def host(self) -> Robot:
        return ROBOTS[self.place]

    @property
    def game(self) -> str:
        return str(self.record["game"])

    def to_json(self) -> Json:
        """Return what the `journey` command prints."""
        puzzle_fields = (
            {"from": self.first, "difficulty": self.difficulty} if self.kind is Kind.PUZZLE else {}
        )
        return {
            "id": self.id,
            "host": self.host.id,
            "kind": self.kind,
            **puzzle_fields,
            "record": self.record,
        }


def _stage(number: int, raw: Json) -> Stage:
    if page := raw.get("page", ""):
        script = read_object(ASSETS / "lessons" / f"{page}.json")
        raw = {**raw, "record": {**script, "deals": [{**script["deals"][0], "moves": []}]}}
    return Stage(
        number=number,
        id=raw["id"],
        place=raw["place"],
        kind=Kind(raw["kind"]),
        record=raw["record"],
        first=raw.get("from", 0),
        difficulty=raw.get("difficulty", 0),
        page=page,
    )


@cache
def stages() -> tuple[Stage, ...]:
    return tuple(_stage(number, raw) for number, raw in enumerate(read_object(FILE)["stages"]))


def stages_of(place: int) -> list[Stage]:
    return [stage for stage in stages() if stage.place == place]


def finals() -> list[Stage]:
    """Return the games of the last place. Whoever has won them all has finished the journey."""
    return [stage for stage in stages_of(stages()[-1].place) if stage.kind is Kind.GAME]


def _with_players(raw: Json, stage: Stage, player: Player) -> AnyMatch:
    match = record.from_json(raw)
    match.replace_players([player, stage.host.player])
    return match


def start_match(stage: Stage, player: Player) -> AnyMatch:
    """Return a puzzle or a game at the player's first move. Undo goes no further back."""
    return _with_players(stage.record, stage, player).excerpt(stage.first, stage.first)


def dealt_again(stage: Stage, player: Player, seed: int) -> AnyMatch:
    """Return a stage's game with its cards shuffled by this seed."""
    deal, rng = stage.record["deals"][0], Rng(seed, "journey")
    while True:
        pile = rng.shuffled(card for cards in (*deal["hands"], deal["pile"]) for card in cards)
        hands = [[pile.pop() for _card in hand] for hand in deal["hands"]]
        raw = {**stage.record, "seed": seed, "deals": [{**deal, "hands": hands, "pile": pile}]}
        with contextlib.suppress(Malformed):  # nobody can open with those hands
            return _with_players(raw, stage, player)
