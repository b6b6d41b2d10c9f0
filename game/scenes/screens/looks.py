"""Choosing a table and the backs of the cards, from their pictures."""

from functools import partial

from pygame import FRect

from game.scenes.app import App
from game.storage.settings import TABLES
from game.ui.art import backs
from game.ui.art.backdrops import backdrop
from game.ui.canvas import around, centre, columns
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _


def _frame(ui: Gui, name: str, design: str, rect: FRect, choose: Action, chosen: bool) -> None:
    label, theme = _(backs.design_name(design)), ui.theme
    ui.add(Control(f"{name}:{design}", label, rect, choose, tip=label, state=_("chosen") * chosen))
    if chosen or ui.hovered(f"{name}:{design}"):
        ui.box(rect, theme.accent if chosen else theme.edge, 11)


def _choose_table(app: App, table: str) -> None:
    app.change("table", table)
    app.change("high_contrast", False)
    if app.settings.now.card_back in TABLES:
        app.change("card_back", "")


def draw_tables(ui: Gui, app: App, room: FRect) -> None:
    for table, cell in zip(TABLES, columns(room, len(TABLES), 6), strict=True):
        _frame(ui, "table", table, cell, partial(_choose_table, app, table), table == ui.theme.place)
        inner = ui.pixels(cell.inflate(-12, -12))
        ui.art(centre(cell), backdrop, table, inner.w, inner.h, True)
        ui.box(cell.inflate(-8, -8), None, 8, border=ui.theme.paper, width=3.5)


def draw_backs(ui: Gui, app: App, room: FRect) -> None:
    designs = TABLES
    for design, cell in zip(designs, columns(room, len(TABLES) + len(backs.EARNED_BACKS), 2), strict=False):
        rect = around(centre(cell), min(cell.w, (cell.h - 10) * 0.7 + 10), cell.h)
        _frame(
            ui, "card_back", design, rect, partial(app.change, "card_back", design), design == ui.theme.back
        )
        ui.art(centre(cell), backs.back, design, ui.px(cell.h - 10))
