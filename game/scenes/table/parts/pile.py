"""The pile."""

from game.core.rules import MoveKind
from game.scenes.table.board import AnyBoard
from game.scenes.table.layout import Fit, spread
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.rects import around, cut
from game.ui.sprites import Goal

_MAX_EDGES = 3  # of the cards below the top one


def draw_pile(ui: Gui, board: AnyBoard) -> None:
    context, view, theme = board.context, board.view, ui.theme
    rect, top = context.layout.pile, view.pile_top
    lit = view.hints_at(MoveKind.DRAW) or (ui.hovered("pile") and view.my_move)
    ui.box(rect, theme.tray, 16, border=theme.glow if lit else theme.outline, width=4 if lit else 1)
    label = _("Pile: {count}").format(count=view.pile_size)
    if view.can_hold_cards:
        ui.add(Control("pile", label, rect, board.ask_draw, radius=16))
    room = rect.inflate(-16, -14)
    beside = rect.w > 1.6 * rect.h
    ui.text(
        label, cut(room, "right", room.w / 2, 4) if beside else cut(room, "bottom", 20, 4), 15, theme.light
    )
    aspect = context.cards.aspect([top] if top else [])
    [place] = spread(room.inflate(-6, -6), 1, Fit(aspect, shown=1, min_height=10))
    outline = around(place.at, place.height * aspect, place.height)
    if top is None:
        ui.box(outline, None, 8, border=theme.light + "60")
        return
    for depth in range(min(_MAX_EDGES, view.pile_size - 1), 0, -1):
        ui.box(outline.move(depth * 2, depth * 2), theme.lane, 7, border=theme.stack_edge, width=1.5)
    context.sprites.show(ui, top.key, Goal("pile", place), context.cards.look(top, theme))
