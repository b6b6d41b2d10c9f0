"""The tools of Dots: looking at the backs of the hand, and zooming."""

from functools import partial

from game.dots.rules import OPENING
from game.scenes.dots.cards import DotsContext, has_flip
from game.scenes.dots.heap.tabletop import Tabletop
from game.ui.i18n import _
from game.ui.widgets import Button


def toggle_backs(context: DotsContext) -> None:
    if context.view.game.phase != OPENING:
        context.toggle_backs()


def tools(context: DotsContext, tabletop: Tabletop) -> list[Button]:
    view, camera, now = context.view, tabletop.camera, context.app.now
    usable = view.viewer is not None and view.game.phase != OPENING
    # Behind curtains the room may hear which buttons there are, so they must not follow the hidden cards.
    may_flip = view.can_hold_cards and not (view.curtained or view.lesson) and has_flip(view.hand)
    backs = Button(
        "backs",
        _("Look at the backs of my cards"),
        partial(toggle_backs, context),
        icon="eye",
        word=_("Backs"),
        enabled=usable,
        chosen=context.backs_shown,
        needed=usable and (context.backs_shown or (may_flip and not context.cards.shows_both_sides(view))),
    )
    fit = Button(
        "zoom-fit",
        _("Show the whole table"),
        camera.refit,
        icon="fit",
        word=_("See all"),
        needed=camera.manual,
    )
    return [
        backs,
        Button("zoom-in", _("Zoom in"), partial(tabletop.zoom, 1, now), icon="plus"),
        Button("zoom-out", _("Zoom out"), partial(tabletop.zoom, -1, now), icon="minus"),
        fit,
    ]
