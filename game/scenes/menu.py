"""The first screen. It imports little, since it must be up at once."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.rules import Player
from game.dots.faces import parse_face
from game.match.jobs import Job
from game.scenes.app import App, Screen
from game.scenes.words import game_name
from game.ui import dots_art, elevens_art
from game.ui.cache import cached
from game.ui.canvas import around, centre, columns, cut
from game.ui.gui import Control, Gui
from game.ui.i18n import _
from game.ui.widgets import icon_button, keycap

_FAN = (("RyG/BRY/GFb/YGB", -92, -13), ("GBr/YRG/gYB/RGY", 92, 13), ("bYR/GRB/YGy/RBG", 0, 0))


_LOOK_AGAIN_SECONDS = 3.0  # at a save that could not be read

_Game = tuple[str, tuple[Player, ...]]


def _dots_picture(ui: Gui, at: complex) -> None:
    for face, x, angle in _FAN:
        ui.put(
            cached(dots_art.card, parse_face(face), ui.scale * 29, angle, dots_art.TOP),
            at + x + abs(x) * 0.08j,
        )


def _elevens_picture(ui: Gui, at: complex) -> None:
    for colour, numbers, y in (("R", range(9, 13), -33), ("Y", range(10, 14), 35)):
        for number in numbers:
            ui.put(elevens_art.look(colour, number).paint(ui.px(64), 0), at + (number - 11) * 49 + y * 1j)


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._drawn = False
        self._check: Job[_Game | None] | None = None
        self._check_at = 0.0
        self.uncover()

    def _check_save(self) -> _Game | None:
        """Replay the save, which sets a damaged one aside, and load what a game will need."""
        from game.scenes import doors, play, tables  # noqa: F401

        match = self.app.saves.resume()
        return (match.game, match.players) if match and not match.over else None

    def cover(self) -> None:
        self._check = None

    def uncover(self) -> None:
        game = self.app.saves.current()
        self._resumable: _Game | None = (game.game, game.players) if game else None
        self._check_at = self.app.now

    def update(self) -> bool:
        if self._drawn and self.app.now >= self._check_at:
            self._check_at, self._check = math.inf, Job(self._check_save)
        if self._check and self._check.done:
            self._resumable, self._check = self._check.result(), None
            if self.app.saves.unreadable and not self._resumable:
                self._check_at = self.app.now + _LOOK_AGAIN_SECONDS
            return True
        return False

    def escape(self) -> None:
        from game.scenes.dialog import Dialog

        self.app.push(
            Dialog(self.app, _("Quit the game?"), "", [(_("Stay"), None), (_("Quit"), self.app.quit)])
        )

    def _go(self, name: str, game: str = "") -> None:
        from game.scenes.doors import open_door

        open_door(self.app, name, game)

    def _tile(
        self, ui: Gui, game: str, rect: FRect, words: tuple[str, str], art: Callable[[Gui, complex], None]
    ) -> None:
        control = Control(
            game,
            rect,
            partial(self._go, "game", game),
            main=game == "dots" and not self._resumable,
            radius=22,
        )
        ui.box(rect, None, 22, shadow=12)
        face, _ink = keycap(ui, control)
        face.inflate_ip(-24, -24)
        stage = cut(face, "top", 158, 4)
        ui.box(stage, "#1d6a62" if game == "dots" else "#5a2f1c", 14)
        art(ui, centre(stage))
        ui.text(words[0], cut(face, "top", 42, 0), 33, title=True)
        ui.text(words[1], face, 16, ui.theme.soft)

    def _draw_continue(self, ui: Gui, rect: FRect, game: str, players: tuple[Player, ...]) -> None:
        face, ink = keycap(ui, Control("continue", rect, self.app.resume, main=True, radius=16), strong=True)
        face.inflate_ip(-24, -8)
        ui.icon("play", centre(cut(face, "left", 36)), 30, ink)
        cut(face, "right", 36)
        ui.text(_("Continue"), cut(face, "top", 32, 0), 22, ink)
        ui.text(f"{game_name(game)}  ·  {', '.join(player.name for player in players)}", face, 15, ink)

    def draw(self, ui: Gui) -> None:
        self._drawn = True
        room = around(centre(ui.rect), 800, 556 if self._resumable else 480)
        title = cut(room, "top", 76, 14)
        ui.text("Dots & Elevens", title.move(0, 3), 60, "#3a1706", title=True, opacity=130)
        ui.text("Dots & Elevens", title, 60, ui.theme.light, title=True)
        if self._resumable:
            self._draw_continue(ui, cut(room, "top", 66, 14).inflate(-340, 0), *self._resumable)
        doors = (
            ("learn", "learn", _("Learn")),
            ("puzzles", "puzzle", _("Puzzles")),
            ("workshop", "pencil", _("Deck workshop")),
            ("history", "chart", _("Scores and replays")),
            ("open", "folder", _("Open a game")),
        )
        row = cut(room, "bottom", 92, 18)
        dots, elevens = columns(room, 2, 20)
        self._tile(
            ui, "dots", dots, (_("Dots"), _("Lay the holes over dots of their colour.")), _dots_picture
        )
        self._tile(
            ui,
            "elevens",
            elevens,
            (_("Elevens"), _("Build four rows outward from the 11s.")),
            _elevens_picture,
        )
        for (name, icon, label), cell in zip(doors, columns(row, len(doors), 12), strict=True):
            offered = name == "learn" and not self.app.settings.now.lessons_offered
            face, ink = keycap(ui, Control(name, cell, partial(self._go, name), radius=16), strong=offered)
            label = _("New here? Learn by playing") if offered else label
            ui.icon(icon, centre(cut(face, "top", 46, 0)) + 5j, 32, ink)
            ui.text(label, face.inflate(-10, -2), 16, ink)
        corner = FRect(ui.rect.right - 164, 12, 152, 46)
        rules, settings, leave = columns(corner, 3, 7)
        icon_button(ui, "rules", rules, "question", _("Rules"), partial(self._go, "rules"))
        icon_button(ui, "settings", settings, "gear", _("Settings"), partial(self._go, "settings"))
        icon_button(ui, "quit", leave, "close", _("Quit"), self.app.quit)
