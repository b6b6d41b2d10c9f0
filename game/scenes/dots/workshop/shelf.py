"""Saving a deck that has a name, with no question asked, and so with nothing replaced but our own work."""

import contextlib
import itertools
import os
import re
import zlib
from pathlib import Path

from game.core.errors import Malformed
from game.core.reading import read_text
from game.dots.deck import SUFFIXES, Deck
from game.dots.workshop import editing
from game.storage.disk import Disk

_LONGEST_NAME = 50  # letters, of up to four bytes: most disks take 255


def stamp(path: Path, data: bytes) -> str:
    """Tells a file with that content from any other, and from the same file once it has been edited."""
    return f"{zlib.crc32(os.fsencode(path) + data):08x}"


def _free_name(folder: Path, stem: str) -> Path:
    """Mine, or else Mine 2, Mine 3 and so on."""
    stem = stem[:_LONGEST_NAME]
    names = itertools.chain([stem], (f"{re.sub(r' [2-9]$', '', stem)} {n}" for n in itertools.count(2)))
    paths = (folder / f"{name}{SUFFIXES[0]}" for name in names)
    return next(path for path in paths if not os.path.lexists(path))


def shelve(disk: Disk, deck: Deck, source: Path, ours: str) -> Path | None:
    """Gives the file that was written, or None if `source` holds the deck already. Raises OSError.

    `source` is replaced only if it has the stamp `ours`. A spreadsheet, a file with somebody's comments, one
    that was edited meanwhile and one that cannot be written all stay, and the deck gets a file in `decks`.
    """
    data = editing.to_text(deck).encode()
    with contextlib.suppress(Malformed, OSError):
        text = read_text(source)
        if editing.from_text(text) == deck:
            return None
        if stamp(source, text.encode()) == ours:
            disk.write(source, data)
            return source
    path = _free_name(disk.folders.decks, source.stem)
    disk.write(path, data)
    return path
