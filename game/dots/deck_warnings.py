"""Warnings for the lines of a deck file that load, but were probably meant as other cards."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.errors import N_, Malformed
from game.dots.deck_file import Entry
from game.dots.deck_lines import as_typed, split_lines
from game.dots.faces import COLOURS, CROSS, Card, parse_card

_MANY_HOLES = 6
_MOST_CARDS = 0.75  # the share of a deck's cards whose holes must go through for that to count as the rule
_FORMULA_ERROR = re.compile(r"""[\s,;"\d]*#(?:NAME\?|NOM ?\?|ERROR!|VALUE!|VALEUR!|WERT!|REF!|BEZUG!)""")


def _slash_spacing(face: str) -> set[tuple[bool, bool]]:
    """Return, for each slash of a face, whether there is a space before it and after it."""
    rows = face.split("/")
    return {(row[-1].isspace(), below[0].isspace()) for row, below in pairwise(rows)}


def _has_inner_space(face: str) -> bool:
    """Whether a row has a space in it, other than in a face that is evenly spaced out, as "r Y / G b" is."""
    rows = [row.strip() for row in face.split("/")]
    if all(len(row.split()) == 1 for row in rows):
        return False
    even = all(re.fullmatch(r"\S(?:\s\S)+", row) for row in rows)
    return not (even and (len(rows[0].split()) > 2 or _slash_spacing(face) == {(True, True)}))


def _has_outer_space(face: str) -> bool:
    """Return whether spaces at the ends of the rows make them all as wide, as a column of blanks would."""
    if _slash_spacing(face) in (set(), {(False, False)}, {(True, True)}):
        return False
    width = max(map(len, face.strip().split("/")))
    return all(len(row) >= width for row in face.split("/"))


def _spaces_matter(faces: tuple[str, str]) -> bool:
    one_style = len(_slash_spacing(faces[0]) | _slash_spacing(faces[1])) == 1
    return any(map(_has_inner_space, faces)) or (not one_style and any(map(_has_outer_space, faces)))


def _same_size(card: Card) -> bool:
    return (card.up.width, card.up.height) == (card.down.width, card.down.height)


def _has_case_typo(card: Card, holes_go_through: bool) -> bool:
    """Return whether the holes would go through the card but for a capital letter.

    Editors capitalise the first letter of a line or a cell. Elsewhere a typo shows only as the one odd
    cell, in a deck whose holes otherwise go through.
    """
    unmirrored = {hole.at for hole in card.up.holes} == {hole.at for hole in card.down.holes}
    if not _same_size(card) or (unmirrored and not holes_go_through):
        return False
    dots_on_holes = [
        (x, y, letter)
        for face, other in ((card.up, card.down), (card.down, card.up))
        for y, row in enumerate(face.rows)
        for x, letter in enumerate(row)
        if other.rows[y][-1 - x].islower() and not letter.islower()
    ]
    if not dots_on_holes or any(letter not in COLOURS for _, _, letter in dots_on_holes):
        return False
    return all(x == y == 0 for x, y, _ in dots_on_holes) or (holes_go_through and len(dots_on_holes) == 1)


def _mostly_holes(card: Card) -> bool:
    faces = (card.up, card.down)
    return all(len(face.holes) >= max(_MANY_HOLES, face.width * face.height // 2 + 1) for face in faces)


def _hash_for_a_mark(typed: str) -> bool:
    """Return whether the line would be a regular card if its "#" were a mark, and is none as a comment."""
    try:
        return "#" in typed and _same_size(parse_card(typed.strip().replace("#", CROSS)))
    except Malformed:
        return False


def _lines_with_counts(found: Sequence[Entry]) -> set[int]:
    """Return the lines whose number may be a count of copies. Serial numbers would not repeat."""
    cards = [entry for entry in found if entry.numbers and not entry.is_start]
    if len({entry.numbers[-1] for entry in cards}) == len(cards):
        return set()
    return {entry.line for entry in cards if entry.numbers[-1] != "1"}


def _card_warnings(found: Sequence[Entry]) -> Iterator[tuple[Entry, str]]:
    cards = [entry.card for entry in found if not entry.is_start]
    holes_go_through = sum(card.can_be_cut for card in cards) >= _MOST_CARDS * len(cards)
    counts = _lines_with_counts(found)
    for entry in found:
        if _spaces_matter(entry.faces):
            yield entry, N_('spaces are ignored; write "." for a blank and "/" between rows')
        elif _hash_for_a_mark(entry.typed) and not _same_size(entry.card):
            yield entry, N_('"#" begins a comment; write "X" for a cross')
        elif _has_case_typo(entry.card, holes_go_through):
            yield entry, N_("a dot lies behind a hole; a capital letter is a dot, and a small one a hole")
        elif _mostly_holes(entry.card):
            yield entry, N_("it is mostly holes; a capital letter is a dot, and a small one a hole")
        elif entry.line in counts:
            yield entry, N_("a number makes no copies; give each copy its own line")


def _comment_warning(typed: str) -> str | None:
    if _FORMULA_ERROR.match(typed):
        return N_("a spreadsheet took the card for a formula; format its cell as text")
    if "/" in typed and _hash_for_a_mark(typed):
        return N_('"#" begins a comment; write "X" for a cross')
    return None


def line_warnings(text: str, found: Sequence[Entry]) -> tuple[Malformed, ...]:
    """Return a warning for each doubtful line of `text`, whose cards are `found`."""
    warnings = {
        entry.line: Malformed(
            N_('line {line}: "{text}" was read as "{card}": {cause}'),
            line=entry.line,
            text=as_typed(entry.typed),
            card=str(entry.card),
            cause=Malformed(cause),
        )
        for entry, cause in _card_warnings(found)
    }
    with_cards = {entry.line for entry in found}
    for line, typed in enumerate(split_lines(text), 1):
        if "#" in typed and line not in with_cards and (cause := _comment_warning(typed)):
            warnings[line] = Malformed(
                N_('line {line}: "{text}" was read as a comment: {cause}'),
                line=line,
                text=as_typed(typed),
                cause=Malformed(cause),
            )
    return tuple(warnings[line] for line in sorted(warnings))
