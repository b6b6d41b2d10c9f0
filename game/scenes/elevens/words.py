"""The words of Elevens: its cards, and what a player must do."""

from game.elevens.cards import DRAW, END, Card
from game.elevens.rules import DRAWING, FOUND, FRESH, LAYING, OPENING, State, legal_moves
from game.ui.i18n import _


def card_name(card: Card) -> str:
    names = {
        "R": _("the red {number}"),
        "Y": _("the yellow {number}"),
        "G": _("the green {number}"),
        "B": _("the blue {number}"),
    }
    return names[card.colour].format(number=card.number)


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
