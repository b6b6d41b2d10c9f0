"""Choosing a table and the backs of the cards, from their pictures."""

from functools import partial

from pygame import FRect

from game.journey.stars import BACK, locked
from game.scenes.app import App
from game.storage.settings import TABLES
from game.ui.art import backs, props
from game.ui.art.backdrops import backdrop
from game.ui.controls import Action, Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import with_chosen_state


def _frame(ui: Gui, name: str, design: str, rect: FRect, choose: Action, chosen: bool) -> None:
    theme = ui.theme
    label = _(backs.design_name(design))
    ui.add(with_chosen_state(Control(ItemId(name, design), label, rect, choose, tip=label), chosen))
    if chosen or ui.hovered(ItemId(name, design)):
        ui.box(rect, theme.accent if chosen else theme.edge, 11)


def locked_label(name: str, stars: int) -> str:
    words = ngettext("{count} star of the journey opens it", "{count} stars of the journey open it", stars)
    return f"{name}, {words}"


def draw_lock(ui: Gui, at: complex, stars: int, height: float) -> None:
    """Draw a padlock with the number of stars that unlock it."""
    theme = ui.theme
    rect = around(at, height * (1.7 + 0.34 * len(str(stars))), height)
    ui.box(rect, theme.ink, height / 2, border=theme.white, width=1.5)
    rect.inflate_ip(-height * 0.3, 0)
    ui.icon("lock", centre(cut(rect, "left", height * 0.6, 0)), height * 0.58, theme.white)
    ui.art(centre(cut(rect, "right", height * 0.66, 0)), props.star, ui.px(height * 0.68))
    ui.text(str(stars), rect.inflate(6, 0), height * 0.58, theme.white, title=True)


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
    """Draw the card backs to choose from. The one in use is never locked, whoever earned it."""
    designs = (*TABLES, *backs.EARNED_BACKS)
    stars_needed = locked(BACK, app.profiles.most_stars())
    for design, cell in zip(designs, columns(room, len(designs), 2), strict=True):
        rect = around(centre(cell), min(cell.w, (cell.h - 10) * 0.7 + 10), cell.h)
        chosen = design == ui.theme.back
        needed = None if design == app.settings.now.card_back else stars_needed.get(design)
        if needed:
            label = locked_label(_(backs.design_name(design)), needed)
            ui.add(Control(ItemId("card_back", design), label, rect, tip=label))
        else:
            _frame(ui, "card_back", design, rect, partial(app.change, "card_back", design), chosen)
        ui.art(centre(cell), backs.back, design, ui.px(cell.h - 10), 0.7, opacity=120 if needed else 255)
        if needed:
            draw_lock(ui, complex(cell.centerx, cell.bottom - 13), needed, 22)
