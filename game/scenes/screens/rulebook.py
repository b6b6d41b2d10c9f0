"""The illustrated rules: three pictures to a page."""

import math
from functools import partial

from pygame import FRect

from game.core.rules import Setup
from game.match.registry import GAMES
from game.scenes.app import App, Screen
from game.scenes.presentation import game_name, presentation_for
from game.scenes.screens.page import page
from game.ui.art import props
from game.ui.canvas import LEFT
from game.ui.commands import on_mac
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import centre, columns, cut, rows
from game.ui.widgets import Button, choice, swipe_area

_TOPICS_PER_PAGE = 3


def crown(ui: Gui, rect: FRect) -> None:
    """Draw the picture for the topic of a game's end."""
    ui.art(centre(rect), props.trophy, ui.px(150))


def _controls() -> list[tuple[str, str]]:
    """Return the keys and what they do. macOS reserves F1, F11 and Ctrl with an arrow."""
    mac = on_mac()
    return [
        (_("Drag, or click twice"), _("Carry a card. In Elevens, one click lays it")),
        (_("Click a second dot"), _("Swing a pinned card. Or drag it round its pin")),
        (
            _("Scroll, Ctrl-click, E, R") if mac else _("Wheel, right click, E, R"),
            _("Turn the card. Shift makes finer steps"),
        ),
        (_("Tab, arrows, Space"), _("Choose and press without the mouse, holes and dots too")),
        (_("Enter"), _("Play the move that is shown, or press the main button")),
        ("H  ·  D  ·  B  ·  L", _("Hint  ·  draw  ·  backs of my cards  ·  moves so far")),
        (_("Cmd+Z, Shift+Cmd+Z") if mac else _("Ctrl+Z, Ctrl+Y"), _("Undo, redo")),
        (
            _("+, -, F, Cmd+arrows") if mac else _("+, -, F, Ctrl+arrows"),
            _("Zoom, show the whole table, slide it. Or drag it, and use the wheel"),
        ),
        ("S  ·  T  ·  M", _("Read aloud: the sentence  ·  the table  ·  my cards")),
        (_("Esc"), _("Put the card back, or open the menu")),
        ("?" if mac else "F1, ?", _("Rules")),
        (_("Option+Return") if mac else _("F11, Alt+Enter"), _("Full screen")),
    ]


class Rulebook(Screen):
    def __init__(self, app: App, game: str, setup: Setup | None) -> None:
        """With a `setup`, the pages of its game describe the rules that it has chosen."""
        super().__init__(app)
        self._setups = {game: setup}
        self.show(game)

    def show(self, tab: str, number: int = 0) -> None:
        self.tab, self.number = tab, number

    def _draw_topics(self, ui: Gui, room: FRect) -> None:
        presentation = presentation_for(self.tab)
        topics = presentation.topics(self._setups.get(self.tab))
        pages = math.ceil(len(topics) / _TOPICS_PER_PAGE)
        shown = topics[self.number * _TOPICS_PER_PAGE :][:_TOPICS_PER_PAGE]
        foot = cut(room, "bottom", 44, 6)

        def turn(step: int) -> None:
            self.show(self.tab, max(0, min(pages - 1, self.number + step)))

        swipe_area(ui, "topics", room, turn)
        for (picture, title, words), rect in zip(shown, columns(room, _TOPICS_PER_PAGE, 16), strict=False):
            picture_area = cut(rect, "top", rect.h * 0.5, 6)
            ui.box(picture_area, ui.theme.table, 14)
            picture(ui, picture_area.inflate(-24, -24))
            ui.text(title, cut(rect, "top", 34, 2), 21, title=True)
            ui.text(words, rect, 17, ui.theme.soft, top=True)
        ui.heading = " ".join(f"{topic.title}. {topic.words}" for topic in shown)
        for name, side, label, step in (
            ("previous", "left", _("Previous"), -1),
            ("next", "right", _("Next"), 1),
        ):
            enabled = 0 <= self.number + step < pages
            button = Button(name, label, partial(turn, step), main=step > 0, enabled=enabled)
            button.draw(ui, cut(foot, side, 170))
        for number in range(pages):
            at = centre(foot) + (number - (pages - 1) / 2) * 24
            ui.disc(at, 7, ui.theme.accent if number == self.number else ui.theme.edge)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Rules"), rules=False)
        tabs = {**{game: game_name(game) for game in GAMES}, "controls": _("Mouse and keys")}
        choice(ui, "tab", cut(room, "top", 42, 12).inflate(-200, 0), tabs, self.tab, self.show)
        if self.tab != "controls":
            self._draw_topics(ui, room)
            return
        controls = _controls()
        for (keys, effect), rect in zip(controls, rows(room, len(controls), 5), strict=True):
            cap = cut(rect, "left", 280, 16)
            ui.box(cap, ui.theme.well, 10)
            ui.text(keys, cap.inflate(-12, 0), 16)
            ui.text(effect, rect, 16, align=LEFT)
