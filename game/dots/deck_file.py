"""Reading a deck file, plain or from a spreadsheet, into its start card and its cards."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.core.errors import N_, Malformed, quoted
from game.core.reading import MAX_CARDS, check_card_count
from game.dots import deck_lines as lines
from game.dots.faces import LETTERS, Card, parse_playing_face, parse_start_face

_FACE = f"([{re.escape(''.join(sorted(LETTERS)))}/]+)"
_PLAIN = re.compile(rf"((?i:start):?)?{_FACE}\|{_FACE}")
_START = re.compile(r"start(?:ing)?(?:\s*(?:card|karte))?(?:\b|(?=[^\s/]*/))\s*=?", re.IGNORECASE)
_EMPTY = re.compile(r"""[\s\ufeff\u200b,;:|"'‘’“”„«»=_*`~-]*""")  # an empty row, or a ruled line
_SEPARATOR = re.compile(r"""[\s\ufeff"]*sep=([^\w./+" ])[\s,;"]*""", re.IGNORECASE)


class Entry(NamedTuple):
    """A line that holds a card."""

    line: int  # counted from 1
    typed: str
    card: Card
    is_start: bool
    faces: tuple[str, str]  # with their spaces
    numbers: tuple[str, ...] = ()  # the cells that were skipped as numbers


class _Row(NamedTuple):
    is_start: bool
    faces: list[str]
    numbers: tuple[str, ...] = ()


def _plain(text: str) -> _Row | None:
    """Parse a line of only marks and one "|", ignoring its spaces and tabs. Return None for any other."""
    if not (found := _PLAIN.fullmatch(lines.squeezed(text))):
        return None
    text = lines.visible(text)
    if found[1]:
        text = re.sub(rf"^(?:\s*\S){{{len(found[1])}}}\s?", "", text)
    return _Row(bool(found[1]), text.split("|"))


def _without_keyword(cells: list[str]) -> tuple[bool, list[str]]:
    """Return whether a cell says "start", and the cells without that word."""
    for place, cell in enumerate(cells):
        if keyword := _START.match(cell):
            rest = cell[keyword.end() :].strip()
            if not rest or lines.could_be_card([rest]):  # not a note such as "start with this one"
                return True, [*cells[:place], *lines.split_cells(rest), *cells[place + 1 :]]
    return False, cells


def _card(row: _Row, text: str) -> Card:
    if len(row.faces) != 2:
        card = quoted("|".join(row.faces) or text.strip())
        raise Malformed(N_('the card {card} must be two faces joined by "|"'), card=card)
    up, down = map(parse_start_face if row.is_start else parse_playing_face, map(lines.respelt, row.faces))
    return Card(up, down)


class _Reader:
    """Reads the lines in order, and remembers what earlier lines declared."""

    def __init__(self) -> None:
        self.separators = lines.SEPARATORS
        self.has_start = False
        self.start_follows = False  # "start" stood alone on its line
        self.back_first = False  # as a header said
        self.cards = 0
        self.titles = 0

    def _is_title(self, cells: list[str], typed: str) -> bool:
        """Return whether to skip a line: any prose above the deck, or column headings within it."""
        if self.titles >= MAX_CARDS or lines.has_rows(typed):
            return False
        if self.has_start or self.cards or self.start_follows:
            return lines.is_heading(cells)
        return not lines.could_be_card(cells, has_bar="|" in typed)

    def _row(self, text: str, typed: str) -> _Row | None:
        if declared := _SEPARATOR.fullmatch(text):
            self.separators = lines.SEPARATORS + declared[1]
            return None
        if _EMPTY.fullmatch(text) or not (cells := lines.split_cells(text, self.separators)):
            return None
        is_start, cells = _without_keyword(cells)
        if is_start and not cells and not (self.has_start or self.start_follows):
            self.start_follows = True
            return None
        faces = lines.face_cells(cells)
        well_spelt = len(faces) == 2 and set(lines.respelt("".join(faces))) <= LETTERS | {"/"}
        if cells and not well_spelt and self._is_title(cells, typed):
            self.titles += 1
            if (order := lines.names_back_first(cells)) is not None:
                self.back_first = order
            return None
        return _Row(is_start, faces, tuple(filter(lines.is_number, cells)))

    def read(self, number: int, typed: str) -> Entry | None:
        text = typed.partition("#")[0]
        if not text or not (row := _plain(text) or self._row(text, typed)):
            return None
        if self.back_first:
            row.faces.reverse()
        if row.is_start or self.start_follows:
            if self.has_start:
                raise Malformed(N_('there is already a "start" line'))
            row = row._replace(is_start=True)
            self.has_start = True
            self.start_follows = False
        else:
            self.cards += 1
            check_card_count(self.cards)
        return Entry(number, typed, _card(row, text), row.is_start, (row.faces[0], row.faces[1]), row.numbers)


def entries(text: str) -> Iterator[Entry]:
    """Yield the cards of a deck file, with the start card. A `Malformed` names and quotes its line."""
    reader = _Reader()
    for number, typed in enumerate(lines.split_lines(text), 1):
        try:
            if entry := reader.read(number, typed):
                yield entry
        except Malformed as cause:
            raise Malformed(
                N_('line {line}: {cause}, in "{text}"'), line=number, cause=cause, text=lines.as_typed(typed)
            ) from None
