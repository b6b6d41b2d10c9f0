"""Print and play: the paper, a look at the sheets, and the export of the PDF."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.reading import Json, clean_text, field, one_of
from game.dots.deck import Deck
from game.dots.workshop import editing
from game.dots.workshop.sheets import CELL, PAPERS, lay_out
from game.match.jobs import Job, Task
from game.scenes.app import App, Screen
from game.scenes.dots.workshop.card_list import thumbnail
from game.scenes.dots.workshop.words import mismatched_words, unfinished_words
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.file_picker import FileScreen, Sort
from game.scenes.screens.page import page
from game.scenes.screens.waiting import Waiting
from game.storage.json_file import Change
from game.ui.canvas import LEFT, around, centre, columns, cut, rows
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.system import desktop
from game.ui.widgets import button, choice, stepper


def _read_paper(raw: Json, key: str) -> str:
    return one_of(field(raw, key, str), key, tuple(PAPERS))


def _pdf(deck: Deck, paper: str, words: tuple[str, ...]) -> bytes:
    from game.dots.workshop import pdf

    return pdf.to_pdf(deck, paper, pdf.Words(*words))


class PrintScreen(Screen):
    game = "dots"

    def __init__(self, app: App, deck: Deck, name: str) -> None:
        super().__init__(app)
        self.deck, self.name = deck, clean_text(name)
        self._mismatched, self._unfinished = editing.mismatched(deck), editing.unfinished(deck)
        self._use(app.settings.file.get("paper", _read_paper, "a4"))

    def _use(self, paper: str) -> None:
        self.paper, self.sheets, self.sheet = paper, lay_out(self.deck, paper), 1

    def _pick(self, paper: str) -> None:
        self._use(paper)
        self.app.settings.file.change(Change("paper", paper))

    def _warning(self) -> str:
        lines = [mismatched_words(self._mismatched), self._unfinished and unfinished_words(self._unfinished)]
        return "\n".join(line for line in lines if line)

    def _ask(self) -> None:
        words = (
            self.name,
            _("Sheet {sheet} of {sheets}, front"),
            _("Sheet {sheet} of {sheets}, back"),
            _("Print at 100%, on both sides, flipping on the long edge."),
            _("Start card"),
        )
        pdfs = Sort("pdfs", (".pdf",), self.app.disk.folders.decks, desktop.documents())
        content = partial(_pdf, self.deck, self.paper, words)
        self.app.push(
            FileScreen(self.app, _("Save the PDF"), pdfs, self._saved, name=self.name, content=content)
        )

    def _saved(self, path: Path) -> None:
        answers = [(_("Close"), None), (_("Open the PDF"), partial(self._show, path))]
        self.app.push(
            Dialog(self.app, _("The PDF is ready to print"), f"{path}\n{self._warning()}".strip(), answers)
        )

    def _show(self, path: Path) -> None:
        def shown(task: Task[bool]) -> None:
            if not task.result():
                self.app.tell(_("No program on this computer opens a PDF"), str(path))

        self.app.push(Waiting(self.app, Job(partial(desktop.launch, path)), shown))

    def _draw_sheet(self, ui: Gui, room: FRect) -> None:
        theme, (width, height) = ui.theme, PAPERS[self.paper]
        row = cut(room, "bottom", 46, 10)
        ui.box(room, theme.well, 14)
        halves = columns(room.inflate(-24, -16), 2, 12)
        scale = min(halves[0].w / width, (halves[0].h - 30) / height)
        for side, (name, half) in enumerate(zip((_("Front face"), _("Back face")), halves, strict=True)):
            paper = around(centre(half) + 14j, width * scale, height * scale)
            ui.text(name, FRect(half.x, paper.y - 30, half.w, 24), 16, theme.soft)
            ui.box(paper, theme.white, 2, border=theme.outline, shadow=6)
            for slot in self.sheets[self.sheet - 1]:
                at = complex(*paper.topleft) + slot.place(side, self.paper) * scale
                thumbnail(ui, editing.sides(slot.card)[side], at, CELL * scale)
        label = _("Sheet {sheet} of {sheets}").format(sheet=self.sheet, sheets=len(self.sheets))
        numbers, show = range(1, len(self.sheets) + 1), partial(setattr, self, "sheet")
        stepper(ui, "sheet", around(centre(row), 300, 40), self.sheet, numbers, show, label)

    def _draw_steps(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        steps = (
            _("Print at 100%, or actual size. Do not fit to the page."),
            _("Print on both sides, flipping on the long edge. Stiff paper is best."),
            _("Cut from the front, along the marks. Punch each hole on its cross."),
        )
        for number, (words, row) in enumerate(zip(steps, rows(room, len(steps), 2), strict=True), 1):
            badge = centre(cut(row, "left", 28, 10))
            ui.disc(badge, 14, theme.accent)
            ui.text(str(number), around(badge, 24, 24), 16, theme.on_accent)
            ui.text(words, row, 16, align=LEFT)

    def draw(self, ui: Gui) -> None:
        theme, room = ui.theme, page(ui, self, _("Print and play"), (1100, 660))
        side = cut(room, "right", room.w * 0.41, 20)
        self._draw_sheet(ui, room)
        ui.text(self.name, cut(side, "top", 28, 6), 20, align=LEFT)
        papers = {"a4": _("A4 paper"), "letter": _("US Letter paper")}
        choice(ui, "paper", cut(side, "top", 44), papers, self.paper, self._pick)
        face = editing.card_at(self.deck, min(1, len(self.deck.cards))).up
        facts = ngettext(
            "It takes {count} sheet. The first card is {width} by {height} mm.",
            "It takes {count} sheets. The first card is {width} by {height} mm.",
            len(self.sheets),
        ).format(width=round(face.width * CELL), height=round(face.height * CELL))
        ui.text(facts, cut(side, "top", 44, 4), 15, theme.soft, LEFT)
        place = cut(side, "bottom", 50)
        self._draw_steps(ui, cut(side, "top", 168, 4))
        if warning := self._warning():
            ui.text(warning, side, 14, theme.bad, LEFT)
        button(ui, "export", place, _("Save as PDF…"), self._ask, icon="printer", main=True, size=19)
