"""The screen on which a family chooses its house rules: a picture for each."""

from functools import partial

from pygame import FRect

from game.core.rules import Setup
from game.elevens.rules import MAX_DEALS, MAX_DRAWS
from game.scenes.app import Screen
from game.scenes.elevens.house import pictures
from game.scenes.elevens.house.options import LEAFLET, Option, blue_cards, house_rules, is_on, rules_on
from game.scenes.presentation import SetupForm
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import badge
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import centre, columns, cut, rows
from game.ui.widgets import Button, button_body, stepper, with_chosen_state

_GAP = 16  # between two tiles


def options_on(form: SetupForm) -> list[Option]:
    """Return what differs from the leaflet at this table, apart from the short game."""
    with_blue = form.seats == 2 and form.chosen["blue_for_two"]
    return rules_on(form.chosen) + ([blue_cards()] if with_blue else [])


def leaflet_button(form: SetupForm) -> Button:
    """Return the button that turns off the short game and every house rule. The number of deals stays."""

    def reset() -> None:
        for key, value in LEAFLET.items():
            form.choose(key, value)

    differs = bool(options_on(form) or form.chosen["short"])
    return Button("leaflet", _("Back to the leaflet"), reset, icon="undo", enabled=differs)


def deals_words(count: int) -> str:
    return ngettext("{count} deal", "{count} deals", count)


def draw_deals_stepper(ui: Gui, rect: FRect, form: SetupForm) -> None:
    count, change = form.chosen["deals"], partial(form.choose, "deals")
    allowed = range(1, MAX_DEALS + 1)
    stepper(ui, "deals", rect, value=count, allowed=allowed, change=change, label=deals_words(count))


def _draw_ring(ui: Gui, rect: FRect) -> None:
    ui.box(rect.inflate(10, 10), ui.theme.glow, 21, border=ui.theme.outline)


def _picture_area(ui: Gui, room: FRect) -> FRect:
    """Draw a piece of table at the top of a tile's room, take it off the room, and return its inside."""
    area = cut(room, "top", room.h - 78, 4)
    ui.box(area, ui.theme.table, 10)
    return area.inflate(-16, -16)


class HouseRules(Screen):
    def __init__(self, form: SetupForm) -> None:
        super().__init__(form.app)
        self.game = form.setup().game
        self._form = form

    def setup_in_use(self) -> Setup:
        return self._form.setup()

    def _draw_switch(self, ui: Gui, rect: FRect, option: Option) -> None:
        form, key = self._form, option.key
        on = is_on(key, form.chosen)
        toggle = partial(form.choose, key, not form.chosen[key])
        if on:
            _draw_ring(ui, rect)
        state = _("on") if on else _("off")
        room, ink = button_body(ui, Control(key, option.title, rect, toggle, radius=16, state=state))
        room.inflate_ip(-16, -16)
        option.picture(ui, _picture_area(ui, room))
        box = centre(cut(room, "left", 36, 4))
        if on:
            badge(ui, box, "tick", 16)
        else:
            ui.disc(box, 15, ui.theme.white, ui.theme.soft)
        ui.text(option.title, room, 18, ink)

    def _draw_draws(self, ui: Gui, rect: FRect, option: Option) -> None:
        form = self._form
        if is_on(option.key, form.chosen):
            _draw_ring(ui, rect)
        ui.box(rect, ui.theme.well, 16, border=ui.theme.outline)
        room = rect.inflate(-16, -16)
        option.picture(ui, _picture_area(ui, room))
        for count, cell in enumerate(columns(cut(room, "bottom", 44, 2), MAX_DRAWS, 6), 1):
            chosen, label = count == form.chosen[option.key], house_rules(count)[option.key].title
            control = Control(ItemId(option.key, count), label, cell, partial(form.choose, option.key, count))
            area, ink = button_body(ui, with_chosen_state(control, chosen), strong=chosen)
            ui.text(str(count), area, 22, ink, title=True)
        ui.text(option.title, room, 17)

    def _draw_deals(self, ui: Gui, rect: FRect) -> None:
        ui.box(rect, ui.theme.well, 16, border=ui.theme.outline)
        room = rect.inflate(-16, -16)
        pictures.deals(self._form.chosen["deals"], ui, _picture_area(ui, room))
        draw_deals_stepper(ui, cut(room, "bottom", 44, 2), self._form)
        ui.text(_("Deals in the match"), room, 17)

    def draw(self, ui: Gui) -> None:
        form = self._form
        room = page(ui, self, _("House rules"), (1100, 680))
        bottom = cut(room, "bottom", 52, 14)
        upper, lower = (columns(line, 4, _GAP) for line in rows(room.inflate(-8, -4), 2, _GAP))
        rules = list(house_rules(form.chosen["max_draws"]).values())
        for option, rect in zip(rules, upper[:3] + lower[:3], strict=True):
            draw_tile = self._draw_draws if option.key == "max_draws" else self._draw_switch
            draw_tile(ui, rect, option)
        self._draw_deals(ui, upper[3])
        if form.seats == 2:
            self._draw_switch(ui, lower[3], blue_cards())
        leaflet_button(form).draw(ui, cut(bottom, "left", 280))
        done = Button("done", _("Done"), self.escape, icon="tick", main=True)
        done.draw(ui, cut(bottom, "right", 250), size=22)
