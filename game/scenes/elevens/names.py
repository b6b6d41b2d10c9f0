"""The names of Elevens' cards, and its rows and hands as they are read aloud."""

from collections.abc import Sequence
from itertools import groupby

from game.core.errors import N_
from game.elevens.cards import COLOURS, Card, Row
from game.ui.i18n import _
from game.ui.phrases import listed

_NAMES = {
    "R": N_("the red {number}"),
    "Y": N_("the yellow {number}"),
    "G": N_("the green {number}"),
    "B": N_("the blue {number}"),
}


def sorted_hand(hand: Sequence[Card]) -> list[Card]:
    """By colour, and then by number."""
    return sorted(hand, key=lambda card: (COLOURS.index(card.colour), card.number))


def card_name(card: Card) -> str:
    return _(_NAMES[card.colour]).format(number=card.number)


def _colour_name(colour: str) -> str:
    return {"R": _("Red"), "Y": _("Yellow"), "G": _("Green"), "B": _("Blue")}[colour]


def rows_aloud(rows: Sequence[Row]) -> str:
    spans = (
        (_("from {low} to {high}") if low < high else "{low}").format(low=low, high=high)
        for _c, low, high in rows
    )
    return " ".join(f"{_colour_name(row.colour)}: {span}." for row, span in zip(rows, spans, strict=True))


def hand_aloud(hand: Sequence[Card], fitting: Sequence[Card]) -> str:
    suits = groupby(sorted_hand(hand), lambda card: card.colour)
    said = [
        f"{_colour_name(colour)}: {listed(str(card.number) for card in cards)}." for colour, cards in suits
    ]
    if fitting:
        said.append(_("You can lay {cards}.").format(cards=listed(map(card_name, fitting))))
    return " ".join(said)
