"""What a player of Elevens must do now, in words."""

from game.elevens.cards import DRAW, END
from game.elevens.rules import DRAWING, FOUND, FRESH, LAYING, MAX_DRAWS, OPENING
from game.scenes.elevens.cards import ElevensView, Position
from game.scenes.elevens.names import card_name
from game.ui.i18n import _


def what_to_do(position: Position) -> str:
    phase, moves = position.phase, position.moves
    card = moves[0].card if moves else None
    if phase == OPENING and card:
        return _("Open the deal with {card}.").format(card=card_name(card))
    if phase == FOUND and card:
        return _("You drew {card}. Lay it, or click Done.").format(card=card_name(card))
    if phase == DRAWING:
        return _("That card does not fit. Draw again.")
    if phase == LAYING:
        return _("Lay another card, or click Done.")
    if phase != FRESH:
        return _("Click Done to end your turn.")
    if END in moves:
        return _("Nothing fits. Pass.")
    if DRAW not in moves:
        return _("Lay a card.")
    if position.house.must_lay:
        return _("Nothing fits. Draw a card from the pile.")
    return _("Lay a card, or draw.")


def what_to_do_aloud(view: ElevensView) -> str:
    """It names no card. Behind curtains, nor does it tell whether any card fits."""
    position = view.game
    if position.phase == OPENING:
        return _("Open the deal with your 11.")
    if view.curtained and position.phase == FRESH:
        return _("Lay a card, or draw.") if view.pile_size else _("Lay a card, or pass.")
    if view.curtained and position.just_drew:
        if view.pile_size and position.drawn < MAX_DRAWS:
            return _("If the new card fits, lay it. If not, draw again.")
        return _("If the new card fits, lay it. Then click Done.")
    if position.phase == FOUND:
        return _("The card that you drew fits. Lay it, or click Done.")
    return what_to_do(position)
