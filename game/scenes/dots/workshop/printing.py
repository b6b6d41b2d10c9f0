"""The print screen: the choice of paper, a preview of the sheets, and the export to PDF."""

from functools import partial

from pygame import FRect

from game.core.printing.paper import PAPERS
from game.core.reading import clean_text
from game.dots.deck import Deck
from game.dots.workshop import editing
from game.dots.workshop.kit import KitTexts
from game.dots.workshop.sheets import CELL, lay_out
from game.scenes.app import App
from game.scenes.dots.workshop.guide import GuidedScreen
from game.scenes.dots.workshop.kit_name import missing_letters
from game.scenes.dots.workshop.kit_words import kit_words, players_words, steps
from game.scenes.dots.workshop.pictures import badge, mat, thumbnail
from game.scenes.dots.workshop.words import mismatched_words, unfinished_words
from game.scenes.screens.page import page
from game.scenes.screens.printing import chosen_paper, draw_papers, draw_save_button, save_pdf
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import stepper

_MAX_LETTERS = 12  # in the note about those that cannot be printed


def _pdf(deck: Deck, paper: str, words: KitTexts) -> bytes:
    from game.dots.workshop import pdf

    return pdf.to_pdf(deck, paper, words)


class PrintScreen(GuidedScreen):
    def __init__(self, app: App, deck: Deck, name: str) -> None:
        super().__init__(app)
        self.deck = deck
        self.name = clean_text(name)
        self._mismatched = editing.mismatched(deck)
        self._unfinished = editing.unfinished(deck)
        self._missing_letters = missing_letters(self.name)
        self._players = players_words(deck)
        self._lay_out(chosen_paper(app))

    def _lay_out(self, paper: str) -> None:
        self.paper = paper
        self.sheets = lay_out(self.deck, paper)
        self.sheet = 1  # the one in the preview, counted from 1

    def _warning(self) -> str:
        lines = [mismatched_words(self._mismatched)]
        if self._unfinished:
            lines.append(unfinished_words(self._unfinished))
        if letters := self._missing_letters:
            shown = letters if len(letters) <= _MAX_LETTERS else f"{letters[:_MAX_LETTERS]}…"
            lines.append(_("The name is printed without these letters: {letters}").format(letters=shown))
        return "\n".join(line for line in lines if line)

    def _ask_for_file(self) -> None:
        content = partial(_pdf, self.deck, self.paper, kit_words(self.deck, self.name))
        save_pdf(self.app, self.name, content, self._warning())

    def _draw_sheet(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        width, height = PAPERS[self.paper]
        row = cut(room, "bottom", 46, 10)
        mat(ui, room)
        halves = columns(room.inflate(-32, -24), 2, 16)
        scale = min(halves[0].w / width, (halves[0].h - 30) / height)
        for side, (name, half) in enumerate(zip((_("Front face"), _("Back face")), halves, strict=True)):
            paper = around(centre(half) + 14j, width * scale, height * scale)
            ui.text(name, FRect(half.x, paper.y - 30, half.w, 24), 17, theme.light)
            ui.box(paper, theme.white, 2, border=theme.outline, shadow=6)
            for slot in self.sheets[self.sheet - 1]:
                at = complex(*paper.topleft) + slot.place(side, self.paper) * scale
                thumbnail(ui, editing.sides(slot.card)[side], at, CELL * scale)
        label = _("Sheet {sheet} of {sheets}").format(sheet=self.sheet, sheets=len(self.sheets))
        numbers = range(1, len(self.sheets) + 1)
        show = partial(setattr, self, "sheet")
        stepper(
            ui,
            "sheet",
            around(centre(row), 300, 40),
            value=self.sheet,
            allowed=numbers,
            change=show,
            label=label,
        )

    def _draw_steps(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        for number, (words, row) in enumerate(zip(steps(), rows(room, len(steps()), 2), strict=True), 1):
            ui.add(Control(ItemId("step", number), words, row.copy()))
            badge(ui, centre(cut(row, "left", 28, 10)), theme.accent, str(number), 14)
            ui.text(words, row, 16, align=LEFT)

    def draw(self, ui: Gui) -> None:
        theme = ui.theme
        room = page(ui, self, _("Print and play"), (1100, 660))
        side = cut(room, "right", room.w * 0.41, 20)
        if warning := self._warning():
            height = ui.measure(warning, FRect(0, 0, room.w, room.h / 3), 15)[1]
            ui.text(warning, cut(room, "bottom", height + 4, 4), 15, theme.bad, LEFT)
        self._draw_sheet(ui, room)
        ui.text(self.name, cut(side, "top", 28, 6), 20, align=LEFT)
        draw_papers(ui, self.app, cut(side, "top", 44), self._lay_out)
        face = editing.card_at(self.deck, min(1, len(self.deck.cards))).up
        facts = ngettext(
            "{count} sheet of cards, and one of rules. The first card is {width} by {height} mm.",
            "{count} sheets of cards, and one of rules. The first card is {width} by {height} mm.",
            len(self.sheets),
        ).format(width=round(face.width * CELL), height=round(face.height * CELL))
        ui.text(f"{facts} {self._players}", cut(side, "top", 62, 4), 15, theme.soft, LEFT)
        place = cut(side, "bottom", 50)
        self._draw_steps(ui, side)
        draw_save_button(ui, place, self._ask_for_file)
