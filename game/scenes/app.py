"""The running game: the window, with the player's settings, saves and sound.

Screens are imported when they are first opened, which keeps the launch short.
"""

import gc
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from game.core.errors import N_, Malformed
from game.match import record
from game.match.jobs import Job, Task
from game.storage.disk import Disk
from game.storage.saves import Saves
from game.storage.settings import SPEEDS, Settings
from game.ui import i18n
from game.ui.commands import Command
from game.ui.i18n import _, explain
from game.ui.input import Input
from game.ui.placing import Placing
from game.ui.shell import Scene, Shell
from game.ui.sound import Speaker
from game.ui.theme import CONTRAST, WARM

if TYPE_CHECKING:
    from game.core.rules import Setup
    from game.match.match import Match
    from game.scenes.director import Director
    from game.storage.draft import DraftFile
    from game.storage.progress import Progress

T = TypeVar("T")

_RETRY_SECONDS = 5.0
_PLACING = ("window", "window_position", "screens", "maximised", "fullscreen")  # its settings


class App(Shell):
    def __init__(self, clock: Callable[[], float]) -> None:
        self.disk = Disk()
        self.settings = Settings(self.disk)
        self.saves = Saves(self.disk)
        super().__init__("Dots & Elevens", Placing(*(getattr(self.settings.now, k) for k in _PLACING)), clock)
        self._retry_at = 0.0
        self.speaker = Speaker()
        self.ui.on_click = lambda: self.speaker.play("click")
        self._apply_settings()

    def finish_opening(self) -> None:
        """What can wait until the first frame is on the screen."""
        from game.ui.logo import logo

        self.window.set_icon(logo(128))
        self.speaker.open()
        self.disk.queue.submit(self, self.disk.sweep, locked=False)

    @cached_property
    def progress(self) -> "Progress":
        from game.storage.progress import Progress

        return Progress(self.disk)

    @cached_property
    def draft_file(self) -> "DraftFile":
        from game.storage.draft import DraftFile

        return DraftFile(self.disk)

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

    def load(self, path: Path, read: Callable[[], T], then: Callable[[T], object]) -> None:
        """Read a file off the drawing thread. One that cannot be opened leaves the running game alone."""
        from game.scenes.waiting import Waiting

        def loaded(task: Task[T]) -> None:
            try:
                found = task.result()
            except (Malformed, MemoryError) as error:
                self.tell(_("{name} cannot be opened").format(name=path.name), sentence(error))
            else:
                then(found)

        self.push(Waiting(self, Job(read), loaded))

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

    def start(self, setup: "Setup", *, chosen_deal: bool = False) -> bool:
        from game.match.match import Match

        try:
            match = Match.new(setup, chosen_deal=chosen_deal)
        except Malformed as error:
            self.tell(_("This game cannot start"), sentence(error))
            return False
        self.play(match)
        return True

    def open_record(self, path: Path) -> None:
        self.load(path, lambda: record.load(path), self.play)

    def resume(self) -> None:
        self.load(self.disk.folders.current, self.saves.resume, lambda m: self.play(m) if m else None)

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
        if event.command is Command.RULES:
            self.show_rules()
        else:
            super().shortcut(event)

    def step(self) -> None:
        disk = self.disk
        disk.queue.check()
        if self.now >= self._retry_at:
            self._retry_at = self.now + _RETRY_SECONDS
            disk.queue.retry()
        if disk.notices and self.running and not disk.queue.busy:
            self.tell(_("About your files"), "\n\n".join(map(explain, disk.notices.take())))
        super().step()

    def store(self) -> None:
        """Wait until all that can be written is on the disk."""
        self.disk.queue.retry()
        self.disk.queue.flush()
        self.saves.close()
        self.disk.queue.flush()

    def close(self) -> None:
        while self.scenes:
            self.pop()
        for key, value in zip(_PLACING, self.placed.placing(), strict=True):
            self.settings.change(key, value)
        self.window.hide()
        self.store()
        self.speaker.close()
        self.window.destroy()


def sentence(error: Malformed | MemoryError) -> str:
    words = explain(error if isinstance(error, Malformed) else Malformed(N_("there is not enough memory")))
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
