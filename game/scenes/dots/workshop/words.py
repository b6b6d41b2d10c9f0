"""The workshop's translated text about marks, cards and decks."""

from collections.abc import Sequence

from game.core.errors import N_
from game.dots.faces import BLANK, Card
from game.dots.rules import HAND_SIZE, SEATS
from game.dots.workshop.crosses import Place
from game.dots.workshop.editing import START, Cell, is_finished, letter_at
from game.dots.workshop.holes import Remark
from game.dots.workshop.remedies import CrossRemedy
from game.scenes.dots.deck_files import deck_name
from game.scenes.dots.workshop.draft import Draft
from game.ui.i18n import _, ngettext
from game.ui.phrases import listed

MIN_CARDS = SEATS[0] * HAND_SIZE  # for the smallest game

_MAX_LISTED = 8  # card numbers in one list
_MAX_DUPLICATES_LENGTH = 56  # characters, after which no further group is named
_MARKS = {
    "R": N_("Red dot"),
    "Y": N_("Yellow dot"),
    "G": N_("Green dot"),
    "B": N_("Blue dot"),
    "P": N_("Purple dot"),
    "O": N_("Orange dot"),
    "r": N_("Red hole"),
    "y": N_("Yellow hole"),
    "g": N_("Green hole"),
    "b": N_("Blue hole"),
    "p": N_("Purple hole"),
    "o": N_("Orange hole"),
    "X": N_("Cross"),
    "F": N_("Flip action"),
    "S": N_("Swap action"),
    "+": N_("+1 challenge"),
    ".": N_("Blank cell"),
}


def draft_name(draft: Draft) -> str:
    return deck_name(draft.source) if draft.source else _("My deck")


def mark_name(letter: str) -> str:
    return _(_MARKS[letter])


def side_names(number: int) -> tuple[str, str]:
    return (_("Classic side"), _("Expert side")) if number == START else (_("Front face"), _("Back face"))


def card_name(number: int) -> str:
    return _("Start card") if number == START else _("Card {number}").format(number=number)


def cell_name(number: int, card: Card, cell: Cell) -> str:
    return _("{mark}. {side}, row {row}, column {column}").format(
        mark=mark_name(letter_at(card, cell)),
        side=side_names(number)[cell.side],
        row=cell.y + 1,
        column=cell.x + 1,
    )


def remark_words(remark: Remark) -> str:
    return {
        Remark.KEPT: _("The hole stays. To close it, use the eraser or the Delete key."),
        Remark.RIM: _("That is a hole, so its rim took the colour. The Delete key closes it."),
        Remark.CLOSED: _("The hole is now closed, on both faces."),
        Remark.PIERCED: _("The new hole took a mark off the other face."),
        Remark.NOT_MIRRORED: _("The front has no hole there. On the back, left and right change places."),
        Remark.CUT_OFF: _("That cut a hole off the card. Undo brings it back."),
    }[remark]


def mark_tip(letter: str) -> str:
    template = _("{mark} (keys Shift+{key})") if letter.islower() else _("{mark} (key {key})")
    return template.format(mark=brush_name(letter), key=letter.upper())


def brush_name(letter: str) -> str:
    return _("Eraser") if letter == BLANK else mark_name(letter)


def problem_with(number: int, card: Card) -> str:
    """Return why a card cannot be played, or "" if it can."""
    if number == START:
        has_dots = card.up.dots and card.down.dots
        return "" if has_dots else _("Unfinished: both sides of the start card need dots.")
    return "" if is_finished(card) else _("Unfinished: this card needs a hole.")


def _first_few(numbers: Sequence[int], separator: str) -> str:
    text = separator.join(map(str, numbers[:_MAX_LISTED]))
    return f"{text}…" if len(numbers) > _MAX_LISTED else text


def _listed(numbers: Sequence[int]) -> str:
    return _first_few(numbers, ", ") if len(numbers) > _MAX_LISTED else listed(map(str, numbers))


def too_few_words(finished: int) -> str:
    """Return how many cards to add to that many finished ones, for the smallest game."""
    return ngettext(
        "Two players need {needed} finished cards. Make {count} more.",
        "Two players need {needed} finished cards. Make {count} more.",
        MIN_CARDS - finished,
    ).format(needed=MIN_CARDS)


def unfinished_words(numbers: Sequence[int]) -> str:
    return ngettext(
        "{count} card has no hole yet: number {numbers}.",
        "{count} cards have no hole yet: numbers {numbers}.",
        len(numbers),
    ).format(numbers=_listed(numbers))


def duplicate_words(groups: Sequence[Sequence[int]]) -> str:
    """Return a sentence that counts the duplicates, and names as many as fit in a line or two."""
    shown: list[str] = []
    for group in groups:
        if len(", ".join(shown)) > _MAX_DUPLICATES_LENGTH:
            shown.append("…")
            break
        shown.append(_first_few(group, " = "))
    copies = sum(len(group) - 1 for group in groups)
    return ngettext(
        "{count} card is a copy of another, maybe turned: {groups}",
        "{count} cards are copies of others, maybe turned: {groups}",
        copies,
    ).format(groups=", ".join(shown))


def _places(places: Sequence[Place]) -> str:
    words = _("(row {row}, column {column})").replace(" ", "\N{NO-BREAK SPACE}")
    return listed(words.format(row=row, column=column) for row, column in places)


def cross_remedy_words(remedy: CrossRemedy) -> str:
    """Return which crosses of the start card let cards be laid with no colour, and which to paint over."""
    cause = _("These crosses of the start card lie as far apart as a card's holes: {places}.")
    cure = ngettext("Paint a dot over {places}.", "Paint dots over {places}.", len(remedy.paint_over))
    return f"{cause.format(places=_places(remedy.cause))} {cure.format(places=_places(remedy.paint_over))}"


def mismatched_words(numbers: Sequence[int]) -> str:
    """Return a warning about the cards whose two faces do not match, or "" if there are none."""
    cards = [number for number in numbers if number != START]
    lines = [_("The two sides of the start card differ in size.")] if START in numbers else []
    if cards:
        template = ngettext(
            "{count} card cannot be cut out, as its faces differ in size or holes: number {numbers}.",
            "{count} cards cannot be cut out, as their faces differ in size or holes: numbers {numbers}.",
            len(cards),
        )
        lines.append(template.format(numbers=_listed(cards)))
    return "\n".join(lines)
