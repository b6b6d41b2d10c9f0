"""A hint at the Elevens table: its words, and its marks."""

from game.elevens.cards import DRAW
from game.scenes.elevens import words
from game.scenes.elevens.cards import ElevensContext, ElevensView
from game.scenes.elevens.grid import Grid
from game.scenes.table.view import WHICH_CARD, WHICH_PLACE
from game.ui.controls import Gui
from game.ui.i18n import _


def hint_words(view: ElevensView) -> str:
    assert view.hint
    position, move, step = view.game, view.hint.move, view.hint.step
    if move.card:
        if step == WHICH_CARD:
            return _("Try the card with the light bulb.")
        return _("It goes in the marked place.") if step == WHICH_PLACE else _("Click it, or press Enter.")
    could_lay = any(option.card for option in position.moves)
    if move == DRAW:
        return (
            _("Keep your cards back to block, and draw.")
            if could_lay
            else _("Nothing fits. Draw a card from the pile.")
        )
    return _("Keep the rest back, and click Done.") if could_lay else words.what_to_do(position)


def draw_reason(ui: Gui, grid: Grid, context: ElevensContext) -> None:
    """Mark the cards that a hint or a lesson speaks of."""
