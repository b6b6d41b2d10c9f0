"""The set-up's choices for Elevens: the usual or the short game, and the house rules that are on."""

from functools import partial

from pygame import FRect

from game.elevens.game import RULES
from game.elevens.rules import House
from game.scenes.elevens import art
from game.scenes.elevens.house import art as signs
from game.scenes.elevens.house import pictures
from game.scenes.elevens.house.options import draw_small, game_title
from game.scenes.elevens.house.screen import (
    HouseRules,
    deals_words,
    draw_deals_stepper,
    leaflet_button,
    options_on,
)
from game.scenes.presentation import SetupForm
from game.scenes.screens.people.tiles import option
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut
from game.ui.sprites import Place, draw_card
from game.ui.widgets import button_body, labelled

_GAP = 20  # between two tiles
_FAN_STEP = 0.44  # in card heights


def _draw_fan(ui: Gui, room: FRect, form: SetupForm, short: bool) -> None:
    """Draw cards from the pack's lowest to its highest, in the colours that will be in play."""
    pack = House(short=short).numbers
    numbers = (pack[0], 11, pack[-1]) if short else (pack[0], 4, 8, 11, 15, pack[-1])
    colours = "YRGB" if form.seats > 2 or form.chosen["blue_for_two"] else "YRG"
    height = min(room.h * 0.86, room.w / (art.ASPECT + 5 * _FAN_STEP))
    for index, number in enumerate(numbers):
        along = index - (len(numbers) - 1) / 2
        at = centre(room) + height * complex(along * _FAN_STEP, along**2 * 0.025 - 0.06)
        draw_card(ui, art.look(colours[index % len(colours)], number, fanned=True), Place(at, height))


def _draw_length(ui: Gui, rect: FRect, form: SetupForm, *, short: bool) -> None:
    hand = ngettext("{count} card each", "{count} cards each", RULES.hand_size(form.seats, {"short": short}))
    title, details = game_title(short), f"{hand}  ·  {deals_words(form.chosen['deals'])}"
    choose = partial(form.choose, "short", short)
    control = Control(ItemId("short", short), f"{title}, {details}", rect, choose, radius=16)
    area, ink = option(ui, control, form.chosen["short"] == short)
    area.inflate_ip(-24, -16)
    foot = cut(area, "bottom", 52, 2)
    _draw_fan(ui, area, form, short)
    ui.art(centre(cut(foot, "left", 46, 4)), signs.clock, 0.2 if short else 0.8, ui.px(48))
    ui.text(details, cut(foot, "bottom", 22, 0), 15, ui.theme.soft)
    ui.text(title, foot, 22, ink)


def _house_rules_button(ui: Gui, rect: FRect, form: SetupForm) -> tuple[FRect, str]:
    """Draw a blank button that opens the house rules, and that tells a screen reader which are on."""
    state = ", ".join(one.title for one in options_on(form)) or _("off")
    control = Control(
        "house", _("House rules"), rect, lambda: form.app.push(HouseRules(form)), radius=16, state=state
    )
    area, ink = button_body(ui, control)
    return area.inflate(-20, -12), ink


def _draw_options_on(ui: Gui, room: FRect, form: SetupForm) -> None:
    if shown := options_on(form):
        draw_small(ui, room, shown)
        return
    room = around(centre(room), min(room.w, 270), min(room.h, 84))
    ui.box(room, ui.theme.well, 10)
    room.inflate_ip(-16, -8)
    pictures.leaflet(ui, cut(room, "left", min(84, room.h * 1.3)))
    ui.text(_("None: as in the leaflet"), room, 16, ui.theme.soft)


def draw_games(ui: Gui, room: FRect, form: SetupForm) -> None:
    """Draw the usual game, the short game and the house rules side by side."""
    row = around(centre(room), room.w, min(room.h, 230))
    house = cut(row, "right", row.w * 0.36, _GAP)
    for short, rect in zip((False, True), columns(row, 2, _GAP), strict=True):
        _draw_length(ui, rect, form, short=short)
    reset = leaflet_button(form)
    reset_rect = cut(house, "bottom", 40, 8) if reset.enabled else None
    area, ink = _house_rules_button(ui, house, form)
    head = cut(area, "top", 28, 2)
    ui.icon("pencil", centre(cut(head, "right", 26)), 22, ui.theme.accent)
    cut(head, "left", 26)
    ui.text(_("House rules"), head, 20, ink)
    _draw_options_on(ui, area, form)
    if reset_rect:
        reset.draw(ui, reset_rect, size=16)


def draw_choices(ui: Gui, room: FRect, form: SetupForm) -> None:
    """Draw the number of deals and the house rules, for the screen "More"."""
    left, right = columns(room, 2, _GAP)
    row = labelled(ui, around(centre(left), left.w, 44), _("Deals in the match"), 214)
    draw_deals_stepper(ui, row, form)
    area, ink = _house_rules_button(ui, right, form)
    ui.text(_("House rules"), cut(area, "left", 130), 18, ink)
    _draw_options_on(ui, area, form)
