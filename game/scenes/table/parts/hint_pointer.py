"""What the pointing hand has to show: a lesson's move, a whole hint, or the way out of a dead end."""

from game.core.rules import MoveKind
from game.scenes.table.board import AnyBoard
from game.scenes.table.gestures import CARD
from game.scenes.table.pointing import Stroke
from game.scenes.table.view import WHICH_PLACE
from game.ui.controls import Gui, ItemId
from game.ui.rects import centre

_CARD_SHIFT = 0.2  # of a card's width, to the left: its neighbour may hide its right


def _click_on(ui: Gui, control_id: str) -> list[Stroke]:
    """A card that waits for its tick comes first."""
    control = ui.controls.get("tick") or ui.controls.get(control_id)
    if control is None:
        return []
    at = centre(control.rect) - (control.rect.w * _CARD_SHIFT if control.group == CARD else 0)
    return [Stroke(at, at)]


def hint_strokes(ui: Gui, board: AnyBoard) -> list[Stroke]:
    """Call it once the frame's controls are declared. Empty while there is nothing to show."""
    context, view, hint = board.context, board.view, board.view.hint
    if context.grip and not context.grip.parked:
        return []
    if view.dead_end:
        return _click_on(ui, "undo" if view.dead_end.cursor is None else "go-back")
    if view.lesson and view.lesson.control:
        return _click_on(ui, view.lesson.control)
    if not (view.my_move and hint and (hint.whole or (hint.unasked and hint.step >= WHICH_PLACE))):
        return []
    if strokes := board.hint_strokes():
        return strokes
    if context.grip and hint.card is not None:
        return _click_on(ui, "tick")
    if hint.card is not None:
        return _click_on(ui, ItemId(CARD, context.cards.id(hint.card)))
    return _click_on(ui, "pile" if hint.move.kind is MoveKind.DRAW else hint.move.kind)
