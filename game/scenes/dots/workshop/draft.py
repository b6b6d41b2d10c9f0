"""The deck on the workshop's bench: its undo history, and the file that keeps it between visits."""

import itertools
import os
import re
import zlib
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.errors import N_
from game.core.reading import Json, check_card_count, check_format, clean_path, field, items, whole
from game.dots.deck import Deck, load_deck
from game.dots.faces import Card, parse_start_face, split_sides
from game.dots.workshop import editing
from game.storage.disk import Disk, Unavailable
from game.storage.work_file import WorkFile

FORMAT = 1
UNDO_STEPS = 500
FIRST_DECK = "family"


class _Kept(NamedTuple):
    deck: Deck
    number: int
    source: str
    unsaved: bool
    line: str  # names one window's unbroken work on one deck
    step: int  # grows along a line
    raw: Json


def _read(raw: Json) -> _Kept:
    check_format(raw, FORMAT)
    classic, expert = map(parse_start_face, split_sides(field(raw, "start", str)))
    texts = items(field(raw, "cards", list), "cards", str)
    check_card_count(len(texts))
    deck = Deck(classic, expert, tuple(map(editing.parse_sketch, texts)))
    number, source = whole(raw, "selected", 0, len(texts), 0), clean_path(field(raw, "source", str, ""))
    line = raw["line"] if re.fullmatch("[0-9a-f]{6}", str(raw.get("line"))) else os.urandom(3).hex()
    step = raw["step"] if re.fullmatch("[0-9]{1,9}", repr(raw.get("step"))) else 0
    return _Kept(deck, number, source, field(raw, "unsaved", bool, True), str(line), step, raw)


def _sealed(text: bytes, step: int) -> bytes:
    """A deck file whose last line tells its step, and shows whether anybody has changed it since."""
    return text + b"# draft %d, %08x\n" % (step, zlib.crc32(text))


def _step_of(data: bytes) -> int | None:
    """None for a file that is not as `_sealed` made it."""
    found = re.fullmatch(rb"(.*)# draft ([0-9]{1,9}), [0-9a-f]{8}\n", data, re.DOTALL)
    return int(found[2]) if found and _sealed(found[1], int(found[2])) == data else None


class DraftFile:
    """Unsaved work of another window is never overwritten: it becomes a deck file first."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._file = WorkFile(disk, disk.folders.data / "workshop.json", _read)
        self._queued: Json | None = None  # until it is written

    def read(self) -> _Kept | None:
        if raw := self._queued:
            return _read(raw)
        kept = self._file.read()
        self._file.replaceable = kept.raw if kept else None
        return kept

    def write(self, raw: Json) -> None:
        self._queued = raw
        self._disk.queue.submit(self, partial(self._write, raw))

    @property
    def failing(self) -> bool:
        return self._queued is not None and self._disk.queue.failing

    def _as_deck_file(self, kept: _Kept) -> None:
        """Drafts come here in any order, so one replaces only an earlier, untouched step of its own line."""
        data = _sealed(editing.to_text(kept.deck).encode(), kept.step)
        for ending in itertools.chain([""], (f"-{n}" for n in itertools.count(2))):
            path = self._disk.folders.decks / f"draft-{kept.line}{ending}.deck"
            try:
                there = path.read_bytes()
            except OSError:
                if os.path.lexists(path):
                    continue
                self._disk.write(path, data)
                break
            step = _step_of(there)
            if there == data or (step is not None and step != kept.step):
                if step is not None and step < kept.step:
                    self._disk.write(path, data)
                break
        message = N_("The workshop had two decks at once. To lose nothing, one is kept as {path}")
        self._disk.notices.once(message, path=path)

    def _write(self, raw: Json) -> None:
        ours = _read(raw)

        def rescue(other: _Kept, _path: Path) -> None:
            if other.unsaved and other.deck != ours.deck and other.line != ours.line:
                self._as_deck_file(other)

        try:
            self._file.write(raw, rescue)
        except Unavailable:
            self._as_deck_file(ours)
        if self._queued is raw:
            self._queued = None


class Draft:
    _saved: Deck | None  # what the source holds, if that is known

    def __init__(self, file: DraftFile) -> None:
        self.file = file
        self._step = 0
        kept = file.read()
        deck, number, source, unsaved = kept[:4] if kept else (load_deck(FIRST_DECK), 1, FIRST_DECK, False)
        self.begin(deck, source)
        self.number = number
        if unsaved:
            self._saved = None
        self._kept = self._content()

    def begin(self, deck: Deck, source: str = "") -> None:
        """Work on another deck. `source` is a shipped deck's name, a file's path, or empty for a new one."""
        self.deck, self.source = deck, source
        self.number = min(1, len(deck.cards)) if source else editing.START
        self._saved, self._line = deck, os.urandom(3).hex()
        self._past: list[tuple[Deck, int]] = []  # each with the card to show on going there
        self._future: list[tuple[Deck, int]] = []

    @property
    def card(self) -> Card:
        return editing.card_at(self.deck, self.number)

    @property
    def unsaved(self) -> bool:
        return self.deck != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def saved_as(self, path: Path, deck: Deck) -> None:
        self.source, self._saved, self._line = str(path), deck, os.urandom(3).hex()

    def select(self, number: int) -> None:
        self.number = max(0, min(len(self.deck.cards), number))

    def change(self, deck: Deck, number: int, *, joined: bool = False) -> bool:
        """Make one step of the history, or add to the last if `joined`. False if nothing changes."""
        if deck == self.deck:
            return False
        if not joined or not self._past:
            self._past = [*self._past[1 - UNDO_STEPS :], (self.deck, self.number)]
        self.deck, self._future = deck, []
        self.select(number)
        return True

    def change_card(self, card: Card, *, joined: bool = False) -> bool:
        return self.change(editing.with_card(self.deck, self.number, card), self.number, joined=joined)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[tuple[Deck, int]], target: list[tuple[Deck, int]]) -> None:
        if source:
            deck, number = source.pop()
            target.append((self.deck, number if len(deck.cards) == len(self.deck.cards) else self.number))
            self.deck = deck
            self.select(number)

    def _content(self) -> tuple[Deck, str, bool]:
        return self.deck, self.source, self.unsaved

    @property
    def kept(self) -> bool:
        """Whether the next visit would find the deck as it is now."""
        return self._kept == self._content()

    def keep(self) -> None:
        """Store the draft if it has changed, so a copy of the game that only looks overwrites nothing."""
        if not self.kept:
            self._step += 1
            raw: Json = {
                "format": FORMAT,
                "source": self.source,
                "unsaved": self.unsaved,
                "line": self._line,
                "step": self._step,
                "selected": self.number,
                "start": str(editing.card_at(self.deck, editing.START)),
                "cards": [str(card) for card in self.deck.cards],
            }
            self.file.write(raw)
            self._kept = self._content()
