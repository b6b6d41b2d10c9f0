"""Saves a named deck without asking the player, and so overwrites only a file that the workshop wrote."""

import contextlib
import os
import zlib
from pathlib import Path

from game.core.errors import Malformed
from game.core.reading import read_text
from game.dots.deck import SUFFIXES, Deck
from game.dots.workshop import editing
from game.storage.disk import Disk
from game.storage.folders import numbered_names

_LONGEST_NAME = 50  # letters, of up to four bytes: most disks take 255


def checksum(path: Path, data: bytes) -> str:
    """Return a checksum of a file's path and content, whichever line endings it has."""
    content = data.replace(b"\r\n", b"\n")
    return f"{zlib.crc32(os.fsencode(path) + content):08x}"


def _free_name(folder: Path, stem: str) -> Path:
    """Return the first unused path among "Mine", "Mine 2", "Mine 3" and so on."""
    paths = (folder / name for name in numbered_names(stem[:_LONGEST_NAME] + SUFFIXES[0]))
    return next(path for path in paths if not os.path.lexists(path))


def save_deck(disk: Disk, deck: Deck, source: Path, our_checksum: str) -> Path | None:
    """Save the deck and return its file, or None if `source` holds it already. Raises OSError.

    `source` is replaced only if it has `our_checksum`. A spreadsheet, a file with somebody's comments, one
    that was edited meanwhile and one that cannot be written all stay, and the deck gets a file in `decks`.
    """
    data = editing.to_text(deck).encode()
    with contextlib.suppress(Malformed, OSError):
        text = read_text(source)
        if editing.from_text(text) == deck:
            return None
        if checksum(source, text.encode()) == our_checksum:
            disk.write(source, data)
            return source
    path = _free_name(disk.folders.decks, source.stem)
    disk.write(path, data)
    return path
