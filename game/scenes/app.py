"""The running game: the window, with the player's settings, saves and sound.

Screens are imported when they are first opened, which keeps the launch short.
"""

import gc
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.core.errors import Malformed
from game.match.home import Home
from game.match.settings import SPEEDS, Settings
from game.ui import i18n
from game.ui.i18n import _, explain
from game.ui.input import Input
from game.ui.shell import Scene, Shell
from game.ui.sound import Speaker
from game.ui.theme import CONTRAST, WARM

if TYPE_CHECKING:
    from game.core.rules import Setup
    from game.match.match import Match
    from game.match.saves import Saves
    from game.scenes.director import Director


class App(Shell):
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.home = Home()
        self.settings = Settings(self.home)
        width, height = self.settings.now.window
        super().__init__("Dots & Elevens", (width, height), clock)
        self.speaker = Speaker()
        self.ui.on_click = lambda: self.speaker.play("click")
        self._apply_settings()

    def finish_opening(self) -> None:
        """What can wait until the first frame is on the screen."""
        from game.ui.logo import logo

        self.window.set_icon(logo(128))
        self.speaker.open()

    @cached_property
    def saves(self) -> "Saves":
        from game.match.saves import Saves

        return Saves(self.home)

    def _apply_settings(self) -> None:
        chosen = self.settings.now
        i18n.set_language(chosen.language)
        self.theme = CONTRAST if chosen.high_contrast else WARM
        self.large_text = chosen.large_text
        self.ui.speed = 0.0 if chosen.reduced_motion else SPEEDS[chosen.speed]
        self.speaker.volume = 0.0 if chosen.muted else chosen.volume / 100

    def change(self, key: str, value: Any) -> None:
        self.settings.change(key, value)
        self._apply_settings()

    @property
    def pace(self) -> float:
        """Scales the pauses that let a person follow the game. They shorten with the animations, but stay."""
        return max(0.3, SPEEDS[self.settings.now.speed])

    def tell(self, title: str, words: str) -> None:
        from game.scenes.dialog import Dialog

        self.push(Dialog(self, title, words))

    def refuse(self, path: Path, error: Malformed) -> None:
        self.tell(_("{name} cannot be opened").format(name=path.name), sentence(error))

    def to_menu(self) -> None:
        while len(self.scenes) > 1:
            self.pop()

    def show_table(self, director: "Director") -> None:
        """Put a table over the present screen, in place of any other table."""
        from game.scenes.tables import TableScene, table_for

        while any(isinstance(scene, TableScene) for scene in self.scenes):
            self.pop()
        self.push(table_for(director))
        if not gc.get_freeze_count():  # all is loaded by now, and searching it for garbage costs a frame
            gc.freeze()

    def play(self, match: "Match") -> None:
        from game.scenes.play import GameDirector

        self.to_menu()
        self.show_table(GameDirector(self, match))

    def start(self, setup: "Setup") -> None:
        from game.match.match import Match

        try:
            match = Match.new(setup)
        except Malformed as error:
            self.tell(_("This game cannot start"), sentence(error))
        else:
            self.play(match)

    def open_record(self, path: Path) -> None:
        """A file that cannot be opened leaves the running game alone."""
        from game.match import record

        try:
            match = record.load(path)
        except Malformed as error:
            self.refuse(path, error)
        else:
            self.play(match)

    def file_dropped(self, path: Path) -> None:
        takers = (scene for scene in reversed(self.scenes) if isinstance(scene, Screen))
        if not any(scene.take_file(path) for scene in takers):
            self.open_record(path)

    def show_rules(self) -> None:
        from game.scenes.rulebook import Rulebook

        if not isinstance(self.scene, Rulebook):
            games = (scene.game for scene in reversed(self.scenes) if isinstance(scene, Screen))
            self.push(Rulebook(self, next(filter(None, games), "dots")))

    def shortcut(self, event: Input) -> None:
        if event.pressed(pygame.K_F1):
            self.show_rules()
        else:
            super().shortcut(event)

    def step(self) -> None:
        if self.home.notices and self.running:
            self.tell(_("About your files"), explain(self.home.notices.popleft()))
        super().step()

    def close(self) -> None:
        while self.scenes:
            self.pop()
        self.saves.flush()
        if not self.fullscreen:
            self.settings.change("window", tuple(self.window.size))
        self.speaker.close()
        self.window.destroy()


def sentence(error: Malformed) -> str:
    words = explain(error)
    return f"{words[:1].upper()}{words[1:]}."


class Screen(Scene):
    """A scene of this game."""

    game = ""  # whose rules F1 opens from here

    def __init__(self, app: App) -> None:
        self.app = app

    def escape(self) -> None:
        self.app.pop()

    def take_file(self, path: Path) -> bool:
        """A file was dropped on the window. True if this screen has a use of its own for it."""
        return False
