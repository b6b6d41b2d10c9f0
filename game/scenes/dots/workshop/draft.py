"""The deck that is open in the workshop: its undo history, and the file that stores it between visits."""

import itertools
import os
import re
import zlib
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.errors import N_
from game.core.reading import Json, check_card_count, check_format, clean_path, field, items, whole_number
from game.dots.deck import Deck, load_deck
from game.dots.faces import Card, parse_start_face, split_sides
from game.dots.workshop import editing
from game.storage.disk import Disk, Unavailable
from game.storage.work_file import WorkFile

FORMAT = 1
UNDO_STEPS = 500
FIRST_DECK = "family"


class _StoredDraft(NamedTuple):
    deck: Deck
    number: int  # of the selected card
    source: str
    unsaved: bool
    edit_id: str  # identifies one window's work on one deck, until that is saved; stored as "line"
    step: int  # counts up with each write under one `edit_id`
    raw: Json


def _new_edit_id() -> str:
    return os.urandom(3).hex()


def _read(raw: Json) -> _StoredDraft:
    check_format(raw, FORMAT)
    classic, expert = map(parse_start_face, split_sides(field(raw, "start", str)))
    texts = items(field(raw, "cards", list), "cards", str)
    check_card_count(len(texts))
    deck = Deck(classic, expert, tuple(map(editing.parse_sketch, texts)))
    edit_id = str(raw.get("line"))
    return _StoredDraft(
        deck=deck,
        number=whole_number(raw, "selected", 0, len(texts), 0),
        source=clean_path(field(raw, "source", str, "")),
        unsaved=field(raw, "unsaved", bool, True),
        edit_id=edit_id if re.fullmatch("[0-9a-f]{6}", edit_id) else _new_edit_id(),
        step=raw["step"] if re.fullmatch("[0-9]{1,9}", repr(raw.get("step"))) else 0,
        raw=raw,
    )


def _with_checksum(text: bytes, step: int) -> bytes:
    """Add a last line to a deck file, with its step and a checksum that reveals later edits."""
    return text + b"# draft %d, %08x\n" % (step, zlib.crc32(text))


def _step_of(data: bytes) -> int | None:
    """Return the step in a deck file's last line, or None if it has none or has been edited."""
    found = re.fullmatch(rb"(.*)# draft ([0-9]{1,9}), [0-9a-f]{8}\n", data, re.DOTALL)
    return int(found[2]) if found and _with_checksum(found[1], int(found[2])) == data else None


