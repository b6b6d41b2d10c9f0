"""What the workshop's screens say about marks, cards and decks."""

from collections.abc import Sequence

from game.dots.faces import Card
from game.dots.workshop.editing import START, is_finished
from game.scenes.dots.deck_files import deck_name
from game.scenes.dots.workshop.draft import Draft
from game.ui.i18n import _, ngettext

_LISTED = 8


def draft_name(draft: Draft) -> str:
    return deck_name(draft.source) if draft.source else _("My deck")


def mark_name(letter: str) -> str:
    return {
        "R": _("Red dot"),
        "Y": _("Yellow dot"),
        "G": _("Green dot"),
        "B": _("Blue dot"),
        "P": _("Purple dot"),
        "O": _("Orange dot"),
        "r": _("Red hole"),
        "y": _("Yellow hole"),
        "g": _("Green hole"),
        "b": _("Blue hole"),
        "p": _("Purple hole"),
        "o": _("Orange hole"),
        "X": _("Cross"),
        "F": _("Flip action"),
        "S": _("Swap action"),
        "+": _("+1 challenge"),
        ".": _("Blank cell"),
    }[letter]


def mark_tip(letter: str) -> str:
    template = _("{mark} (keys Shift+{key})") if letter.islower() else _("{mark} (key {key})")
    return template.format(mark=mark_name(letter), key=letter.upper())


def fault(number: int, card: Card) -> str:
    """What keeps a card out of play, if anything does."""
    if number == START:
        bare = not card.up.dots or not card.down.dots
        return _("Unfinished: both sides of the start card need dots.") * bare
    return "" if is_finished(card) else _("Unfinished: this card needs a hole.")


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers[:_LISTED])) + "…" * (len(numbers) > _LISTED)


def unfinished_words(numbers: Sequence[int]) -> str:
    return ngettext(
        "{count} card has no hole yet: number {numbers}.",
        "{count} cards have no hole yet: numbers {numbers}.",
        len(numbers),
    ).format(numbers=_listed(numbers))


def mismatched_words(numbers: Sequence[int]) -> str:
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
