"""Reads files that people may have edited: decodes them, enforces the limits and checks JSON fields.

Every function here reports bad input by raising `Malformed`.
"""

import codecs
import errno
import json
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from charset_normalizer import CharsetMatch, from_bytes

from game.core.cards import Hands
from game.core.errors import N_, Malformed, quoted

MAX_BYTES = 4_000_000
MAX_DEPTH = 32
MAX_CARDS = 2_500
MAX_MOVES = 20_000
MAX_EXACT_FLOAT = 2**53  # from here on, a float cannot hold every whole number
RETRY_PAUSES = (0.01, 0.05, 0.2)  # seconds, while a virus scanner or another program holds a file

T = TypeVar("T")
Json = dict[str, Any]

# In order of preference. Latin-1 accepts any bytes, such as a comment in an encoding that is not listed.
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
    "latin_1",
]
_KIND_MESSAGES: dict[type, str] = {
    dict: N_('"{key}" must be an object'),
    list: N_('"{key}" must be a list'),
    str: N_('"{key}" must be text'),
    int: N_('"{key}" must be a whole number'),
    bool: N_('"{key}" must be true or false'),
}


class Unreadable(Malformed):
    """The file could not be opened or read, so nothing is known about its content."""


class Missing(Unreadable):
    """There is no such file."""


class Newer(Malformed):
    """The file is of a format that only a later version can read."""


def system_cause(error: OSError) -> Malformed:
    """Return why a file could not be read or written. The common causes can be translated."""
    known = {
        errno.ENOENT: N_("there is no such file or folder"),
        errno.EACCES: N_("permission is denied"),
        errno.EPERM: N_("permission is denied"),
        errno.EROFS: N_("the disk is read-only"),
        errno.ENOSPC: N_("the disk is full"),
        errno.EISDIR: N_("it is a folder"),
        errno.ENOTDIR: N_("a file is in the way of the folder"),
        errno.EEXIST: N_("a file is in the way of the folder"),
    }
    return Malformed(known.get(error.errno or 0, "{cause}"), cause=error.strerror or str(error))


def _plausibility(reading: CharsetMatch) -> tuple[float, int]:
    """Rank the readings of a file by their share of ASCII, which is most of any deck or JSON file.

    The library's own ranking is made for prose. It takes some short ASCII decks for UTF-16.
    """
    text = str(reading)
    ascii_letters = len(re.sub("[^ -~]+", "", text)) - text.count("\0")
    return ascii_letters / max(1, len(text)), -_ENCODINGS.index(reading.encoding)


def decode(data: bytes) -> str:
    """Return the text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, without any byte-order mark."""
    data = data.removeprefix(codecs.BOM_UTF8)  # some tools put it before Windows-1252 too
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    return str(max(readings, key=_plausibility)).lstrip("\ufeff")


