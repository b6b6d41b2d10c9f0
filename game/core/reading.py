"""The one way in for files that people may have edited: decoding, limits and checked JSON fields."""

import codecs
import errno
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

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

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_KIND_MESSAGES: dict[type, str] = {
    dict: N_('"{key}" must be an object'),
    list: N_('"{key}" must be a list'),
    str: N_('"{key}" must be text'),
    int: N_('"{key}" must be a whole number'),
    bool: N_('"{key}" must be true or false'),
}


class Unreadable(Malformed):
    """The system would not hand the file over, so nothing is known about its content."""


class Missing(Unreadable):
    """There is no such file."""


class Newer(Malformed):
    """The file is of a format that only a later version can read."""


def system_cause(error: OSError) -> Malformed:
    """Why a file could not be read or written, in words that can be translated where it is common."""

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


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding, "replace").lstrip("\ufeff")
    if b"\0" in data:
        # Our files are mostly ASCII, whatever they begin with: the right encoding finds the most of it.
        ascii_bytes = {
            encoding: width
            * len(data.decode(encoding, "ignore").encode("ascii", "ignore").replace(b"\0", b""))
            for encoding, width in (("utf-16-le", 2), ("utf-16-be", 2), ("utf-32-le", 4), ("utf-32-be", 4))
        }
        wide = max(ascii_bytes, key=ascii_bytes.__getitem__)
        if b"\0" in data[:2] or ascii_bytes[wide] >= 20:  # less is a stray NUL in narrow text
            return data.decode(wide, "replace")
    try:
        return data.decode("utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def read_text(path: Path) -> str:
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
    """The JSON object that `text` holds."""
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
    version = field(raw, "format", int)
    if version > newest:
        raise Newer(
            N_("the file comes from a newer version of the game (format {value})"), value=quoted(version)
        )
    whole(raw, "format", 1, newest)


def checked(value: Any, key: str, kind: type[T]) -> T:
    if kind is int and type(value) is float and abs(value) < MAX_EXACT_FLOAT and value.is_integer():
        value = int(value)  # some tools write 3 as 3.0
    if type(value) is not kind:
        raise Malformed(_KIND_MESSAGES[kind], key=key)
    return value


def field(raw: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """`raw[key]`, which must be of that kind. It is required unless there is a default."""
    if key in raw:
        return checked(raw[key], key, kind)
    if default is None:
        raise Malformed(N_('"{key}" is missing'), key=key)
    return default


def whole(raw: Json, key: str, low: int, high: int, default: int | None = None) -> int:
    value = field(raw, key, int, default)
    if not low <= value <= high:
        raise Malformed(N_('"{key}" must be from {low} to {high}'), key=key, low=low, high=high)
    return value


def one_of(value: str, key: str, allowed: tuple[str, ...]) -> str:
    if value not in allowed:
        raise Malformed(
            N_('"{key}" is {value}, and must be one of: {allowed}'),
            key=key,
            value=quoted(value),
            allowed=", ".join(allowed),
        )
    return value


def items(values: Any, key: str, kind: type[T]) -> list[T]:
    """A list whose members are all of that kind."""
    return [checked(value, f"{key}[{i}]", kind) for i, value in enumerate(checked(values, key, list))]


def clean_text(text: str) -> str:
    """`text` without the lone surrogates that JSON lets through and that no file can store."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def clean_path(text: str) -> str:
    """As `clean_text`, but for the surrogates that stand for the bytes of a name that is not UTF-8."""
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
    """The hands and the pile of a deal in a record."""
    hands = [items(hand, f"hands[{i}]", str) for i, hand in enumerate(field(raw, "hands", list))]
    pile = items(raw.get("pile", []), "pile", str)
    if len(hands) != seats:
        raise Malformed(N_("there must be one hand for each player"))
    if not all(hands):
        raise Malformed(N_("a hand is empty"))
    check_card_count(len(pile) + sum(map(len, hands)))
    return tuple(tuple(map(read_card, hand)) for hand in hands), tuple(map(read_card, pile))


def write_cards(hands: Hands[Any], pile: tuple[Any, ...]) -> Json:
    return {"hands": [[str(card) for card in hand] for hand in hands], "pile": [str(card) for card in pile]}
