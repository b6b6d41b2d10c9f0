"""The backup file: a ZIP archive whose names are those of the data folder, with an index."""

import io
import os
import re
import time
import zipfile
import zlib
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from game.core.errors import N_, Malformed, quoted
from game.core.reading import (
    MAX_BYTES,
    Json,
    check_format,
    checked,
    decode,
    field,
    parse_object,
    system_cause,
)
from game.core.writing import encode
from game.match import record
from game.storage import results
from game.storage.json_file import read_content
from game.storage.listing import summarise

FORMAT = 1
SUFFIX = ".zip"
MAX_TOTAL_BYTES = 200_000_000  # of the archive, and of all that it unpacks to
MAX_FILES = 50_000

_INDEX = "dots-and-elevens-backup.json"
_ZIP_DATES = (315_619_200, 4_354_646_400)  # the times that ZIP can store, in seconds: 1980 to 2107
_NAME_LETTERS = 50  # of up to four bytes each: most disks take 255
_NOT_PORTABLE = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]')
_RESERVED_START = re.compile(r"\.|(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


class Kind(Enum):
    """The kinds of file in a backup, each with the pattern of its names."""

    PEOPLE = r"people\.json"
    SHARED_PUZZLES = r"puzzles\.json"
    PROGRESS = r"progress/[0-9a-z-]{1,40}\.json"
    RESULT = r"finished/[0-9a-z-]{1,40}\.json"
    CURRENT = r"current\.json"
    UNFINISHED = r"saves/unfinished/[^/]+\.json"
    SAVE = r"saves/[^/]+\.json"
    DECK = r"decks/[^/]+\.(?i:deck|txt|csv|tsv)"
    DRAFT = r"workshop\.json"


def kind_of(name: str) -> Kind | None:
    return next((kind for kind in Kind if re.fullmatch(kind.value, name)), None)


def portable_name(name: str) -> str:
    """Return a file name that every system accepts, and that names no folder. Most names stay as they are."""
    stem, suffix = os.path.splitext(_NOT_PORTABLE.sub("_", name))
    if len(stem.encode()) > 4 * _NAME_LETTERS:
        stem = stem[:_NAME_LETTERS]
    return f"_{stem}{suffix}" if _RESERVED_START.match(stem) else stem + suffix


class Member(NamedTuple):
    """One file in a backup."""

    name: str
    data: bytes
    modified: float

    @property
    def path(self) -> Path:
        """Its name without any folder, as it may be written to a disk."""
        return Path(portable_name(self.name.rpartition("/")[2]))

    def read(self) -> Json:
        return parse_object(decode(self.data))

    def check(self) -> None:
        """Raise `Malformed` unless the file can be used as what its name says."""
        kind = kind_of(self.name)
        if len(self.data) > MAX_BYTES:
            raise Malformed(N_("the file is larger than {limit} MB"), limit=MAX_BYTES // 1_000_000)
        if kind is Kind.RESULT:
            raw = self.read()
            results.finished(self.path, raw)
            if raw.get("id") != self.name.removeprefix("finished/").removesuffix(".json"):
                raise Malformed(N_('"{key}" is missing'), key="id")
        elif kind in (Kind.CURRENT, Kind.UNFINISHED):
            record.from_json(self.read())
        elif kind is Kind.SAVE:
            summarise(self.path, self.read())
        elif kind is not Kind.DECK:
            read_content(self.read())


class Backup(NamedTuple):
    members: list[Member]
    deck_paths: dict[str, str]  # a deck's name in the backup, by the path under which the games know it

    def of_kind(self, kind: Kind) -> list[Member]:
        return [member for member in self.members if re.fullmatch(kind.value, member.name)]


def _check_size(files: int, size: int) -> None:
    if files > MAX_FILES:
        raise Malformed(N_("a backup holds at most {limit} files"), limit=MAX_FILES)
    if size > MAX_TOTAL_BYTES:
        raise Malformed(N_("a backup holds at most {limit} MB"), limit=MAX_TOTAL_BYTES // 1_000_000)


def to_bytes(backup: Backup) -> bytes:
    """Return the content of the backup file. Raises `Malformed` if it would be past the limits."""
    index = {"format": FORMAT, "files": len(backup.members), "decks": backup.deck_paths}
    members = [Member(_INDEX, encode(index), time.time()), *backup.members]
    _check_size(len(members), sum(len(member.data) for member in members))
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data, modified in members:
            date = time.localtime(min(max(modified, _ZIP_DATES[0]), _ZIP_DATES[1]))[:6]
            archive.writestr(zipfile.ZipInfo(name, date), data, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Member:
    name = entry.filename
    if name.startswith("/") or ".." in name.split("/") or "\\" in name or ":" in name:
        raise Malformed(N_("the name {name} leads out of the data folder"), name=quoted(name, 80))
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without limit
        raise zipfile.BadZipFile
    with archive.open(entry) as file:
        return Member(name, file.read(MAX_BYTES + 1), time.mktime((*entry.date_time, 0, 0, -1)))


def _read_members(path: Path) -> dict[str, Member]:
    try:
        with path.open("rb") as file:
            _check_size(0, os.fstat(file.fileno()).st_size)
            with zipfile.ZipFile(file) as archive:
                entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
                _check_size(len(entries), sum(entry.file_size for entry in entries))
                return {entry.filename: _unpack(archive, entry) for entry in entries}
    except Malformed:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise Malformed(N_("the file is damaged, cut short, or not a backup of this game")) from None
    except OSError as error:
        raise system_cause(error) from None


def load(path: Path) -> Backup:
    """Read and check a whole backup file. Raises `Malformed`. Files of an unknown kind are left out."""
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):  # a pipe or a device
        raise Malformed(N_("the file is not a backup of this game"))
    members = _read_members(path)
    if _INDEX not in members:
        raise Malformed(N_("the file is not a backup of this game"))
    index = members.pop(_INDEX).read()
    check_format(index, FORMAT)
    if len(members) < field(index, "files", int):
        raise Malformed(N_("the file is damaged, cut short, or not a backup of this game"))
    known = [member for member in members.values() if kind_of(member.name)]
    for member in known:
        try:
            member.check()
        except Malformed as cause:
            raise Malformed("{name}: {cause}", name=quoted(member.name, 80), cause=cause) from None
    decks = field(index, "decks", dict, {})
    return Backup(known, {old: checked(name, "decks", str) for old, name in decks.items()})
