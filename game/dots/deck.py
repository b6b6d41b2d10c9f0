"""Decks: those that are shipped, those in files, and the deal."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.core.assets import ASSETS
from game.core.cards import deal_out
from game.core.errors import N_, Malformed, quoted
from game.core.reading import read_text
from game.core.rng import Rng
from game.dots.deck_file import entries
from game.dots.deck_warnings import line_warnings
from game.dots.faces import Card, Face
from game.dots.rules import Deal

SHIPPED = ("junior", "family", "master")
SUFFIXES = (".deck", ".txt", ".csv", ".tsv")


class Deck(NamedTuple):
    classic: Face
    expert: Face
    cards: tuple[Card, ...]

    def text(self) -> str:
        """Return the deck as the text of a deck file."""
        return "".join(f"{line}\n" for line in (f"start {self.classic}|{self.expert}", *self.cards))

    def deal(self, sizes: Sequence[int], rng: Rng, *, expert: bool = False) -> Deal:
        """Shuffle and deal hands of these sizes. Each card's side and the first player are random."""
        cards = [Card(c.down, c.up) if rng.chance(0.5) else c for c in rng.shuffled(self.cards)]
        hands, pile = deal_out(cards, sizes)
        return Deal(rng.below(len(sizes)), self.expert if expert else self.classic, hands, pile)


def parse_deck(text: str, *, sketches: bool = False) -> Deck:
    """Parse a deck file, or raise `Malformed` naming the line. With `sketches` it may have no cards."""
    found = list(entries(text))
    start = next((entry.card for entry in found if entry.is_start), None)
    cards = tuple(entry.card for entry in found if not entry.is_start)
    if not start:
        raise Malformed(N_('the deck has no line "start CLASSIC|EXPERT"'))
    if not cards and not sketches:
        raise Malformed(N_("the deck has no cards"))
    return Deck(start.up, start.down, cards)


def deck_warnings(text: str) -> tuple[Malformed, ...]:
    """Return a warning for each line that was probably meant otherwise. The text must be a valid deck."""
    return line_warnings(text, list(entries(text)))


@cache
def _shipped(name: str) -> Deck:
    return parse_deck(read_text(ASSETS / "decks" / f"{name}.deck"))


def load_deck(name: str) -> Deck:
    """Load a shipped deck by its name, or a deck file by its path."""
    if name in SHIPPED:
        return _shipped(name)
    try:
        return parse_deck(read_text(Path(name)))
    except Malformed as cause:
        raise Malformed(N_("deck {name}: {cause}"), name=quoted(Path(name).name, 80), cause=cause) from None
