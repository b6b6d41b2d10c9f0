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


class Sort(NamedTuple):
    """A sort of file. Each remembers the folder in which one was last opened or saved."""

    name: str
    suffixes: tuple[str, ...]  # a new file gets the first
    own: Path  # its folder in the data folder
    first: Path | None = None  # where to look the first time, if not there


class _Listing(NamedTuple):
    folder: Path | None  # None for the list of drives
    entries: list[tuple[Path, str]]  # a file has its date
    error: OSError | None = None


def _list(folder: Path | None, suffixes: tuple[str, ...]) -> _Listing:
    if folder is None:
        return _Listing(None, [(drive, "") for drive in desktop.drives()])
    try:
        found = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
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


def _list_first(sort: Sort, last: Path | None) -> _Listing:
    """The last folder, unless it has gone, as a USB stick does."""
    for folder in filter(None, (sort.own, sort.first)):
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    there = (folder for folder in (last, sort.first) if folder and os.path.isdir(folder))
    return _list(next(there, sort.own), sort.suffixes)


def _read_folder(raw: Json, key: str) -> Path | None:
    return Path(clean_path(field(raw, key, str)))


class FileScreen(Screen):
    def __init__(
        self,
        app: App,
        title: str,
        sort: Sort,
        pick: Callable[[Path], object],
        *,
        name: str = "",
        content: Callable[[], bytes] | None = None,
        folder: Path | None = None,
    ) -> None:
        """With a `content` it saves, and otherwise it opens. `pick` is called once that is done."""
        super().__init__(app)
        self.title, self.sort, self.pick, self.content = title, sort, pick, content
        self.field = Field("name", clean_text(name), _NAME_LENGTH)
        self.scroller = Scroller("files")
        self.listing = _Listing(sort.own, [])
        self._usual = desktop.usual_folders()
        last = folder or app.settings.file.get(f"folder-{sort.name}", _read_folder, None)
        self._job: Job[_Listing] | None = Job(partial(_list_first, sort, last))
        self._confirmed = False  # before there was a folder to save in

    def enter(self, folder: Path | None) -> None:
        self.listing = _Listing(folder, [])
        self._job = Job(partial(_list, folder, self.sort.suffixes))
        self.scroller.rewind()
        self.app.ignore_double_click()

    def update(self) -> bool:
        if not self._job or not self._job.done:
            return False
        self.listing, self._job = self._job.result(), None
        if self._confirmed:
            self._confirm()
        return True

    def probe(self) -> dict[str, object]:
        return {"folder": None if self._job else str(self.listing.folder)}

    def _finish(self, path: Path) -> None:
        self.app.pop()
        self.app.settings.file.change(Change(f"folder-{self.sort.name}", str(path.parent)))
        self.pick(path)

    def _save(self, path: Path, content: Callable[[], bytes]) -> None:
        def saved(task: Task[None]) -> None:
            try:
                task.result()
            except OSError as error:
                self.app.tell(_("The file cannot be saved"), sentence(system_cause(error)))
            else:
                self._finish(path)

        disk, making = self.app.disk, Job(content)
        writing = disk.queue.submit_task(lambda: disk.write(path, making.result()))
        self.app.push(Waiting(self.app, writing, saved, cancellable=False))

    def _reserved(self, path: Path) -> bool:
        """Whether saving there could replace the settings, a draft, a game or a result."""
        ours = map(os.path.realpath, self.app.disk.folders.own)
        return path.suffix.lower() == ".json" and os.path.realpath(path.parent) in ours

    def _choose(self, path: Path) -> None:
        if os.path.isdir(path):
            self.enter(path)
        elif not self.content:
            self._finish(path)
        elif self._reserved(path):
            self.app.tell(_("Choose another folder"), _("The game keeps its own files in this one."))
        elif os.path.exists(path):
            answers = [(_("No"), None), (_("Replace"), partial(self._save, path, self.content))]
            self.app.push(Dialog(self.app, _("Replace this file?"), path.name, answers))
        else:
            self._save(path, self.content)

    def _confirm(self) -> None:
        """The field may hold a name, or a whole path to a file or a folder."""
        self._confirmed = self._job is not None
        if self._confirmed:
            return
        typed, suffixes = desktop.typed_path(self.field.value), self.sort.suffixes
        path = (self.listing.folder or self.sort.own) / clean_path(typed)
        if os.path.isdir(path):
            self.field = Field("name", "", _NAME_LENGTH)
        elif not path.name or (
            self.content and _FORBIDDEN.search(path.name if os.path.isabs(typed) else typed)
        ):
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
            ("own", "star", _("The game's own folder"), self.sort.own),
            *(
                (name, "home" if name == "home" else "folder", _(label), at)
                for name, label, at in self._usual
            ),
            ("drives", "drive", _("Drives and USB sticks"), None),
        ]
        for name, icon, label, folder in places:
            go, here = partial(self.enter, folder), folder == self.listing.folder
            Button(name, label, go, icon=icon, chosen=here).draw(ui, cut(room, "top", 50, 6), size=15)

    def _draw_entries(self, ui: Gui, room: FRect) -> None:
        theme, (folder, entries, error) = ui.theme, self.listing
        if not entries and not self._job:
            words = sentence(system_cause(error)) if error else _("There is nothing here yet.")
            ui.text(words, room, 18, theme.soft)
        for index, (path, date), rect in self.scroller.rows(ui, room, entries, 40):
            ui.add(
                Control(
                    ItemId("file", index), path.name or str(path), rect.copy(), partial(self._choose, path)
                )
            )
            ui.box(rect, theme.button if ui.hovered(ItemId("file", index)) else theme.well, 10)
            icon = "file" if date else "folder" if folder else "drive"
            ui.icon(icon, centre(cut(rect, "left", 44, 0)), 22, theme.soft)
            if date:
                ui.text(date[:16], cut(rect, "right", 150).move(-12, 0), 14, theme.soft, RIGHT)
            ui.text(path.name or str(path), rect, 17, align=LEFT)

    def prepare(self, ui: Gui) -> None:
        if self.content and ui.live and ui.focus is None:  # ready to type in
            ui.move_focus("name")

    def draw(self, ui: Gui) -> None:
        room, folder = page(ui, self, self.title, (980, 620)), self.listing.folder
        bottom = cut(room, "bottom", 48, 10)
        self._draw_places(ui, cut(room, "left", 200, 16))
        top = cut(room, "top", 42)
        up = partial(self.enter, folder.parent if folder and folder.parent != folder else None)
        Button("up", _("The folder above"), up, icon="up", enabled=bool(folder)).draw_icon(
            ui, cut(top, "left", 46, 6)
        )
        where = str(folder) if folder else _("Drives and USB sticks")
        ui.text(where if len(where) < 70 else "…" + where[-68:], top.inflate(-12, 0), 15, ui.theme.soft, LEFT)
        self._draw_entries(ui, room)
        label, ready = _("Save") if self.content else _("Open"), bool(self.field.value.strip() and folder)
        confirm = cut(bottom, "right", 170, 10)
        self.field.draw(ui, bottom, _("A name, or a whole path"))
        Button("confirm", label, self._confirm, main=True, enabled=ready).draw(ui, confirm)
