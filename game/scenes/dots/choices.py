"""The set-up's choices for Dots: the deck, and the side of the start card."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.dots.deck import SHIPPED, SUFFIXES, load_deck, parse_deck
from game.scenes.dots import art
from game.scenes.dots.deck_files import deck_files, deck_name, open_deck
from game.scenes.presentation import SetupForm
from game.scenes.screens.file_picker import FileScreen
from game.scenes.screens.people.tiles import option
from game.ui.art import props
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import choice, labelled

_FAN = ((3, -1.72, -6), (0, 1.72, 6))  # a card's place in its deck, its shift in cells, and its angle


def preload() -> None:
    for deck in SHIPPED:
        load_deck(deck)


def _use_deck(form: SetupForm, path: Path) -> None:
    open_deck(form.app, path, parse_deck, lambda _deck: form.choose("deck", str(path)))


def _pick_deck(form: SetupForm, deck: str) -> None:
    if deck in SHIPPED:
        form.choose("deck", deck)
    else:
        form.app.push(FileScreen(form.app, _("Open a deck"), deck_files(form.app), partial(_use_deck, form)))


def take_file(form: SetupForm, path: Path) -> bool:
    if taken := path.suffix.lower() in SUFFIXES:
        _use_deck(form, path)
    return taken


def _draw_deck(ui: Gui, rect: FRect, form: SetupForm, deck: str) -> None:
    chosen, shipped = form.chosen["deck"] == deck, deck in SHIPPED
    name = ItemId("deck", deck if shipped else "own")
    control = Control(name, deck_name(deck), rect, partial(_pick_deck, form, deck), radius=16)
    area, ink = option(ui, control, chosen)
    area.inflate_ip(-24, -14)
    words = cut(area, "bottom", 30, 0)
    if shipped:
        cell = min(area.h / 4.6, area.w / 7.4)
        for index, shift, angle in _FAN:
            at = centre(area) + shift * cell
            ui.art(at, art.card, load_deck(deck).cards[index].up, ui.px(cell), angle, art.TOP)
        stars = SHIPPED.index(deck) + 1
        words = around(centre(words), ui.measure(control.label, words, 21)[0] + 6 + 22 * stars, words.h)
        for _star in range(stars):
            ui.art(centre(cut(words, "right", 22, 0)), props.star, ui.px(22))
    else:
        ui.icon("pencil", centre(area), area.h * 0.55, ui.theme.accent)
    ui.text(control.label, words, 21, ink)


def draw_decks(ui: Gui, room: FRect, form: SetupForm) -> None:
    """Each deck as two of its own cards. A deck from a file lies beside them while it is chosen."""
    decks = list(dict.fromkeys([*SHIPPED, form.chosen["deck"]]))
    row = around(centre(room), min(room.w, len(decks) * 300), min(room.h, 230))
    for deck, rect in zip(decks, columns(row, len(decks), 22), strict=True):
        _draw_deck(ui, rect, form, deck)


def draw_choices(ui: Gui, room: FRect, form: SetupForm) -> None:
    deck = form.chosen["deck"]
    first, second = rows(room, 2, 8)
    decks = {name: deck_name(name) for name in SHIPPED}
    decks["own"] = _("My own deck…") if deck in SHIPPED else deck_name(deck)
    chosen = deck if deck in SHIPPED else "own"
    choice(ui, "deck", labelled(ui, first, _("Deck"), 214), decks, chosen, partial(_pick_deck, form))
    sides = {False: _("Classic side"), True: _("Expert side, with crosses")}
    row = labelled(ui, second, _("Start card"), 214)
    choice(ui, "expert", row, sides, form.chosen["expert"], partial(form.choose, "expert"))
