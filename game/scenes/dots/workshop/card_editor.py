"""The editor of one card: its two faces, and the brushes that paint their cells."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.dots.faces import BLANK, CHALLENGE, COLOURS, CROSS, FLIP, SWAP
from game.dots.workshop import editing, holes
from game.dots.workshop.editing import START, Cell
from game.dots.workshop.holes import Edit, Remark
from game.scenes.dots import art
from game.scenes.dots.workshop.card_list import draw_tile
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.pictures import brush, fold, mat, sketch
from game.scenes.dots.workshop.words import brush_name, cell_name, mark_tip, remark_words, side_names
from game.ui.commands import Command
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.painting.cache import cached
from game.ui.rects import centre, columns, cut, inside, rows

CELLS_CONTROL = "faces"  # the id of the control that has the keyboard's cursor

_BRUSH_ROWS = (*(colour + colour.lower() for colour in COLOURS), CROSS + FLIP, SWAP + CHALLENGE, BLANK)
_MAX_CELL_SIZE = 104
_STROKE_STEP = 6  # layout units between the points tested along a drag, so that a fast one skips no cell


def _typed_mark(event: Input) -> str:
    """Return the mark for a key, or "". Shift makes a colour a hole, whatever the state of Caps Lock."""
    letter = event.text.upper()
    if len(letter) != 1 or letter not in "".join(_BRUSH_ROWS):
        return ""
    return letter.lower() if event.shift and letter in COLOURS else letter


class _Stroke(NamedTuple):
    """A drag of the brush."""

    side: int  # it stays on the face where it began
    at: complex  # the pointer's last position


class CardEditor:
    """Edits the draft's selected card, with the pointer or the keyboard."""

    def __init__(self, ui: Gui, draft: Draft, play_sound: Callable[[str], object]) -> None:
        self.ui = ui
        self.draft = draft
        self.play_sound = play_sound
        self.brush = COLOURS[0]
        self.cursor = Cell(0, 0, 0)
        self.note = ""  # explains a side effect of the last edits, and stays while the player types on
        self._note_cell: Cell | None = None
        self._number = draft.number  # this and `_card` show when something else has changed the draft
        self._card = draft.card
        self._typed_holes: set[Cell] = set()  # the only holes that Backspace closes
        self._cell_rects: dict[Cell, FRect] = {}
        self._stroke: _Stroke | None = None
        self._stroke_changed = False  # once true, further edits join the same undo step
        self._past_last_cell = False  # the last cell was just typed, so the cursor could not advance

    def follow_draft(self) -> None:
        """Adjust the cursor, the brush and the note after the draft has changed card or size."""
        if (self._number, self._card) != (self.draft.number, self.draft.card):
            self._card = self.draft.card
            self._typed_holes.clear()
            self._set_note("")
        if self._number != self.draft.number:
            self._number = self.draft.number
            self._stroke = None
            self._put_cursor(Cell(0, 0, 0))
        side, x, y = self.cursor
        face = editing.sides(self.draft.card)[side]
        self.cursor = Cell(side, min(x, face.width - 1), min(y, face.height - 1))
        if not editing.allowed(self._number, self.brush):
            self.brush = self.brush.upper() if self.brush.islower() else COLOURS[0]

    def _set_note(self, words: str, cell: Cell | None = None) -> None:
        self.note = words
        self._note_cell = cell

    def _put_cursor(self, cell: Cell) -> None:
        self.cursor = cell
        self._past_last_cell = False

    def _apply(self, edit: Edit, cell: Cell | None, *, joined: bool = False) -> bool:
        """Put an edit into the draft, with its note and sound. Return whether the card changed."""
        changed = self.draft.change_card(edit.card, joined=joined)
        self._card = self.draft.card
        if cell:
            self._put_cursor(cell)
        if edit.remark:
            self._set_note(remark_words(edit.remark), cell)
        if edit.remark in (Remark.KEPT, Remark.NOT_MIRRORED):
            self.play_sound("refused")
        elif changed and cell:
            self.play_sound("click")
        return changed

    def _press(self, cell: Cell, letter: str) -> bool:
        self._set_note("")
        return self._apply(holes.pressed(self.draft.card, cell, letter), cell)

    def resize(self, width: int, height: int) -> None:
        self._set_note("")
        self._typed_holes.clear()
        self._apply(holes.resized(self.draft.card, width, height), None)

    def _on_pointer(self, cell: Cell, event: Input) -> None:
        if event.kind is Kind.DOWN:
            self.ui.move_focus(CELLS_CONTROL)
            self._stroke = _Stroke(cell.side, event.at)
            self._stroke_changed = self._press(cell, self.brush)
        elif event.kind is not Kind.MOVE:
            self._stroke = None
        elif self._stroke:
            side, last = self._stroke
            self._stroke = _Stroke(side, event.at)
            steps = int(abs(event.at - last) / _STROKE_STEP) + 1
            for step in range(1, steps + 1):
                self._drag_over(last + (event.at - last) * step / steps, side)

    def _drag_over(self, point: complex, side: int) -> None:
        for cell, rect in self._cell_rects.items():
            # A cell's corners do not count, so that a diagonal stroke leaves its neighbours alone.
            if cell.side == side and inside(rect, point) and abs(point - centre(rect)) < rect.w / 2:
                edit = holes.swept(self.draft.card, cell, self.brush)
                self._stroke_changed |= self._apply(edit, cell, joined=self._stroke_changed)

    def end_stroke(self) -> None:
        self._stroke = None

    def _advance(self, step: int) -> None:
        order = editing.cells(self.draft.card)
        index = order.index(self.cursor) + step
        self.cursor = order[max(0, min(len(order) - 1, index))]
        self._past_last_cell = index == len(order)

    def type_mark(self, event: Input) -> bool:
        """Paint a typed mark and advance, or erase on Backspace. Return False for any other key."""
        letter = _typed_mark(event)
        if not letter and event.command is not Command.ERASE:
            return False
        self.ui.keyboard = True
        self.ui.move_focus(CELLS_CONTROL)
        if not letter:
            self._advance(0 if self._past_last_cell else -1)
            erase = holes.pressed if self.cursor in self._typed_holes else holes.typed
            self._apply(erase(self.draft.card, self.cursor, BLANK), self.cursor)
        elif editing.allowed(self.draft.number, letter):
            self.brush = letter
            card = self.draft.card
            if letter.islower() and not editing.letter_at(card, self.cursor).islower():
                self._typed_holes.add(self.cursor)
            if self._note_cell is None:
                self._set_note("")
            self._apply(holes.typed(card, self.cursor, letter), self.cursor)
            self._advance(1)
        else:
            self._set_note(_("The start card has no holes and no actions."))
            self.play_sound("refused")
        return True

    def _move_cursor(self, direction: complex) -> bool:
        """Move the cursor by one cell, across both faces. Return False at an outer edge."""
        faces = editing.sides(self.draft.card)
        side, x, y = self.cursor
        x, y = x + int(direction.real), y + int(direction.imag)
        if side == 0 and x == faces[0].width:
            side, x, y = 1, 0, min(y, faces[1].height - 1)
        elif side == 1 and x < 0:
            side, x, y = 0, faces[0].width - 1, min(y, faces[0].height - 1)
        if within := 0 <= x < faces[side].width and 0 <= y < faces[side].height:
            self._put_cursor(Cell(side, x, y))
        return within

    def _on_cell_key(self, event: Input) -> bool:
        if event.step:
            self.ui.keyboard = True
            return self._move_cursor(event.step) or event.repeat
        if event.command in (Command.PRESS, Command.DELETE):
            self.ui.keyboard = True
            self._press(self.cursor, self.brush if event.command is Command.PRESS else BLANK)
            return True
        return False

    def _choose_brush(self, letter: str) -> None:
        self.brush = letter
        self._set_note("")
        self.ui.move_focus(ItemId("brush", letter))

    def _on_brush_key(self, event: Input) -> bool:
        """Choose a brush with the arrows. For Tab, all the brushes are one stop."""
        direction = event.step
        if not direction:
            return False
        usable = [[b for b in pair if editing.allowed(self.draft.number, b)] for pair in _BRUSH_ROWS]
        lines = [line for line in usable if line]
        y = next(y for y, line in enumerate(lines) if self.brush in line)
        x = lines[y].index(self.brush) + int(direction.real)
        y += int(direction.imag)
        if within := x >= 0 and 0 <= y < len(lines):
            self.ui.keyboard = True
            self._choose_brush(lines[y][min(x, len(lines[y]) - 1)])
        return within

    def draw_brushes(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        for words, rect in zip((_("Dot"), _("Hole")), columns(cut(room, "top", 18, 2), 2, 4), strict=True):
            ui.text(words, rect, 13, theme.soft)
        for letters, row in zip(_BRUSH_ROWS, rows(room, len(_BRUSH_ROWS), 4), strict=True):
            for letter, rect in zip(letters, columns(row, len(letters), 4), strict=True):
                self._draw_brush(ui, letter, rect)

    def _draw_brush(self, ui: Gui, letter: str, rect: FRect) -> None:
        theme = ui.theme
        name = ItemId("brush", letter)
        chosen = letter == self.brush
        usable = editing.allowed(self.draft.number, letter)
        if usable:
            choose = partial(self._choose_brush, letter)
            ui.add(
                Control(
                    name,
                    brush_name(letter),
                    rect,
                    action=choose,
                    keys=self._on_brush_key,
                    focusable=chosen,
                    tip=mark_tip(letter),
                )
            )
        draw_tile(ui, name, rect, chosen=chosen, enabled=usable)
        size = min(rect.w, rect.h) - 7
        at = centre(rect)
        if letter == BLANK:
            size *= 0.8
            label = rect.inflate(-14, -4)
            at = centre(cut(label, "left", size, 2))
            ui.text(_("Eraser"), label, 15)
        if not usable:
            ui.disc(at, size * 0.3, None, theme.edge + "70")
            return
        brush(ui, letter, at, size)
        if ui.keyboard and not letter.islower() and letter != BLANK:
            ui.text(letter, FRect(rect.x + 2, rect.y + 2, 13, 14), 11, theme.soft)

    def draw(self, ui: Gui, room: FRect) -> None:
        card = self.draft.card
        faces = editing.sides(card)
        label = cell_name(self.draft.number, card, self.cursor)
        ui.add(Control(CELLS_CONTROL, label, room.copy(), keys=self._on_cell_key, radius=14))
        mat(ui, room)
        if self.draft.number != START:
            fold(ui, centre(room), room.h - 40)
        halves = columns(room.inflate(-28, -24), 2, 28)
        widest = max(face.width for face in faces)
        tallest = max(face.height for face in faces)
        size = min(_MAX_CELL_SIZE, halves[0].w / widest, (halves[0].h - 36) / tallest)
        size = int(size * ui.scale) / ui.scale  # a whole number of pixels
        self._cell_rects = {}
        names = side_names(self.draft.number)
        for side, (face, half) in enumerate(zip(faces, halves, strict=True)):
            area = sketch(ui, face, centre(half) + 14j, size)
            ui.text(names[side], FRect(half.x, area.y - 32, half.w, 26), 18, ui.theme.light)
            for cell in editing.cells(card):
                if cell.side == side:
                    self._cell_rects[cell] = FRect(area.x + cell.x * size, area.y + cell.y * size, size, size)
        self._draw_cells(ui, size)

    def _draw_cells(self, ui: Gui, size: float) -> None:
        """Add a control for each cell, and outline the cells of the note and of the cursor."""
        theme = ui.theme
        card = self.draft.card
        pointed = self.cursor if ui.keyboard and ui.focused(CELLS_CONTROL) else None
        for cell, rect in self._cell_rects.items():
            name = "cell:{}:{}:{}".format(*cell)
            ui.add(
                Control(
                    name,
                    cell_name(self.draft.number, card, cell),
                    rect,
                    pointer=partial(self._on_pointer, cell),
                    focusable=False,
                )
            )
            if ui.hovered(name) and not ui.pressed:
                pointed = cell
        radius = size * 0.24
        if self._note_cell:
            for noted in (self._note_cell, editing.behind(card, self._note_cell)):
                if noted in self._cell_rects:
                    ui.box(self._cell_rects[noted], None, radius, border=theme.challenge, width=4)
        if pointed is None:
            return
        rect = self._cell_rects[pointed]
        if editing.letter_at(card, pointed) == BLANK and self.brush != BLANK and not ui.keyboard:
            ui.put(cached(art.mark, self.brush, ui.px(size)), centre(rect), 110)
        if self.brush.islower() and (other := editing.behind(card, pointed)):
            ui.box(self._cell_rects[other], None, radius, border=theme.accent + "80", width=2)
        if ui.keyboard:
            ui.box(rect.inflate(6, 6), None, radius + 3, border=theme.focus_shade, width=7)
            ui.box(rect.inflate(2, 2), None, radius + 1, border=theme.focus, width=3)
        else:
            ui.box(rect, None, radius, border=theme.accent, width=3)
