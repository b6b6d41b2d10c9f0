"""The set-up's choices for Dots: the deck, and the side of the start card."""

import os
from functools import lru_cache, partial
from pathlib import Path

from pygame import FRect

from game.core.errors import Malformed
from game.dots.deck import SHIPPED, SUFFIXES, load_deck, parse_deck
from game.dots.faces import Face
from game.scenes.dots import art
from game.scenes.dots.deck_files import deck_files, deck_name, open_deck
from game.scenes.presentation import SetupForm
from game.scenes.screens.file_picker import FileScreen
from game.scenes.screens.people.tiles import option
from game.ui.art import props
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import choice, labelled

_FAN = ((3, -1.72, -6), (0, 1.72, 6))  # a card's place in its deck, its shift in cells, and its angle
_GAP = 22  # between two tiles


def preload() -> None:
    for deck in SHIPPED:
        load_deck(deck)


def _use_deck(form: SetupForm, path: Path) -> None:
    open_deck(form.app, path, parse_deck, lambda _deck: form.choose("deck", str(path)))


def _pick_deck(form: SetupForm, deck: str) -> None:
    if deck in SHIPPED:
        form.choose("deck", deck)
        if deck == "junior":  # crosses left on by an earlier game are not meant for a beginner
            form.choose("expert", False)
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
    words = cut(area, "bottom", 30 if shipped else 52, 0)  # a file's name may take two lines
    if shipped:
        stars = SHIPPED.index(deck) + 1
        for place in columns(around(centre(cut(area, "bottom", 22, 0)), 22 * stars, 22), stars, 0):
            ui.art(centre(place), props.star, ui.px(22))
        cell = min(area.h / 4.6, area.w / 7.4)
        for index, shift, angle in _FAN:
            at = centre(area) + shift * cell
            ui.art(at, art.card, load_deck(deck).cards[index].up, ui.px(cell), angle, art.TOP)
    else:
        ui.icon("pencil", centre(area), area.h * 0.55, ui.theme.accent)
    ui.text(control.label, words, 21, ink)


@lru_cache(maxsize=4)
def _read_start_faces(path: str, _version: tuple[int, int]) -> tuple[Face, Face] | None:
    try:
        deck = load_deck(path)
    except (Malformed, MemoryError):
        return None
    return deck.classic, deck.expert


def _start_faces(form: SetupForm) -> tuple[Face, Face] | None:
    """Return the chosen deck's classic and expert faces, or None if its file cannot be read.

    A file is read again only when it has changed.
    """
    deck = form.chosen["deck"]
    if deck in SHIPPED:
        return load_deck(deck).classic, load_deck(deck).expert
    path = form.app.disk.folders.find_deck(deck)
    if not os.path.isfile(path):  # reading a pipe would hold up the window
        return None
    try:
        status = os.stat(path)
    except OSError:
        return None
    return _read_start_faces(path, (status.st_mtime_ns, status.st_size))


def _draw_side(ui: Gui, rect: FRect, form: SetupForm, face: Face | None, *, expert: bool) -> None:
    name = _("Expert side") if expert else _("Classic side")
    choose = partial(form.choose, "expert", expert)
    control = Control(ItemId("expert", expert), f"{_('Start card')}, {name}", rect, choose, radius=16)
    area, ink = option(ui, control, form.chosen["expert"] == expert)
    area.inflate_ip(-10, -12)
    ui.text(name, cut(area, "bottom", 22, 2), 15, ink)
    if face:
        cell = min(area.w / (face.width + 0.4), area.h / (face.height + 0.2))
        ui.art(centre(area), art.card, face, ui.px(cell), 0, art.TOP)
    else:
        ui.icon("question", centre(area), area.h * 0.5, ui.theme.soft)


def _draw_start_card(ui: Gui, room: FRect, form: SetupForm) -> None:
    """Both sides of the chosen deck's start card, on a sheet that sets them apart from the decks."""
    ui.box(room, ui.theme.paper, 20, border=ui.theme.outline)
    room = room.inflate(-24, -8)
    ui.text(_("Start card"), cut(room, "top", 22, 4), 17)
    cut(room, "bottom", 8, 0)
    faces = _start_faces(form) or (None, None)
    for expert, face, rect in zip((False, True), faces, columns(room, 2, 14), strict=True):
        _draw_side(ui, rect, form, face, expert=expert)


def draw_decks(ui: Gui, room: FRect, form: SetupForm) -> None:
    """Each deck as two of its own cards, and the start card. A deck from a file shows while it is chosen."""
    row = around(centre(room), room.w, min(room.h, 230))
    start = cut(row, "right", row.w * 0.32, _GAP).inflate(0, 16)
    decks = list(dict.fromkeys([*SHIPPED, form.chosen["deck"]]))
    for deck, rect in zip(decks, columns(row, len(decks), _GAP), strict=True):
        _draw_deck(ui, rect, form, deck)
    _draw_start_card(ui, start, form)


def draw_choices(ui: Gui, room: FRect, form: SetupForm) -> None:
    deck = form.chosen["deck"]
    row = labelled(ui, around(centre(room), room.w, 46), _("Deck"), 214)
    decks = {name: deck_name(name) for name in SHIPPED}
    decks["own"] = _("My own deck…") if deck in SHIPPED else deck_name(deck)
    choice(ui, "deck", row, decks, deck if deck in SHIPPED else "own", partial(_pick_deck, form))
