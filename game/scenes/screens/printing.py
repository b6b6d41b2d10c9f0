"""Choosing the paper, saving a PDF, and opening it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.printing.paper import PAPERS
from game.core.reading import Json, field, one_of
from game.match.jobs import Job, Task
from game.scenes.app import App
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.file_picker import FileKind, FileScreen
from game.scenes.screens.waiting import Waiting
from game.storage.json_file import Change
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.system import desktop
from game.ui.widgets import Button, choice


def _read_paper(raw: Json, key: str) -> str:
    return one_of(field(raw, key, str), key, tuple(PAPERS))


def chosen_paper(app: App) -> str:
    """Return the key of `PAPERS` that was last chosen."""
    return app.settings.file.get("paper", _read_paper, "a4")


def draw_papers(ui: Gui, app: App, rect: FRect, chosen: Callable[[str], object] = str) -> None:
    """Draw the choice of paper. A new one is stored, and then passed to `chosen`."""

    def choose(paper: str) -> None:
        app.settings.file.change(Change("paper", paper))
        chosen(paper)

    papers = {"a4": _("A4 paper"), "letter": _("US Letter paper")}
    choice(ui, "paper", rect, papers, chosen_paper(app), choose)


def draw_save_button(ui: Gui, rect: FRect, save: Action) -> None:
    Button("export", _("Save as PDF…"), save, icon="printer", main=True).draw(ui, rect, size=19)


def _open_pdf(app: App, path: Path) -> None:
    def opened(task: Task[bool]) -> None:
        if not task.result():
            app.tell(_("No program on this computer opens a PDF"), str(path))

    app.push(Waiting(app, Job(partial(desktop.launch, path)), opened))


def save_pdf(app: App, name: str, content: Callable[[], bytes], warning: str = "") -> None:
    """Ask for a file, write `content` to it from a job, and offer to open it."""

    def saved(path: Path) -> None:
        answers = [(_("Close"), None), (_("Open the PDF"), partial(_open_pdf, app, path))]
        app.push(Dialog(app, _("The PDF is ready to print"), f"{path}\n{warning}".strip(), answers))

    pdfs = FileKind("pdfs", (".pdf",), app.disk.folders.decks, desktop.documents())
    app.push(FileScreen(app, _("Save the PDF"), pdfs, saved, name=name, content=content))
