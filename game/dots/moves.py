"""The moves of Dots, and their text in a record."""

import re
from typing import NamedTuple

from game.core.errors import N_, Malformed, quoted
from game.core.rules import MoveKind
from game.dots.faces import Pose

MAX_COORDINATE = 100_000

_INDEX = re.compile(r"[0-9]{1,18}")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


class Move(NamedTuple):
    kind: MoveKind  # keep, turn, lay, draw or give
    card: int = 0  # an index in the hand
    pose: Pose = Pose()

    def __str__(self) -> str:
        if self.kind == MoveKind.LAY:
            return f"lay {self.card} " + " ".join(map(_number_text, self.pose))
        return f"give {self.card}" if self.kind == MoveKind.GIVE else f"{self.kind}"


KEEP, TURN, DRAW = Move(MoveKind.KEEP), Move(MoveKind.TURN), Move(MoveKind.DRAW)


def _number_text(value: float) -> str:
    # A pose that came with more than three decimals keeps them: rounding could change its verdict.
    return repr(float(value)).removesuffix(".0")


def _number(word: str) -> float:
    if not _NUMBER.fullmatch(word):
        raise Malformed(N_("{value} is not a usable number"), value=quoted(word))
    if abs(float(word)) > MAX_COORDINATE:
        raise Malformed(
            N_("{value} is beyond the limit of {limit}"), value=quoted(word), limit=MAX_COORDINATE
        )
    return float(word)


def parse_move(text: str) -> Move:
    match text.split():
        case ["keep" | "turn" | "draw" as kind]:
            return Move(MoveKind(kind))
        case ["give", index] if _INDEX.fullmatch(index):
            return Move(MoveKind.GIVE, int(index))
        case ["lay", index, x, y, angle] if _INDEX.fullmatch(index):
            return Move(MoveKind.LAY, int(index), Pose(_number(x), _number(y), _number(angle)))
    raise Malformed(N_("{move} is no move of this game"), move=quoted(text))
