"""Choosing a file to open or a name to save under, inside the window, by mouse or keyboard."""

import contextlib
import os
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.reading import system_cause
from game.core.writing import write_atomically
from game.match import record
from game.match.match import Match
from game.scenes.app import App, Screen, sentence
from game.scenes.dialog import Dialog
from game.scenes.page import page
from game.scenes.words import game_name
from game.ui.canvas import LEFT, RIGHT, centre, cut
from game.ui.field import Field
from game.ui.gui import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.widgets import Scroller, button, icon_button

# What Windows refuses in a name. It is refused everywhere, so that files can be passed on.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


class FileScreen(Screen):
    def __init__(
        self,
        app: App,
        title: str,
        folder: Path,
        suffixes: tuple[str, ...],
        pick: Callable[[Path], object],
        name: str | None = None,
    ) -> None:
        """With a `name` it saves, under the first of `suffixes`; without, it opens.

        `pick` is called once this screen has closed. When saving it may raise OSError, which brings the
        screen back with the cause.
        """
        super().__init__(app)
        self.title, self.suffixes, self.pick, self.own = title, suffixes, pick, folder
        self.saving = name is not None
        self.field = Field("name", name or "", 400)
        self.scroller = Scroller("files")
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._enter(folder)

    def _enter(self, folder: Path) -> None:
        self.folder, self.trouble = folder, ""
        self.entries: list[tuple[Path, float | None]] = []  # a file has its time
        self.scroller.rewind()
        self.app.spend_click()
        try:
            found = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
        except OSError as error:
            self.trouble, found = sentence(system_cause(error)), []
        for entry in found:
            with contextlib.suppress(OSError):
                if entry.is_dir():
                    self.entries.append((Path(entry.path), None))
                elif entry.is_file() and entry.name.lower().endswith(self.suffixes):
                    self.entries.append((Path(entry.path), entry.stat().st_mtime))
        self.entries.sort(key=lambda entry: (entry[1] is not None, entry[0].name.casefold()))

    def _finish(self, path: Path) -> None:
        self.app.pop()
        try:
            self.pick(path)
        except OSError as error:
            self.app.push(self)
            self.app.tell(_("The file cannot be saved"), sentence(system_cause(error)))

    def _reserved(self, path: Path) -> bool:
        """Whether saving there could replace the settings, a draft, the game in progress or a result."""
        ours = map(os.path.realpath, (self.app.home.data, self.app.home.config, self.app.saves.finished))
        return path.suffix.lower() == ".json" and os.path.realpath(path.parent) in ours

    def _choose(self, path: Path) -> None:
        if os.path.isdir(path):
            self._enter(path)
        elif self.saving and self._reserved(path):
            self.app.tell(_("Choose another folder"), _("The game keeps its own files in this one."))
        elif self.saving and os.path.exists(path):
            answers = [(_("No"), None), (_("Replace"), partial(self._finish, path))]
            self.app.push(Dialog(self.app, _("Replace this file?"), path.name, answers))
        else:
            self._finish(path)

    def _confirm(self) -> None:
        """The field may hold a name, or a whole path to a file or a folder."""
        typed = self.field.value.strip()
        path = self.folder / os.path.expanduser(typed)
        if os.path.isdir(path):
            self.field = Field("name", "", 400)
        elif self.saving and _FORBIDDEN.search(path.name if os.path.isabs(typed) else typed):
            rule = _("A name cannot start with a dot, be reserved by Windows, or hold any of {letters}")
            self.app.tell(_("Choose another name"), rule.format(letters='< > : " / \\ | ? *'))
            return
        elif not path.name.lower().endswith(self.suffixes) and (self.saving or not os.path.exists(path)):
            path = path.with_name(path.name + self.suffixes[0])
        self._choose(path)

    def take_file(self, path: Path) -> bool:
        if not self.saving:
            self._choose(path)
        return not self.saving

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def draw(self, ui: Gui) -> None:
        theme, room = ui.theme, page(ui, self, self.title, (900, 620))
        top, bottom = cut(room, "top", 42), cut(room, "bottom", 48, 10)
        for name, icon, tip, folder in (
            ("up", "up", _("The folder above"), self.folder.parent),
            ("home", "home", _("My home folder"), Path(os.path.expanduser("~"))),
            ("own", "star", _("The game's own folder"), self.own),
        ):
            go = partial(self._enter, folder)
            icon_button(ui, name, cut(top, "left", 46, 6), icon, tip, go, enabled=folder != self.folder)
        where = str(self.folder)
        ui.text(where if len(where) < 80 else "…" + where[-78:], top.inflate(-12, 0), 15, theme.soft, LEFT)
        if not self.entries:
            ui.text(self.trouble or _("There is nothing here yet."), room, 18, theme.soft)
        for index, (path, changed), rect in self.scroller.rows(ui, room, self.entries, 40):
            ui.add(Control(f"file:{index}", rect.copy(), partial(self._choose, path)))
            ui.box(rect, theme.button if ui.hovered(f"file:{index}") else theme.well, 10)
            ui.icon("folder" if changed is None else "file", centre(cut(rect, "left", 44, 0)), 22, theme.soft)
            if changed is not None:
                when = time.strftime("%Y-%m-%d %H:%M", time.localtime(max(0, changed)))
                ui.text(when, cut(rect, "right", 170).move(-12, 0), 14, theme.soft, RIGHT)
            ui.text(path.name, rect, 17, align=LEFT)
        label, ready = _("Save") if self.saving else _("Open"), bool(self.field.value.strip())
        confirm = cut(bottom, "right", 170, 10)
        if self.saving and ui.live and ui.focus is None:  # ready to type in
            ui.move_focus("name")
        self.field.draw(ui, bottom, _("A name, or a whole path"))
        button(ui, "confirm", confirm, label, self._confirm, main=True, enabled=ready)


def open_game(app: App) -> None:
    app.push(FileScreen(app, _("Open a game"), app.saves.named, (".json",), app.open_record))


def save_game(app: App, match: Match) -> None:
    def save(path: Path) -> None:
        write_atomically(path, record.to_bytes(match))
        app.tell(_("The game is saved"), str(path))

    name = f"{game_name(match.game)} {time.strftime('%Y-%m-%d %H-%M')}"
    app.push(FileScreen(app, _("Save as…"), app.saves.named, (".json",), save, name))
