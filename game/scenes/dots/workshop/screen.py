"""The workshop's main screen: the list of cards on the left, and the card editor on the right."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.reading import MAX_CARDS
from game.dots.deck import SHIPPED, SUFFIXES, load_deck
from game.dots.faces import MAX_SIDE, Card
from game.dots.workshop import editing
from game.dots.workshop.editing import START
from game.match.jobs import Job
from game.scenes.app import App, Screen
from game.scenes.dots.workshop.balance import BalanceScreen
from game.scenes.dots.workshop.card_editor import CELLS_CONTROL, CardEditor
from game.scenes.dots.workshop.card_list import CardList
from game.scenes.dots.workshop.draft import Draft, DraftFile
from game.scenes.dots.workshop.files import DeckFiles
from game.scenes.dots.workshop.guide import PAINTING, GuidedScreen
from game.scenes.dots.workshop.pictures import badge, brush
from game.scenes.dots.workshop.printing import PrintScreen
from game.scenes.dots.workshop.words import card_name, draft_name, problem_with
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.page import page
from game.ui.canvas import LEFT, RIGHT
from game.ui.commands import Command, on_mac
from game.ui.controls import Action, Control, Gui, group_of
from game.ui.i18n import _, ngettext
from game.ui.input import Input, Kind
from game.ui.rects import centre, columns, cut
from game.ui.widgets import Button, stepper

_AUTOSAVE_SECONDS = 2.0  # from a change until the draft is stored


class Workshop(GuidedScreen):
    """Its constructor reads the draft and the shipped decks from disk, so call it in a job."""

    tab = PAINTING

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.draft = Draft(app.shared(DraftFile))
        self.files = DeckFiles(app, self.draft)
        self.editor = CardEditor(app.ui, self.draft, lambda name: app.speaker.play(name))
        self.cards = CardList(app.ui, self.draft)
        self._autosave_at = math.inf
        self._had_note = False
        for name in SHIPPED:
            load_deck(name)

    def update(self) -> bool:
        if self.app.now >= self._autosave_at:
            self._autosave_at = math.inf
            self.draft.store()
        return False

    def spoken(self) -> str:
        """Return the editor's note, or the title until there has been a note, so that it is not repeated."""
        self._had_note |= bool(self.editor.note)
        return self.editor.note if self._had_note else super().spoken()

    def cover(self) -> None:
        self.editor.end_stroke()
        self.draft.store()

    def leave(self) -> None:
        self.draft.store()

    def escape(self) -> None:
        self.draft.store()
        if not (self.draft.unsaved and self.draft.file.failing):
            self.app.pop()
            return
        words = _("Your changes could not be stored. Save the deck in another folder to keep them.")
        answers = [(_("Leave anyway"), self.app.pop), (_("Cancel"), None), (_("Save…"), self.files.save)]
        self.app.push(Dialog(self.app, _("Leave the workshop?"), words, answers))

    def take_file(self, path: Path) -> bool:
        if taken := path.suffix.lower() in SUFFIXES:
            while self.app.scene is not self:
                self.app.pop()
            self.files.load(path)
        return taken

    def _insert(self, card: Card, number: int) -> None:
        if len(self.draft.deck.cards) < MAX_CARDS:
            self.draft.change(editing.inserted(self.draft.deck, number, card), number)
            self.app.ui.move_focus(CELLS_CONTROL)

    def _add(self) -> None:
        """Add a blank card at the end, of the same size as the selected one."""
        face = self.draft.card.up
        self._insert(editing.blank_card(face.width, face.height), len(self.draft.deck.cards) + 1)

    def _duplicate(self) -> None:
        if self.draft.number != START:
            self._insert(self.draft.card, self.draft.number + 1)

    def _delete(self) -> None:
        if self.draft.number != START:
            self.draft.change(editing.removed(self.draft.deck, self.draft.number), self.draft.number)
            self.app.ignore_double_click()

    def _next(self) -> None:
        """Select the next card, or add one after the last."""
        if self.draft.number == len(self.draft.deck.cards):
            self._add()
        else:
            self.draft.select(self.draft.number + 1)
            self.app.ui.move_focus(CELLS_CONTROL)

    def _open(self, make: Callable[[], Screen]) -> None:
        """Build a screen in a job, since it examines every card, and then show it."""
        self.app.navigation.wait(Job(make), lambda made: self.app.push(made.result()))

    def _balance(self) -> None:
        self._open(partial(BalanceScreen, self.app, self.draft.deck, self.draft.source, self.draft.select))

    def _print(self) -> None:
        self._open(partial(PrintScreen, self.app, self.draft.deck, draft_name(self.draft)))

    def handle(self, event: Input) -> bool:
        if event.kind is not Kind.KEY:
            return False
        draft = self.draft
        focus = self.app.ui.focus
        self.editor.end_stroke()
        self.editor.follow_draft()
        commands: dict[Command | None, Action] = {
            Command.UNDO: draft.undo,
            Command.REDO: draft.redo,
            Command.NEW: self._add,
            Command.DUPLICATE: self._duplicate,
            Command.OPEN: self.files.open,
            Command.SAVE: self.files.save,
            Command.PRINT: self._print,
            Command.PAGE_UP: partial(draft.select, draft.number - 1),
            Command.PAGE_DOWN: partial(draft.select, draft.number + 1),
        }
        command = event.command
        delete_key = Command.ERASE if on_mac() else Command.DELETE  # a Mac labels its Backspace "Delete"
        if command in commands:
            commands[command]()
        elif command is Command.CONFIRM and focus == CELLS_CONTROL:
            self._next()
        elif command in (Command.CONFIRM, Command.PRESS) and group_of(focus) in ("cards", "brush"):
            self.app.ui.keyboard = True
            self.app.ui.move_focus(CELLS_CONTROL)
        elif command in (Command.DELETE, delete_key) and focus == "cards" and not event.repeat:
            self._delete()
        else:
            return self.editor.type_mark(event)
        return True

    def _draw_tools(self, ui: Gui, row: FRect) -> None:
        files = self.files
        tools: tuple[tuple[str, str, str, Action], ...] = (
            ("new", "file", _("New deck…"), files.new),
            ("open", "folder", _("Open…"), files.open),
            ("save", "save", _("Save…"), files.save),
            ("balance", "chart", _("Balance"), partial(files.when_playable, self._balance)),
            ("print", "printer", _("Print…"), self._print),
            ("play", "play", _("Play"), files.play),
        )
        for (name, icon, label, action), rect in zip(tools, columns(row, len(tools), 6), strict=True):
            Button(name, label, action, icon=icon, main=name == "play").draw(ui, rect)

    def _draw_deck(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        draft = self.draft
        count = len(draft.deck.cards)
        unfinished = len(editing.unfinished(draft.deck))
        head = cut(room, "top", 40, 6)
        row = cut(room, "bottom", 44)
        name = cut(head, "top", 22, 0)
        if draft.unsaved:
            ui.text(_("not saved"), cut(name, "right", 100, 4), 13, theme.soft, RIGHT)
        ui.text(draft_name(draft), name, 18, align=LEFT)
        facts = [ngettext("{count} card", "{count} cards", count)]
        if unfinished:
            facts.append(ngettext("{count} unfinished", "{count} unfinished", unfinished))
        ui.text(" · ".join(facts), head, 14, theme.soft, LEFT)
        self.cards.draw(ui, room)
        delete = cut(row, "right", 44, 4)
        copy = cut(row, "right", 44, 4)
        has_room = count < MAX_CARDS
        not_start = draft.number != START
        Button("add", _("Add a card"), self._add, icon="plus", enabled=has_room).draw(ui, row, size=16)
        tip = _("Duplicate this card")
        button = Button("duplicate", tip, self._duplicate, icon="copy", enabled=has_room and not_start)
        button.draw_icon(ui, copy)
        button = Button("delete", _("Delete this card"), self._delete, icon="trash", enabled=not_start)
        button.draw_icon(ui, delete)

    def _draw_size(self, ui: Gui, row: FRect) -> None:
        face = self.draft.card.up
        sizes = range(1, MAX_SIDE + 1)
        height = cut(row, "right", 180, 6)
        width = cut(row, "right", 180, 6)
        ui.text(card_name(self.draft.number), row, 22, align=LEFT, title=True)
        ui.text(_("Width"), cut(width, "left", 66, 6), 15, ui.theme.soft, RIGHT)
        stepper(
            ui,
            "width",
            width,
            value=face.width,
            allowed=sizes,
            change=lambda n: self.editor.resize(n, face.height),
        )
        ui.text(_("Height"), cut(height, "left", 66, 6), 15, ui.theme.soft, RIGHT)
        stepper(
            ui,
            "height",
            height,
            value=face.height,
            allowed=sizes,
            change=lambda n: self.editor.resize(face.width, n),
        )

    def _draw_note(self, ui: Gui, row: FRect) -> None:
        """Draw what is wrong with the card, or else a tip on editing."""
        card = self.draft.card
        number = self.draft.number
        if not card.can_be_cut:
            match_front = partial(self.draft.change_card, editing.matched(card))
            Button("match", _("Match the front"), match_front).draw(ui, cut(row, "right", 170), size=15)
            ui.text(_("The two faces differ in size or in holes."), row, 14, ui.theme.bad, LEFT)
            return
        problem = self.editor.note or problem_with(number, card)
        if ui.keyboard:
            advice = _("Type R Y G B P O, with Shift for a hole. Enter: next card.")
        elif self.editor.brush.islower():
            advice = _("A hole goes through. Each face has its own rim colour.")
        else:
            advice = _("Choose a mark, then click or drag over the cells.")
        if not problem:
            ui.text(advice, row, 16, ui.theme.soft)
            return
        ui.add(Control("note", problem, row.copy()))
        ui.box(row, ui.theme.glow if self.editor.note else ui.theme.well, 12, border=ui.theme.outline)
        icon_at = centre(cut(row, "left", 48, 0))
        if self.editor.note:
            badge(ui, icon_at, ui.theme.bad, "!")
        else:
            brush(ui, "R" if number == START else "r", icon_at, 34)
        ui.text(problem, row.inflate(-8, -2), 16, align=LEFT)

    def prepare(self, ui: Gui) -> None:
        if not self.draft.is_stored:
            self._autosave_at = min(self._autosave_at, ui.now + _AUTOSAVE_SECONDS)
        self.editor.follow_draft()

    def draw(self, ui: Gui) -> None:
        draft = self.draft
        room = page(ui, self, _("Deck workshop"), (1240, 780))
        undo, redo = columns(FRect(room.right - 102, room.y - 54, 102, 44), 2, 6)
        Button("undo", _("Undo"), draft.undo, icon="undo", enabled=draft.can_undo).draw_icon(ui, undo)
        Button("redo", _("Redo"), draft.redo, icon="redo", enabled=draft.can_redo).draw_icon(ui, redo)
        self._draw_tools(ui, cut(room, "top", 42, 10))
        self._draw_deck(ui, cut(room, "left", max(252, room.w * 0.26), 14))
        brushes = cut(room, "right", max(108, room.h / 4.4), 12)
        note = cut(room, "bottom", 44)
        self._draw_size(ui, cut(room, "top", 38))
        self.editor.draw(ui, room)
        self.editor.draw_brushes(ui, brushes)
        self._draw_note(ui, note)