class DraftFile:
    """Stores the draft in `workshop.json`. Another window's unsaved draft becomes a deck file first."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._file = WorkFile(disk, disk.folders.draft, _read)
        self._queued: Json | None = None  # until it is written

    def read(self) -> _StoredDraft | None:
        if raw := self._queued:
            return _read(raw)
        stored = self._file.read()
        self._file.replaceable = stored.raw if stored else None
        return stored

    def write(self, raw: Json) -> None:
        self._queued = raw
        self._disk.queue.submit(self, partial(self._write, raw))

    @property
    def failing(self) -> bool:
        """Whether the draft is unwritten while writes are failing."""
        return self._queued is not None and self._disk.queue.failure is not None

    def _write_deck_file(self, stored: _StoredDraft) -> None:
        """Store a draft in `decks`, and tell the player.

        Drafts arrive in any order, so one replaces only an earlier, unedited step with the same `edit_id`.
        """
        data = _with_checksum(editing.to_text(stored.deck).encode(), stored.step)
        for ending in itertools.chain([""], (f"-{n}" for n in itertools.count(2))):
            path = self._disk.folders.decks / f"draft-{stored.edit_id}{ending}.deck"
            try:
                existing = path.read_bytes()
            except OSError:
                if os.path.lexists(path):
                    continue
                self._disk.write(path, data)
                break
            step = _step_of(existing)
            if step is not None and step < stored.step:
                self._disk.write(path, data)
                break
            if existing == data or (step is not None and step > stored.step):
                break  # the file holds this draft already, or a later step of it
        message = N_("The workshop had two decks at once. To lose nothing, one is kept as {path}")
        self._disk.notices.once(message, path=path)

    def _write(self, raw: Json) -> None:
        ours = _read(raw)

        def rescue(other: _StoredDraft, _path: Path) -> None:
            if other.unsaved and other.deck != ours.deck and other.edit_id != ours.edit_id:
                self._write_deck_file(other)

        try:
            self._file.write(raw, rescue)
        except Unavailable:
            self._write_deck_file(ours)
        if self._queued is raw:
            self._queued = None


class Draft:
    """The deck being edited, the selected card's `number`, and the undo history."""

    _saved: Deck | None  # what the source holds, if that is known

    def __init__(self, file: DraftFile) -> None:
        self.file = file
        self._step = 0
        stored = file.read()
        if stored:
            self.begin(stored.deck, stored.source)
            self.number = stored.number
            if stored.unsaved:
                self._saved = None
        else:
            self.begin(load_deck(FIRST_DECK), FIRST_DECK)
        self._stored_content = self._content()

    def begin(self, deck: Deck, source: str = "") -> None:
        """Work on another deck. `source` is a shipped deck's name, a file's path, or empty for a new one."""
        self.deck = deck
        self.source = source
        self.number = min(1, len(deck.cards)) if source else editing.START
        self._saved = deck
        self._edit_id = _new_edit_id()
        self._past: list[tuple[Deck, int]] = []  # each deck with the card to select when it is restored
        self._future: list[tuple[Deck, int]] = []

    @property
    def card(self) -> Card:
        return editing.card_at(self.deck, self.number)

    @property
    def unsaved(self) -> bool:
        """Whether the deck differs from what its source holds."""
        return self.deck != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def saved_as(self, path: Path, deck: Deck) -> None:
        """Note that the file at `path` now holds `deck`."""
        self.source = str(path)
        self._saved = deck
        self._edit_id = _new_edit_id()

    def select(self, number: int) -> None:
        self.number = max(0, min(len(self.deck.cards), number))

    def change(self, deck: Deck, number: int, *, joined: bool = False) -> bool:
        """Change the deck as one undo step, or as part of the last if `joined`. Return whether it changed."""
        if deck == self.deck:
            return False
        if not joined or not self._past:
            self._past = [*self._past[1 - UNDO_STEPS :], (self.deck, self.number)]
        self.deck = deck
        self._future = []
        self.select(number)
        return True

    def change_card(self, card: Card, *, joined: bool = False) -> bool:
        return self.change(editing.with_card(self.deck, self.number, card), self.number, joined=joined)

    def undo(self) -> None:
        self._restore(self._past, self._future)

    def redo(self) -> None:
        self._restore(self._future, self._past)

    def _restore(self, source: list[tuple[Deck, int]], target: list[tuple[Deck, int]]) -> None:
        if source:
            deck, number = source.pop()
            target.append((self.deck, number if len(deck.cards) == len(self.deck.cards) else self.number))
            self.deck = deck
            self.select(number)

    def _content(self) -> tuple[Deck, str, bool]:
        return self.deck, self.source, self.unsaved

    @property
    def is_stored(self) -> bool:
        """Whether the next visit would find the deck as it is now."""
        return self._stored_content == self._content()

    def store(self) -> None:
        """Store the draft if it has changed, so a copy of the game that only looks overwrites nothing."""
        if not self.is_stored:
            self._step += 1
            raw: Json = {
                "format": FORMAT,
                "source": self.source,
                "unsaved": self.unsaved,
                "line": self._edit_id,
                "step": self._step,
                "selected": self.number,
                "start": str(editing.card_at(self.deck, editing.START)),
                "cards": [str(card) for card in self.deck.cards],
            }
            self.file.write(raw)
            self._stored_content = self._content()
