"""Back up and Restore, for a family that moves to another computer or plays on two."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.errors import Malformed
from game.core.reading import system_cause
from game.match.jobs import Job, Task
from game.scenes.app import App, Screen, sentence
from game.scenes.screens.file_picker import FileKind, FileScreen
from game.scenes.screens.page import page
from game.scenes.screens.waiting import Waiting
from game.scenes.words import profile_name
from game.storage.backup import archive, collecting, restoring
from game.storage.people.recovery import list_everybody
from game.storage.people.roster import Profile, by_name
from game.ui.art import signs
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _
from game.ui.phrases import listed
from game.ui.rects import centre, columns, cut
from game.ui.system import desktop
from game.ui.widgets import Button, button_body

_MAX_WARNINGS = 3
_MAX_NAMES = 8


def _backup_files(app: App) -> FileKind:
    return FileKind("backups", (archive.SUFFIX,), app.disk.folders.data / "backups", desktop.documents())


def back_up(app: App) -> None:
    """Make a backup, and ask where to save it."""

    def make() -> tuple[bytes, list[Malformed]]:
        app.disk.queue.flush()
        backup, warnings = collecting.collect(app.disk.folders)
        return archive.to_bytes(backup), warnings

    def report(warnings: list[Malformed], path: Path) -> None:
        lines = [str(path), *map(sentence, warnings[:_MAX_WARNINGS])]
        if len(warnings) > _MAX_WARNINGS:
            lines.append(
                _("Other files that are left out: {count}.").format(count=len(warnings) - _MAX_WARNINGS)
            )
        app.tell(_("The backup is saved"), "\n".join(lines))

    def ask_where(made: Task[tuple[bytes, list[Malformed]]]) -> None:
        try:
            data, warnings = made.result()
        except Malformed as cause:
            app.tell(_("The file cannot be saved"), sentence(cause))
            return
        name = f"Dots & Elevens {time.strftime('%Y-%m-%d')}"
        saved = partial(report, warnings)
        app.push(FileScreen(app, _("Back up"), _backup_files(app), saved, name=name, content=lambda: data))

    app.navigation.wait(Job(make), ask_where)


def _news(app: App, restored: restoring.Restored, before: Sequence[Profile]) -> str:
    """Return what a restore has added, in words. `before` is who was here until then."""
    lines = []
    if people := by_name(profile for profile in app.profiles.all if profile.id in restored.people):
        shown = list(map(profile_name, people[:_MAX_NAMES]))
        names = ", ".join(shown) + "…" if people[_MAX_NAMES:] else listed(shown)
        lines.append(_("New, or further on: {names}").format(names=names))
    for old in before:
        if (new := app.profiles.get(old.id)) and new.name != old.name:
            words = _("{name} is now called {new_name}.")
            lines.append(words.format(name=profile_name(old), new_name=profile_name(new)))
    if any(restored):
        lines.append(_("Games: {games}\nDecks: {decks}").format(games=restored.games, decks=restored.decks))
    return "\n".join(lines) or _("All of it was here already.")


def restore_from(app: App, path: Path) -> None:
    """Check a backup file, merge it in, and say what was new."""
    before = app.profiles.all

    def merge(backup: archive.Backup) -> restoring.Restored:
        restored = restoring.restore(app.disk, app.profiles, backup)
        list_everybody(app.disk, app.settings.file, app.profiles)
        return restored

    def report(merged: Task[restoring.Restored]) -> None:
        try:
            restored = merged.result()
        except OSError as error:
            app.tell(_("The backup could not be restored"), sentence(system_cause(error)))
            return
        app.tell(_("The backup is restored"), _news(app, restored, before))

    def start(backup: archive.Backup) -> None:
        app.push(Waiting(app, Job(partial(merge, backup)), report, cancellable=False))

    app.load(path, partial(archive.load, path), start)


def take_backup(app: App, path: Path) -> bool:
    """Offer to restore a file that was dropped on the window. Return False if its name is no backup's."""
    if taken := path.suffix.lower() == archive.SUFFIX:
        answers = [(_("No"), None), (_("Restore"), partial(restore_from, app, path))]
        app.navigation.ask(_("Restore this backup?"), path.name, answers)
    return taken


class BackupScreen(Screen):
    def _choose_file(self) -> None:
        app = self.app
        app.push(FileScreen(app, _("Restore"), _backup_files(app), partial(restore_from, app)))

    def _draw_tile(self, ui: Gui, rect: FRect, name: str, title: str, words: str, action: Action) -> None:
        area, ink = button_body(ui, Control(name, f"{title}. {words}", rect, action, radius=18))
        area.inflate_ip(-36, -24)
        picture = signs.back_up if name == "backup" else signs.restore
        ui.art(centre(cut(area, "top", 130, 0)), picture, ui.px(150))
        ui.text(title, cut(area, "top", 44, 2), 28, ink, title=True)
        ui.text(words, area, 17, ui.theme.soft, top=True)

    def draw(self, ui: Gui) -> None:
        left, right = columns(page(ui, self, _("Back up and restore"), (860, 400), rules=False), 2, 18)
        words = _("Put everybody's stars, puzzles, scores, games and decks in one file, for a USB stick.")
        self._draw_tile(ui, left, "backup", _("Back up"), words, partial(back_up, self.app))
        words = _("Add such a file to this computer. Nothing that is here already is lost.")
        self._draw_tile(ui, right, "restore", _("Restore"), words, self._choose_file)


def draw_backup_button(ui: Gui, app: App, rect: FRect) -> None:
    Button("backups", _("Back up and restore"), lambda: app.push(BackupScreen(app)), icon="drive").draw(
        ui, rect
    )
