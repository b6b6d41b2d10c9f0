"""Small marks on cards: a tick or a cross on a disc, and a word on a plate."""

from pygame import FRect

from game.ui.controls import Gui
from game.ui.rects import around, centre
from game.ui.sprites import Place

_WORD_HEIGHT = 22


def draw_word(ui: Gui, at: complex, words: str) -> None:
    room = FRect(0, 0, 120, _WORD_HEIGHT)
    plate = around(at, ui.measure(words, room, 15)[0] + 14, _WORD_HEIGHT).clamp(ui.rect)
    ui.box(plate, ui.theme.white, _WORD_HEIGHT / 2, border=ui.theme.ink, width=1.5)
    ui.text(words, around(centre(plate), *room.size), 15)


def draw_verdict(ui: Gui, at: complex, radius: float, *, good: bool) -> None:
    ui.disc(at, radius, ui.theme.good if good else ui.theme.bad, ui.theme.white, 1.5)
    ui.icon("tick" if good else "close", at, radius * 1.45, ui.theme.white)


def mark_card(ui: Gui, place: Place | None, *, good: bool) -> None:
    """The coach's verdict, on the side of a card's foot that a fanned hand leaves in sight."""
    if place:
        radius = max(8.0, min(13.0, place.height * 0.12))
        draw_verdict(ui, place.at + place.height * (-0.125 + 0.48j), radius, good=good)
