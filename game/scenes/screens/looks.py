"""Choosing a table and the backs of the cards, from their pictures."""

from functools import partial

from pygame import FRect

from game.scenes.app import App
from game.scenes.people import locked_backs, prize_back_of, profile_avatar
from game.scenes.words import profile_name
from game.storage.settings import TABLES
from game.ui.art import backs, props
from game.ui.art.backdrops import backdrop
from game.ui.avatars import draw_avatar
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
    words = ngettext(
        "win {count} star on the journey to get it", "win {count} stars on the journey to get it", stars
    )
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


def _choose_back(app: App, design: str) -> None:
    """A prize is the current person's own. Any other back is everybody's, as the table is."""
    is_prize = design in backs.EARNED_BACKS
    app.profiles.choose_prize_back(app.profiles.current, design if is_prize else "")
    if not is_prize:
        if app.settings.now.card_back in backs.EARNED_BACKS:
            app.change("family_back", app.settings.now.card_back)
        app.change("card_back", design)


def draw_backs(ui: Gui, app: App, room: FRect) -> None:
    """Draw the tables' card backs, and then the current person's face and their prize backs."""
    person = app.profiles.current
    stars_needed, in_use = locked_backs(app, person), prize_back_of(app, person.id) or ui.theme.back
    designs = (*TABLES, *backs.EARNED_BACKS)
    cells = columns(room, len(designs) + 1, 2)
    owner, label = cells.pop(len(TABLES)), _("{name}'s prizes").format(name=profile_name(person))
    ui.box(owner.union(cells[-1]).inflate(0, 2), ui.theme.well, 12)
    ui.add(Control("owner", label, owner, tip=label))
    draw_avatar(ui, profile_avatar(person), centre(owner), min(owner.size) - 6)
    for design, cell in zip(designs, cells, strict=True):
        rect = around(centre(cell), min(cell.w, (cell.h - 10) * 0.7 + 10), cell.h)
        if needed := stars_needed.get(design):
            label = locked_label(_(backs.design_name(design)), needed)
            ui.add(Control(ItemId("card_back", design), label, rect, tip=label))
        else:
            _frame(ui, "card_back", design, rect, partial(_choose_back, app, design), design == in_use)
        ui.art(centre(cell), backs.back, design, ui.px(cell.h - 10), 0.7, opacity=120 if needed else 255)
        if needed:
            draw_lock(ui, complex(cell.centerx, cell.bottom - 13), needed, 22)
