"""Decks: the deck file format, the shipped decks, and the deal."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.core.assets import ASSETS
from game.core.cards import deal_out
from game.core.errors import N_, Malformed, quoted
from game.core.reading import check_card_count, read_text
from game.core.rng import Rng
from game.dots.faces import Card, Face, parse_card, parse_start_face, split_sides
from game.dots.rules import Deal

SHIPPED = ("junior", "family", "master")

_START = re.compile(r"start:?", re.IGNORECASE)
_SPACE = re.compile(r"[\s\ufeff\u200b]+")


class Deck(NamedTuple):
    classic: Face
    expert: Face
    cards: tuple[Card, ...]

    def text(self) -> str:
        """The deck as a deck file."""
        return "".join(f"{line}\n" for line in (f"start {self.classic}|{self.expert}", *self.cards))

    def deal(self, sizes: Sequence[int], rng: Rng, *, expert: bool = False) -> Deal:
        """Shuffle, with each card's side and the first player drawn by lot."""
        cards = [Card(c.down, c.up) if rng.chance(0.5) else c for c in rng.shuffled(self.cards)]
        hands, pile = deal_out(cards, sizes)
        return Deal(rng.below(len(sizes)), self.expert if expert else self.classic, hands, pile)


def parse_deck(text: str) -> Deck:
    """Read a deck file. Spaces mean nothing in it, and a mistake names its line."""
    start: list[Face] = []
    cards = []
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), 1):
        # Word processors turn three blank cells into one ellipsis.
        line = _SPACE.sub("", raw.partition("#")[0]).replace("…", "...")
        try:
            if keyword := _START.match(line):
                if start:
                    raise Malformed(N_('there is already a "start" line'))
                start = [parse_start_face(side) for side in split_sides(line[keyword.end() :])]
            elif line:
                cards.append(parse_card(line))
                check_card_count(len(cards))
        except Malformed as cause:
            raise Malformed(N_("line {line}: {cause}"), line=number, cause=cause) from None
    if not start:
        raise Malformed(N_('the deck has no line "start CLASSIC|EXPERT"'))
    if not cards:
        raise Malformed(N_("the deck has no cards"))
    return Deck(start[0], start[1], tuple(cards))


@cache
def _shipped(name: str) -> Deck:
    return parse_deck(read_text(ASSETS / "decks" / f"{name}.deck"))


def load_deck(name: str) -> Deck:
    """A shipped deck by its name, or a deck file by its path."""
    if name in SHIPPED:
        return _shipped(name)
    try:
        return parse_deck(read_text(Path(name)))
    except Malformed as cause:
        raise Malformed(N_("deck {name}: {cause}"), name=quoted(Path(name).name, 80), cause=cause) from None
