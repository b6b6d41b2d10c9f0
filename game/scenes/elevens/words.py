"""The words of Elevens: its cards, and what a player must do."""

from collections.abc import Sequence
from itertools import groupby

from game.core.errors import N_
from game.elevens.cards import DRAW, END, Card, Row
from game.elevens.rules import DONE, DRAWING, FOUND, FRESH, LAYING, OPENING, State, legal_moves
from game.ui.i18n import _

_NAMES = {
    "R": N_("the red {number}"),
    "Y": N_("the yellow {number}"),
    "G": N_("the green {number}"),
    "B": N_("the blue {number}"),
}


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
    suits = groupby(hand, lambda card: card.colour)
    said = [
        f"{_colour_name(colour)}: {', '.join(str(card.number) for card in cards)}." for colour, cards in suits
    ]
    if fitting:
        said.append(_("You can lay {cards}.").format(cards=", ".join(map(card_name, fitting))))
    return " ".join(said)


def what_to_do_aloud(state: State, curtained: bool) -> str:
    """It names no card. Behind curtains, nor does it tell whether a drawn card fits."""
    if state.stage == OPENING:
        return _("Open the deal with your 11.")
    if curtained and state.stage in (FOUND, DONE):
        return _("Finish your turn.")
    return (
        _("The card that you drew fits. Lay it, or click Done.")
        if state.stage == FOUND
        else what_to_do(state)
    )


def what_to_do(state: State) -> str:
    stage, moves = state.stage, legal_moves(state)
    if stage in (OPENING, FOUND) and moves and (card := moves[0].card):
        words = (
            _("Open the deal with {card}.")
            if stage == OPENING
            else _("You drew {card}. Lay it, or click Done.")
        )
        return words.format(card=card_name(card))
    if stage == DRAWING:
        return _("That card does not fit. Draw again.")
    if stage == LAYING:
        return _("Lay another card, or click Done.")
    if stage != FRESH:
        return _("Click Done to end your turn.")
    if END in moves:
        return _("Nothing fits. Pass.")
    if DRAW not in moves:
        return _("Lay a card.")
    return (
        _("Nothing fits. Draw a card from the pile.") if state.house.must_lay else _("Lay a card, or draw.")
    )
