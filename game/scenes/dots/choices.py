"""The set-up's choices for Dots: the deck, and the side of the start card."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.dots.deck import SHIPPED, SUFFIXES, parse_deck
from game.scenes.dots.deck_files import deck_files, deck_name, open_deck
from game.scenes.presentation import Form
from game.scenes.screens.file_picker import FileScreen
from game.ui.canvas import rows
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.widgets import choice, labelled


def _use_deck(form: Form, path: Path) -> None:
    open_deck(form.app, path, parse_deck, lambda _deck: form.choose("deck", str(path)))


def _pick_deck(form: Form, deck: str) -> None:
    if deck in SHIPPED:
        form.choose("deck", deck)
    else:
        form.app.push(FileScreen(form.app, _("Open a deck"), deck_files(form.app), partial(_use_deck, form)))


def take_file(form: Form, path: Path) -> bool:
    if taken := path.suffix.lower() in SUFFIXES:
        _use_deck(form, path)
    return taken


def draw_choices(ui: Gui, room: FRect, form: Form) -> None:
    deck, (first, second) = form.chosen["deck"], rows(room, 2, 8)
    decks = {name: deck_name(name) for name in SHIPPED}
    decks["own"] = _("My own deck…") if deck in SHIPPED else deck_name(deck)
    chosen = deck if deck in SHIPPED else "own"
    choice(ui, "deck", labelled(ui, first, _("Deck"), 214), decks, chosen, partial(_pick_deck, form))
    sides = {False: _("Classic side"), True: _("Expert side, with crosses")}
    row = labelled(ui, second, _("Start card"), 214)
    choice(ui, "expert", row, sides, form.chosen["expert"], partial(form.choose, "expert"))
