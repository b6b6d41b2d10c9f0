"""Choosing a file to open or a name to save under, inside the window, by mouse or keyboard."""

import contextlib
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.core.reading import Json, clean_path, clean_text, field, system_cause
from game.match.jobs import Job, Task
from game.scenes.app import App, Screen, sentence
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.page import page
from game.scenes.screens.waiting import Waiting
from game.storage.json_file import Change
from game.storage.listing import date_of
from game.ui.canvas import LEFT, RIGHT
from game.ui.controls import Control, Gui, ItemId
from game.ui.field import Field
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import centre, cut
from game.ui.system import desktop
from game.ui.widgets import Button, Scroller

# What Windows refuses in a name. It is refused everywhere, so that files can be passed on.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
_NAME_LENGTH = 400


class FileKind(NamedTuple):
    """A kind of file. The settings remember, for each kind, the folder that was last used."""

    name: str
    suffixes: tuple[str, ...]  # a new file gets the first
    own: Path  # its folder in the data folder
    first: Path | None = None  # where to look the first time, if not there


class _Listing(NamedTuple):
    folder: Path | None  # None for the list of drives
    entries: list[tuple[Path, str]]  # each with its date, which is empty for a folder
    error: OSError | None = None


def _list(folder: Path | None, suffixes: tuple[str, ...]) -> _Listing:
    if folder is None:
        return _Listing(None, [(drive, "") for drive in desktop.drives()])
    try:
        found = desktop.visible_entries(folder)
    except OSError as error:
        return _Listing(folder, [], error)
    entries = []
    for entry in found:
        with contextlib.suppress(OSError):
            if entry.is_dir():
                entries.append((Path(entry.path), ""))
            elif entry.is_file() and entry.name.lower().endswith(suffixes):
                entries.append((Path(entry.path), date_of(Path(entry.path))))
    return _Listing(folder, sorted(entries, key=lambda entry: (bool(entry[1]), entry[0].name.casefold())))


def _list_first(kind: FileKind, last: Path | None) -> _Listing:
    """List the folder that was last used or, if that has gone, the default one."""
    for folder in filter(None, (kind.own, kind.first)):
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    existing = (folder for folder in (last, kind.first) if folder and os.path.isdir(folder))
    return _list(next(existing, kind.own), kind.suffixes)


def _read_folder(raw: Json, key: str) -> Path | None:
    return Path(clean_path(field(raw, key, str)))


