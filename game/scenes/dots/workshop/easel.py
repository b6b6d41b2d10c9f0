"""The two faces of the card in hand, and the brushes that paint them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.dots.faces import BLANK, CHALLENGE, COLOURS, CROSS, FLIP, HOLE_RADIUS, SWAP
from game.dots.workshop import editing
from game.dots.workshop.editing import START, Cell
from game.scenes.dots import art
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.words import mark_name, mark_tip
from game.ui.canvas import around, centre, columns, cut, inside, rows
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
        self.refused = False  # the last key was for a mark that the start card cannot have
        self._places: dict[Cell, FRect] = {}
        self._stroke: tuple[complex, Cell] | None = None  # the pointer's last place, and the first cell
        self._stroked = False
        self._on_last = False  # the last cell has just been typed, so the cursor could not move on
        self._number = draft.number

    def settle(self) -> None:
        """Follow the draft to another card, or to another size."""
        if self._number != self.draft.number:
            self._number, self.cursor = self.draft.number, Cell(0, 0, 0)
            self._stroke, self.refused, self._on_last = None, False, False
        side, x, y = self.cursor
        face = editing.sides(self.draft.card)[side]
        self.cursor = Cell(side, min(x, face.width - 1), min(y, face.height - 1))
        if not editing.allowed(self._number, self.brush):
            self.brush = self.brush.upper() if self.brush.islower() else COLOURS[0]

    def _paint(self, cell: Cell, letter: str, *, joined: bool = False) -> bool:
        self.cursor, self.refused, self._on_last = cell, False, False
        if changed := self.draft.change_card(editing.painted(self.draft.card, cell, letter), joined=joined):
            self.sound("click")
        return changed

    def _point(self, cell: Cell, event: Input) -> None:
        if event.kind is Kind.DOWN:
            self.ui.move_focus(FACES)
            self._stroke, self._stroked = (event.at, cell), self._paint(cell, self.brush)
        elif event.kind is not Kind.MOVE:
            self._stroke = None
        elif self._stroke:
            (last, first), self._stroke = self._stroke, (event.at, self._stroke[1])
            steps = int(abs(event.at - last) / 6) + 1  # a quick hand skips no cell
            for step in range(1, steps + 1):
                self._sweep(last + (event.at - last) * step / steps, first)

    def _sweep(self, point: complex, first: Cell) -> None:
        """A stroke stays on its face, and passes over holes unless it paints holes or blanks."""
        for cell, rect in self._places.items():
            # Corners do not count, so that a diagonal stroke leaves its neighbours alone.
            if cell.side == first.side and inside(rect, point) and abs(point - centre(rect)) < rect.w / 2:
                hole = editing.letter_at(self.draft.card, cell).islower()
                if not hole or self.brush.islower() or self.brush == BLANK:
                    self._stroked |= self._paint(cell, self.brush, joined=self._stroked)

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
            self._paint(self.cursor, BLANK)
        elif editing.allowed(self.draft.number, letter):
            self.brush = letter
            self._paint(self.cursor, letter)
            self._advance(1)
        else:
            self.refused = True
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
            self._paint(self.cursor, self.brush if event.command is Command.PRESS else BLANK)
            return True
        return False

    def _pick(self, letter: str) -> None:
        self.brush, self.refused = letter, False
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
                            mark_name(letter),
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
                if letter == BLANK:
                    ui.text(_("Blank"), rect.inflate(-12, -4), 16)
                    continue
                size = min(rect.w, rect.h) - 7
                if usable and letter.islower():
                    ui.disc(centre(rect), size * HOLE_RADIUS, theme.ink)
                picture = cached(art.mark, letter, ui.px(size))
                ui.put(picture, centre(rect), 255 if usable else 45)
                if usable and not letter.islower():
                    key = FRect(rect.x + 2, rect.y + 2, 13, 14)
                    ui.text(letter, key, 11, theme.soft)

    def draw(self, ui: Gui, room: FRect) -> None:
        theme, card = ui.theme, self.draft.card
        faces, start = editing.sides(card), self.draft.number == START
        ui.add(Control(FACES, _("Your card"), room.copy(), keys=self._keys, radius=14))
        ui.box(room, theme.table, 14)
        ui.box(room, theme.tray, 14)
        halves = columns(room.inflate(-20, -14), 2, 12)
        widest, tallest = max(f.width for f in faces), max(f.height for f in faces)
        size = min(_LARGEST_CELL, halves[0].w / widest, (halves[0].h - 36) / tallest)
        pixels = int(size * ui.scale)
        size, self._places = pixels / ui.scale, {}
        names = (_("Classic side"), _("Expert side")) if start else (_("Front face"), _("Back face"))
        for side, (face, half) in enumerate(zip(faces, halves, strict=True)):
            area = around(centre(half) + 12j, face.width * size, face.height * size)
            ui.text(names[side], FRect(half.x, area.y - 29, half.w, 24), 16, theme.light)
            ui.put(cached(art.card, face, pixels, 0.0, art.TOP), centre(area))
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
                    mark_name(editing.letter_at(card, cell)),
                    rect,
                    pointer=partial(self._point, cell),
                    focusable=False,
                )
            )
            if editing.letter_at(card, cell) == BLANK:
                ui.disc(centre(rect), size * 0.34, None, theme.edge + "90", 1.5)
            if ui.hovered(name) and not ui.pressed:
                pointed = cell
        if pointed is None:
            return
        rect, radius = self._places[pointed], size * 0.24
        if editing.letter_at(card, pointed) == BLANK and not ui.keyboard:
            ui.put(cached(art.mark, self.brush, ui.px(size)), centre(rect), 110)
        if self.brush.islower() and (other := editing.behind(card, pointed)):
            ui.box(self._places[other], None, radius, border=theme.accent + "80", width=2)
        ui.box(rect, None, radius, border=theme.accent, width=5 if ui.keyboard else 3)
        if ui.keyboard:
            ui.box(rect.inflate(-3, -3), None, radius - 1.5, border=theme.focus, width=2)
