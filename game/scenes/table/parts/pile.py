"""The pile."""

from game.core.rules import M, MoveKind, S
from game.scenes.table.board import Board, C
from game.scenes.table.layout import Fit, spread
from game.ui.canvas import around, cut
from game.ui.controls import Control, Gui
from game.ui.i18n import _


def draw_pile(ui: Gui, board: Board[S, M, C]) -> None:
    stage, cards, theme = board.stage, board.cards, ui.theme
    rect, pile = stage.layout.pile, cards.pile()
    lit = stage.hinted(MoveKind.DRAW) or (ui.hovered("pile") and stage.director.my_move)
    ui.box(rect, theme.tray, 16, border=theme.glow if lit else theme.outline, width=4 if lit else 1)
    label = _("Pile: {count}").format(count=len(pile))
    if stage.can_act:
        ui.add(Control("pile", label, rect, board.ask_draw, radius=16))
    room = rect.inflate(-16, -14)
    ui.text(label, cut(room, "bottom", 20, 4), 15, theme.light)
    [place] = spread(room.inflate(-6, -6), 1, Fit(cards.aspect(pile[:1]), 1, 10))
    outline = around(place.at, place.height * cards.aspect(pile[:1]), place.height)
    if not pile:
        ui.box(outline, None, 8, border=theme.light + "60")
        return
    for depth in range(min(3, len(pile) - 1), 0, -1):  # the edges of the cards below, which show nothing
        ui.box(outline.move(depth * 2, depth * 2), theme.lane, 7, border=theme.stack_edge, width=1.5)
    stage.sprites.show(ui, cards.key(pile[0]), "pile", place, cards.look(pile[0], "pile"))
