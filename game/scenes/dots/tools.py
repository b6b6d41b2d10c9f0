"""The tools of Dots: looking at the backs of the hand, and zooming."""

from functools import partial

from game.dots.rules import OPENING
from game.scenes.dots.cards import DotsContext
from game.scenes.dots.heap.tabletop import Tabletop
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import columns
from game.ui.widgets import Button


def toggle_backs(context: DotsContext) -> None:
    if context.view.game.phase != OPENING:
        context.toggle_backs()


def tools(context: DotsContext, tabletop: Tabletop) -> list[Button]:
    view = context.view
    usable = view.viewer is not None and view.game.phase != OPENING
    label, toggle = _("Look at the backs of my cards"), partial(toggle_backs, context)
    return [Button("backs", label, toggle, icon="eye", enabled=usable, chosen=context.backs_shown)]


def draw_zoom(ui: Gui, context: DotsContext, tabletop: Tabletop) -> None:
    if context.view.lesson and not tabletop.camera.manual:
        return
    buttons = (
        Button("zoom-in", _("Zoom in"), partial(tabletop.zoom, 1, ui.now), icon="plus"),
        Button("zoom-out", _("Zoom out"), partial(tabletop.zoom, -1, ui.now), icon="minus"),
        Button("zoom-fit", _("Show the whole table"), tabletop.camera.refit, icon="fit"),
    )
    for button, rect in zip(buttons, columns(context.layout.zoom, len(buttons), 4), strict=True):
        button.draw_icon(ui, rect)
