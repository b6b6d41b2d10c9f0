"""The open hand, and the curtain that hides it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.scenes.director import Director
from game.scenes.handling import PRESSED
from game.scenes.layout import spread
from game.ui.canvas import around, centre, columns
from game.ui.gui import Control, Gui
from game.ui.i18n import _
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.scenes.table import TableScene


_SMALL = 80  # a card less high than this is hard to read, and has no room to rise


def _mark(ui: Gui, table: "TableScene", card: Any, helped: bool) -> tuple[str, str] | None:
    """The icon and the colour that point a card out."""
    director = table.director
    if director.hint and director.hint.move and table.card_of(director.hint.move) == card:
        return "bulb", ui.theme.glow
    if helped and table.playable(card):
        return "tick", "#5fe39a"
    return ("plus", ui.theme.focus) if table.is_new(card) else None


def draw_hand(ui: Gui, table: "TableScene", hand: Sequence[Any], room: FRect) -> None:
    grip, aspect, live = table.grip, table.aspect(hand), table.can_act()
    helped = table.director.my_move and table.match.players[table.match.state.to_act].helped
    places = spread(room, len(hand), aspect, table.shown, 40)
    for i, (card, place) in enumerate(zip(hand, places, strict=True)):
        key, look = table.key(card), table.look(card, "hand")
        name, rect = f"card:{key}", around(place.at, place.height * aspect, place.height)
        if live:
            take, press = partial(table.take_by_key, card), partial(table.press, card, rect)
            ui.add(Control(name, rect, take, press, home=True, radius=8))
        if grip and grip.key == key and grip.mode != PRESSED:
            ui.box(rect, None, 8, border=ui.theme.light + "50")
            continue
        mark, small = _mark(ui, table, card, helped), place.height < _SMALL
        pointed = ui.pointed(name) and not (grip and grip.carried)
        if not small and (mark or (pointed and not ui.keyboard)):
            place = place._replace(at=place.at - 6j)
        if mark:
            edge = 2.5 if small else 5
            frame = around(place.at, rect.w + 2 * edge, rect.h + 2 * edge)
            ui.box(frame, None, place.height * 0.08 + edge, border=mark[1], width=edge)
        table.sprites.show(ui, key, "hand", place, look, place, order=i / len(hand))
        if mark:
            radius = 6.5 if small else 10
            badge = complex(rect.x + rect.w * min(1, table.shown) / 2, frame.y - radius * 0.1)
            ui.disc(badge, radius, mark[1], "#ffffff", 1.5)
            ui.icon(mark[0], badge, radius * 1.4, ui.theme.ink)
        if pointed and small and table.beside:
            table.sprites.over(look.paint(ui.px(132), 0), complex(max(70, rect.centerx), room.y - 130))


def draw_curtain(ui: Gui, director: Director, tray: FRect) -> None:
    ui.box(tray, "#7a1f2b", 16, border=ui.theme.outline)
    for fold in columns(tray.inflate(-28, 0), 14, tray.w / 30):
        ui.box(fold, "#8c2a37", 0)
    if (seat := director.awaited) is not None:
        label = _("{name}: show my cards").format(name=director.match.players[seat].name)
        rect = around(centre(tray), 500, 62)
        button(ui, "curtain", rect, label, director.lift_curtain, icon="eye", main=True, size=20)
