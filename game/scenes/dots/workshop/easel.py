"""The two faces of the card in hand, and the brushes that paint them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.dots.faces import BLANK, CHALLENGE, COLOURS, CROSS, FLIP, SWAP
from game.dots.workshop import editing, holes
from game.dots.workshop.editing import START, Cell
from game.dots.workshop.holes import Edit, Remark
from game.scenes.dots import art
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.pictures import brush, fold, mat, sketch
from game.scenes.dots.workshop.words import brush_name, cell_name, mark_tip, remark_words, side_names
from game.ui.canvas import centre, columns, cut, inside, rows
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.painting.cache import cached

FACES = "faces"  # the control that holds the keyboard's cursor

_BRUSHES = (*(colour + colour.lower() for colour in COLOURS), CROSS + FLIP, SWAP + CHALLENGE, BLANK)
_LARGEST_CELL = 104


def _typed(event: Input) -> str:
    """The mark that a key stands for. Shift makes a colour a hole, whatever Caps Lock says."""
    letter = event.text.upper()
    if len(letter) != 1 or letter not in "".join(_BRUSHES):
        return ""
    return letter.lower() if event.shift and letter in COLOURS else letter


class Easel:
    def __init__(self, ui: Gui, draft: Draft, sound: Callable[[str], object]) -> None:
        self.ui, self.draft, self.sound = ui, draft, sound
        self.brush = COLOURS[0]
        self.cursor = Cell(0, 0, 0)
        self.note = ""  # what the player must know of the last changes. Typing on does not wipe it
        self._noted: Cell | None = None  # where
        self._card = draft.card  # as the easel left it
        self._opened: set[Cell] = set()  # the holes typed into this card, which Backspace may take back
        self._places: dict[Cell, FRect] = {}
        self._stroke: tuple[complex, Cell] | None = None  # the pointer's last place, and the first cell
        self._stroked = False
        self._on_last = False  # the last cell has just been typed, so the cursor could not move on
        self._number = draft.number

    def settle(self) -> None:
        """Follow the draft to another card, or to another size."""
        if (self._number, self._card) != (self.draft.number, self.draft.card):
            self._card = self.draft.card
            self._opened.clear()
            self._tell("")
        if self._number != self.draft.number:
            self._number, self.cursor = self.draft.number, Cell(0, 0, 0)
            self._stroke, self._on_last = None, False
        side, x, y = self.cursor
        face = editing.sides(self.draft.card)[side]
        self.cursor = Cell(side, min(x, face.width - 1), min(y, face.height - 1))
        if not editing.allowed(self._number, self.brush):
            self.brush = self.brush.upper() if self.brush.islower() else COLOURS[0]

    def _tell(self, words: str, cell: Cell | None = None) -> None:
        self.note, self._noted = words, cell

    def _apply(self, edit: Edit, cell: Cell | None, *, joined: bool = False) -> bool:
        changed = self.draft.change_card(edit.card, joined=joined)
        self._card = self.draft.card
        if cell:
            self.cursor, self._on_last = cell, False
        if edit.remark:
            self._tell(remark_words(edit.remark), cell)
        if edit.remark in (Remark.KEPT, Remark.NOT_MIRRORED):
            self.sound("refused")
        elif changed and cell:
            self.sound("click")
        return changed

    def _press(self, cell: Cell, letter: str) -> bool:
        self._tell("")
        return self._apply(holes.pressed(self.draft.card, cell, letter), cell)

    def resize(self, width: int, height: int) -> None:
        self._tell("")
        self._opened.clear()
        self._apply(holes.resized(self.draft.card, width, height), None)

    def _point(self, cell: Cell, event: Input) -> None:
        if event.kind is Kind.DOWN:
            self.ui.move_focus(FACES)
            self._stroke, self._stroked = (event.at, cell), self._press(cell, self.brush)
        elif event.kind is not Kind.MOVE:
            self._stroke = None
        elif self._stroke:
            (last, first), self._stroke = self._stroke, (event.at, self._stroke[1])
            steps = int(abs(event.at - last) / 6) + 1  # a quick hand skips no cell
            for step in range(1, steps + 1):
                self._sweep(last + (event.at - last) * step / steps, first)

    def _sweep(self, point: complex, first: Cell) -> None:
        """A stroke stays on its face."""
        for cell, rect in self._places.items():
            # Corners do not count, so that a diagonal stroke leaves its neighbours alone.
            if cell.side == first.side and inside(rect, point) and abs(point - centre(rect)) < rect.w / 2:
                edit = holes.swept(self.draft.card, cell, self.brush)
                self._stroked |= self._apply(edit, cell, joined=self._stroked)

    def end_stroke(self) -> None:
        self._stroke = None

    def _advance(self, step: int) -> None:
        order = editing.cells(self.draft.card)
        index = order.index(self.cursor) + step
        self.cursor, self._on_last = order[max(0, min(len(order) - 1, index))], index == len(order)

    def type(self, event: Input) -> bool:
        """A mark's key paints the cell under the cursor and moves on, wherever the focus was."""
        letter = _typed(event)
        if not letter and event.command is not Command.ERASE:
            return False
        self.ui.keyboard = True
        self.ui.move_focus(FACES)
        if not letter:
            self._advance(0 if self._on_last else -1)
            erase = holes.pressed if self.cursor in self._opened else holes.typed
            self._apply(erase(self.draft.card, self.cursor, BLANK), self.cursor)
        elif editing.allowed(self.draft.number, letter):
            self.brush, card = letter, self.draft.card
            if letter.islower() and not editing.letter_at(card, self.cursor).islower():
                self._opened.add(self.cursor)
            if self._noted is None:
                self._tell("")
            self._apply(holes.typed(card, self.cursor, letter), self.cursor)
            self._advance(1)
        else:
            self._tell(_("The start card has no holes and no actions."))
            self.sound("refused")
        return True

    def _step(self, direction: complex) -> bool:
        """Move the cursor, from one face to the other too. At the outer edges the focus moves on."""
        faces = editing.sides(self.draft.card)
        side, x, y = self.cursor
        x, y = x + int(direction.real), y + int(direction.imag)
        if side == 0 and x == faces[0].width:
            side, x, y = 1, 0, min(y, faces[1].height - 1)
        elif side == 1 and x < 0:
            side, x, y = 0, faces[0].width - 1, min(y, faces[0].height - 1)
        if within := 0 <= x < faces[side].width and 0 <= y < faces[side].height:
            self.cursor, self._on_last = Cell(side, x, y), False
        return within

    def _keys(self, event: Input) -> bool:
        if event.step:
            self.ui.keyboard = True
            return self._step(event.step) or event.repeat
        if event.command in (Command.PRESS, Command.DELETE):
            self.ui.keyboard = True
            self._press(self.cursor, self.brush if event.command is Command.PRESS else BLANK)
            return True
        return False

    def _pick(self, letter: str) -> None:
        self.brush = letter
        self._tell("")
        self.ui.move_focus(f"brush:{letter}")

    def _brush_keys(self, event: Input) -> bool:
        """The brushes are one stop for Tab, and the arrows choose among them."""
        direction = event.step
        if not direction:
            return False
        usable = [[b for b in pair if editing.allowed(self.draft.number, b)] for pair in _BRUSHES]
        lines = [line for line in usable if line]
        y = next(y for y, line in enumerate(lines) if self.brush in line)
        x, y = lines[y].index(self.brush) + int(direction.real), y + int(direction.imag)
        if within := x >= 0 and 0 <= y < len(lines):
            self.ui.keyboard = True
            self._pick(lines[y][min(x, len(lines[y]) - 1)])
        return within

    def draw_brushes(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        for words, rect in zip((_("Dot"), _("Hole")), columns(cut(room, "top", 18, 2), 2, 4), strict=True):
            ui.text(words, rect, 13, theme.soft)
        for pair, row in zip(_BRUSHES, rows(room, len(_BRUSHES), 4), strict=True):
            for letter, rect in zip(pair, columns(row, len(pair), 4), strict=True):
                name, chosen = f"brush:{letter}", letter == self.brush
                if usable := editing.allowed(self.draft.number, letter):
                    pick, tip = partial(self._pick, letter), mark_tip(letter)
                    ui.add(
                        Control(
                            name,
                            brush_name(letter),
                            rect,
                            pick,
                            keys=self._brush_keys,
                            focusable=chosen,
                            tip=tip,
                        )
                    )
                fill = theme.glow if chosen else theme.button if ui.hovered(name) else theme.well
                border = theme.accent if chosen else theme.outline
                ui.box(rect, fill if usable else theme.well + "70", 10, border=border, width=2 + chosen)
                size, at = min(rect.w, rect.h) - 7, centre(rect)
                if letter == BLANK:
                    size, label = size * 0.8, rect.inflate(-14, -4)
                    at = centre(cut(label, "left", size, 2))
                    ui.text(_("Eraser"), label, 15)
                if not usable:
                    ui.disc(at, size * 0.3, None, theme.edge + "70")
                    continue
                brush(ui, letter, at, size)
                if ui.keyboard and not letter.islower() and letter != BLANK:
                    ui.text(letter, FRect(rect.x + 2, rect.y + 2, 13, 14), 11, theme.soft)

    def draw(self, ui: Gui, room: FRect) -> None:
        theme, card = ui.theme, self.draft.card
        faces = editing.sides(card)
        ui.add(
            Control(
                FACES,
                cell_name(self.draft.number, card, self.cursor),
                room.copy(),
                keys=self._keys,
                radius=14,
            )
        )
        mat(ui, room)
        if self.draft.number != START:
            fold(ui, centre(room), room.h - 40)
        halves = columns(room.inflate(-28, -24), 2, 28)
        widest, tallest = max(f.width for f in faces), max(f.height for f in faces)
        size = min(_LARGEST_CELL, halves[0].w / widest, (halves[0].h - 36) / tallest)
        pixels = int(size * ui.scale)
        size, self._places = pixels / ui.scale, {}
        names = side_names(self.draft.number)
        for side, (face, half) in enumerate(zip(faces, halves, strict=True)):
            area = sketch(ui, face, centre(half) + 14j, size)
            ui.text(names[side], FRect(half.x, area.y - 32, half.w, 26), 18, theme.light)
            for cell in editing.cells(card):
                if cell.side == side:
                    self._places[cell] = FRect(area.x + cell.x * size, area.y + cell.y * size, size, size)
        self._draw_cells(ui, size)

    def _draw_cells(self, ui: Gui, size: float) -> None:
        theme, card = ui.theme, self.draft.card
        pointed = self.cursor if ui.keyboard and ui.focused(FACES) else None
        for cell, rect in self._places.items():
            name = "cell:{}:{}:{}".format(*cell)
            ui.add(
                Control(
                    name,
                    cell_name(self.draft.number, card, cell),
                    rect,
                    pointer=partial(self._point, cell),
                    focusable=False,
                )
            )
            if ui.hovered(name) and not ui.pressed:
                pointed = cell
        for noted in (self._noted, editing.behind(card, self._noted)) if self._noted else ():
            if noted in self._places:
                ui.box(self._places[noted], None, size * 0.24, border=theme.challenge, width=4)
        if pointed is None:
            return
        rect, radius = self._places[pointed], size * 0.24
        if editing.letter_at(card, pointed) == BLANK != self.brush and not ui.keyboard:
            ui.put(cached(art.mark, self.brush, ui.px(size)), centre(rect), 110)
        if self.brush.islower() and (other := editing.behind(card, pointed)):
            ui.box(self._places[other], None, radius, border=theme.accent + "80", width=2)
        if ui.keyboard:
            ui.box(rect.inflate(6, 6), None, radius + 3, border=theme.focus_shade, width=7)
            ui.box(rect.inflate(2, 2), None, radius + 1, border=theme.focus, width=3)
        else:
            ui.box(rect, None, radius, border=theme.accent, width=3)
