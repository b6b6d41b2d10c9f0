"""The deck on the workshop's bench: its undo history, and the file that keeps it between visits."""

from pathlib import Path

from game.core.reading import (
    Json,
    check_card_count,
    check_format,
    clean_text,
    field,
    items,
    read_object,
    whole,
)
from game.dots import editing
from game.dots.deck import Deck, load_deck
from game.dots.faces import Card, parse_start_face, split_sides
from game.match.home import Home
from game.match.stored import encode

FORMAT = 1
UNDO_STEPS = 500
FIRST_DECK = "family"


def _read(path: Path) -> tuple[Deck, int, str, bool]:
    raw = read_object(path)
    check_format(raw, FORMAT)
    classic, expert = map(parse_start_face, split_sides(field(raw, "start", str)))
    texts = items(field(raw, "cards", list), "cards", str)
    check_card_count(len(texts))
    deck = Deck(classic, expert, tuple(map(editing.parse_sketch, texts)))
    source = clean_text(field(raw, "source", str, ""))
    return deck, whole(raw, "selected", 0, len(texts), 0), source, field(raw, "unsaved", bool, True)


class Draft:
    _saved: Deck | None  # what the source holds, if that is known

    def __init__(self, home: Home) -> None:
        self._home, self._path = home, home.data / "workshop.json"
        kept = home.read(self._path, _read)
        deck, number, source, unsaved = kept or (load_deck(FIRST_DECK), 1, FIRST_DECK, False)
        self.begin(deck, source)
        self.number = number
        if unsaved:
            self._saved = None
        self._kept = self._content()

    def begin(self, deck: Deck, source: str = "") -> None:
        """Work on another deck. `source` is a shipped deck's name, a file's path, or empty for a new one."""
        self.deck, self.source = deck, source
        self.number = min(1, len(deck.cards)) if source else editing.START
        self._saved = deck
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

    def saved_as(self, path: Path) -> None:
        self.source, self._saved = str(path), self.deck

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

    def keep(self) -> bool:
        """Store the draft if it has changed, so a copy of the game that only looks overwrites nothing."""
        if not self.kept:
            raw: Json = {
                "format": FORMAT,
                "source": self.source,
                "unsaved": self.unsaved,
                "selected": self.number,
                "start": str(editing.card_at(self.deck, editing.START)),
                "cards": [str(card) for card in self.deck.cards],
            }
            if self._home.write(self._path, encode(raw)):
                self._kept = self._content()
        return self.kept