def read_text(path: Path) -> str:
    """Return a file's text. Raises `Missing`, `Unreadable`, or `Malformed` if the file is too large."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        kind = Missing if error.errno in (errno.ENOENT, errno.ENOTDIR) else Unreadable
        raise kind("{cause}", cause=system_cause(error)) from None
    except ValueError:  # a NUL in the name
        raise Missing(N_("there is no such file or folder")) from None
    if len(data) > MAX_BYTES:
        raise Malformed(N_("the file is larger than {limit} MB"), limit=MAX_BYTES // 1_000_000)
    return decode(data).rstrip("\x1a")  # the end-of-file mark of old Windows tools


def _refuse_constant(name: str) -> NoReturn:
    raise Malformed(N_("{value} is not a usable number"), value=name)


def _too_deep(value: object) -> bool:
    """Return whether lists and objects are nested more than `MAX_DEPTH` levels deep."""
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, dict | list)
        ]
    return bool(level)


def parse_object(text: str) -> Json:
    """Return the JSON object that `text` holds."""
    if not text.strip():
        raise Malformed(N_("the file is empty"))
    too_deep = Malformed(N_("the file is nested more than {limit} levels deep"), limit=MAX_DEPTH)
    try:
        value = json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise Malformed(
            N_("the JSON is broken or cut short at line {line}, column {column}"),
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecursionError:
        raise too_deep from None
    except Malformed:
        raise
    except ValueError:
        raise Malformed(N_("a number has too many digits")) from None
    if _too_deep(value):
        raise too_deep
    if not isinstance(value, dict):
        raise Malformed(N_("the file must hold a JSON object"))
    return value


def read_object(path: Path) -> Json:
    return parse_object(read_text(path))


def check_format(raw: Json, newest: int) -> None:
    """Check that "format" is from 1 to `newest`. Raises `Newer` if it is higher."""
    version = field(raw, "format", int)
    if version > newest:
        raise Newer(
            N_("the file comes from a newer version of the game (format {value})"), value=quoted(version)
        )
    whole_number(raw, "format", 1, newest)


def checked(value: Any, key: str, kind: type[T]) -> T:
    """Return `value`, which must be of exactly that type. `key` names it in the error."""
    if kind is int and type(value) is float and abs(value) < MAX_EXACT_FLOAT and value.is_integer():
        value = int(value)  # some tools write 3 as 3.0
    if type(value) is not kind:
        raise Malformed(_KIND_MESSAGES[kind], key=key)
    return value


def field(raw: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """Return `raw[key]`, which must be of that type. It is required unless there is a default."""
    if key in raw:
        return checked(raw[key], key, kind)
    if default is None:
        raise Malformed(N_('"{key}" is missing'), key=key)
    return default


def whole_number(raw: Json, key: str, low: int, high: int, default: int | None = None) -> int:
    """Return `raw[key]`, which must be a whole number from `low` to `high` inclusive."""
    value = field(raw, key, int, default)
    if not low <= value <= high:
        raise Malformed(N_('"{key}" must be from {low} to {high}'), key=key, low=low, high=high)
    return value


def one_of(value: str, key: str, allowed: tuple[str, ...]) -> str:
    """Return `value`, which must be among `allowed`. `key` names it in the error."""
    if value not in allowed:
        raise Malformed(
            N_('"{key}" is {value}, and must be one of: {allowed}'),
            key=key,
            value=quoted(value),
            allowed=", ".join(allowed),
        )
    return value


def items(values: Any, key: str, kind: type[T]) -> list[T]:
    """Return `values`, which must be a list of that type. `key` names it in the error."""
    return [checked(value, f"{key}[{i}]", kind) for i, value in enumerate(checked(values, key, list))]


def clean_text(text: str) -> str:
    """Replace the lone surrogates, which JSON lets through and UTF-8 cannot store."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def clean_path(text: str) -> str:
    """Replace what no path can hold. Surrogates that stand for the bytes of a non-UTF-8 name stay."""
    return re.sub("[\0\ud800-\udc7f\udd00-\udfff]", "\ufffd", text)


def check_seats(seats: int, allowed: range) -> None:
    if seats not in allowed:
        raise Malformed(
            N_("this game is for {low} to {high} players, not {count}"),
            low=allowed[0],
            high=allowed[-1],
            count=seats,
        )


def check_card_count(count: int) -> None:
    if count > MAX_CARDS:
        raise Malformed(N_("there are more than {limit} cards"), limit=MAX_CARDS)


def read_cards(raw: Json, seats: int, read_card: Callable[[str], T]) -> tuple[Hands[T], tuple[T, ...]]:
    """Return the hands and the pile of a deal in a record."""
    hands = [items(hand, f"hands[{i}]", str) for i, hand in enumerate(field(raw, "hands", list))]
    pile = items(raw.get("pile", []), "pile", str)
    if len(hands) != seats:
        raise Malformed(N_("there must be one hand for each player"))
    if not all(hands):
        raise Malformed(N_("a hand is empty"))
    check_card_count(len(pile) + sum(map(len, hands)))
    return tuple(tuple(map(read_card, hand)) for hand in hands), tuple(map(read_card, pile))


def write_cards(hands: Hands[Any], pile: tuple[Any, ...]) -> Json:
    """Return the keys of a deal that `read_cards` reads."""
    return {"hands": [[str(card) for card in hand] for hand in hands], "pile": [str(card) for card in pile]}