class FileScreen(Screen):
    def __init__(
        self,
        app: App,
        title: str,
        kind: FileKind,
        pick: Callable[[Path], object],
        *,
        name: str = "",
        content: Callable[[], bytes] | None = None,
        folder: Path | None = None,
    ) -> None:
        """With a `content` it saves, and otherwise it opens. `pick` is called once that is done."""
        super().__init__(app)
        self.title, self.kind, self.pick, self.content = title, kind, pick, content
        self.field = Field("name", clean_text(name), _NAME_LENGTH)
        self.scroller = Scroller("files")
        self.listing = _Listing(kind.own, [])
        self._usual = desktop.usual_folders()
        last = folder or app.settings.file.get(f"folder-{kind.name}", _read_folder, None)
        self._job: Job[_Listing] | None = Job(partial(_list_first, kind, last))
        self._confirm_when_listed = False  # the player confirmed while the folder was being read

    def enter(self, folder: Path | None) -> None:
        self.listing = _Listing(folder, [])
        self._job = Job(partial(_list, folder, self.kind.suffixes))
        self.scroller.rewind()
        self.app.ignore_double_click()

    def update(self) -> bool:
        if not self._job or not self._job.done:
            return False
        self.listing, self._job = self._job.result(), None
        if self._confirm_when_listed:
            self._confirm()
        return True

    def probe(self) -> dict[str, object]:
        return {"folder": None if self._job else str(self.listing.folder)}

    def _finish(self, path: Path) -> None:
        self.app.pop()
        self.app.settings.file.change(Change(f"folder-{self.kind.name}", str(path.parent)))
        self.pick(path)

    def _save(self, path: Path, content: Callable[[], bytes]) -> None:
        def saved(task: Task[None]) -> None:
            try:
                task.result()
            except OSError as error:
                self.app.tell(_("The file cannot be saved"), sentence(system_cause(error)))
            else:
                self._finish(path)

        disk = self.app.disk
        making = Job(content)
        writing = disk.queue.submit_task(lambda: disk.write(path, making.result()))
        self.app.push(Waiting(self.app, writing, saved, cancellable=False))

    def _choose(self, path: Path) -> None:
        if os.path.isdir(path):
            self.enter(path)
        elif not self.content:
            self._finish(path)
        elif self.app.disk.folders.is_reserved(path):
            self.app.tell(_("Choose another folder"), _("The game keeps its own files in this one."))
        elif os.path.exists(path):
            answers = [(_("No"), None), (_("Replace"), partial(self._save, path, self.content))]
            self.app.push(Dialog(self.app, _("Replace this file?"), path.name, answers))
        else:
            self._save(path, self.content)

    def _confirm(self) -> None:
        """Act on the field, which may hold a name or a whole path to a file or a folder."""
        self._confirm_when_listed = self._job is not None
        if self._confirm_when_listed:
            return
        typed = desktop.typed_path(self.field.value)
        suffixes = self.kind.suffixes
        path = (self.listing.folder or self.kind.own) / clean_path(typed)
        typed_name = path.name if os.path.isabs(typed) else typed
        if os.path.isdir(path):
            self.field = Field("name", "", _NAME_LENGTH)
        elif not path.name or (self.content and _FORBIDDEN.search(typed_name)):
            rule = _("A name cannot start with a dot, be reserved by Windows, or hold any of {letters}")
            self.app.tell(_("Choose another name"), rule.format(letters='< > : " / \\ | ? *'))
            return
        elif not path.name.lower().endswith(suffixes) and (self.content or not os.path.exists(path)):
            path = path.with_name(path.name + suffixes[0])
        self._choose(path)

    def take_file(self, path: Path) -> bool:
        if not self.content:
            self._choose(path)
        return not self.content

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def _draw_places(self, ui: Gui, room: FRect) -> None:
        places = [
            ("own", "star", _("The game's own folder"), self.kind.own),
            *(
                (name, "home" if name == "home" else "folder", _(label), at)
                for name, label, at in self._usual
            ),
            ("drives", "drive", _("Drives and USB sticks"), None),
        ]
        for name, icon, label, folder in places:
            button = Button(
                name, label, partial(self.enter, folder), icon=icon, chosen=folder == self.listing.folder
            )
            button.draw(ui, cut(room, "top", 50, 6), size=15)

    def _draw_entries(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        folder, entries, error = self.listing
        if not entries and not self._job:
            words = sentence(system_cause(error)) if error else _("There is nothing here yet.")
            ui.text(words, room, 18, theme.soft)
        for index, (path, date), rect in self.scroller.rows(ui, room, entries, 40):
            name, label = ItemId("file", index), path.name or str(path)
            ui.add(Control(name, label, rect.copy(), partial(self._choose, path)))
            ui.box(rect, theme.button if ui.hovered(name) else theme.well, 10)
            icon = "file" if date else "folder" if folder else "drive"
            ui.icon(icon, centre(cut(rect, "left", 44, 0)), 22, theme.soft)
            if date:
                ui.text(date[:16], cut(rect, "right", 150).move(-12, 0), 14, theme.soft, RIGHT)
            ui.text(label, rect, 17, align=LEFT)

    def prepare(self, ui: Gui) -> None:
        if self.content and ui.live and ui.focus is None:  # ready to type in
            ui.move_focus("name")

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, self.title, (980, 620))
        folder = self.listing.folder
        bottom = cut(room, "bottom", 48, 10)
        self._draw_places(ui, cut(room, "left", 200, 16))
        top = cut(room, "top", 42)
        go_up = partial(self.enter, folder.parent if folder and folder.parent != folder else None)
        up = Button("up", _("The folder above"), go_up, icon="up", enabled=bool(folder))
        up.draw_icon(ui, cut(top, "left", 46, 6))
        where = str(folder) if folder else _("Drives and USB sticks")
        ui.text(where if len(where) < 70 else "…" + where[-68:], top.inflate(-12, 0), 15, ui.theme.soft, LEFT)
        self._draw_entries(ui, room)
        label = _("Save") if self.content else _("Open")
        ready = bool(self.field.value.strip() and folder)
        confirm = cut(bottom, "right", 170, 10)
        self.field.draw(ui, bottom, _("A name, or a whole path"))
        Button("confirm", label, self._confirm, main=True, enabled=ready).draw(ui, confirm)
