"""The grid of Elevens: where each card of each row lies."""

import math

from pygame import FRect

from game.core.palette import COLOURS, mix
from game.elevens.cards import ELEVEN, HIGHEST, LOWEST, Card, Row
from game.scenes.elevens.art import ASPECT
from game.ui.canvas import around, centre
from game.ui.controls import Gui
from game.ui.sprites import Place


class Grid:
    def __init__(self, board: FRect, rows: tuple[Row, ...], colours: int) -> None:
        self.board, self.rows, self.colours = board, rows, colours
        self.step = (board.w - 8) / HIGHEST
        self.pitch = min(self.step / ASPECT * 1.08, board.h / colours)
        self.height = math.floor(min((self.step - 3) / ASPECT, self.pitch - 6))

    def _at(self, number: int, line: float) -> complex:
        return centre(self.board) + complex((number - (LOWEST + HIGHEST) / 2) * self.step, line * self.pitch)

    def place(self, card: Card, above: bool = False) -> Place:
        """Where a card lies, or would. An 11 that is not laid waits above or below the rows."""
        order = [row.colour for row in self.rows]
        if card.colour in order:
            return Place(self._at(card.number, order.index(card.colour) - (len(order) - 1) / 2), self.height)
        if not order:
            return Place(self._at(card.number, 0), self.height)
        spare = min(self.pitch, (self.board.h - len(order) * self.pitch) / 2)
        line = len(order) / 2 + spare / self.pitch / 2
        return Place(self._at(card.number, -line if above else line), min(self.height, math.floor(spare - 4)))

    def rect(self, card: Card, above: bool = False) -> FRect:
        place = self.place(card, above)
        return around(place.at, self.height * ASPECT, place.height)

    def draw(self, ui: Gui) -> None:
        """The lanes, with their open ends marked. The cards are not drawn here."""
        theme = ui.theme
        for colour, low, high in self.rows:
            lane = around(
                complex(self.board.centerx, self.place(Card(colour, ELEVEN)).at.imag),
                self.board.w,
                self.pitch - 2,
            )
            ui.box(lane, theme.tray[:7] + "60", 10)
            tint = mix(COLOURS[colour], theme.white, 0.4)
            for number in (*range(LOWEST, low), *range(high + 1, HIGHEST + 1)):
                rect = self.rect(Card(colour, number))
                if number in (low - 1, high + 1):
                    ui.box(rect, theme.tray, 6, border=tint, width=2.5)
                    ui.text(str(number), rect, self.height * 0.36, theme.light, title=True)
                else:
                    ui.text(
                        str(number),
                        rect,
                        self.height * 0.24,
                        theme.light,
                        title=True,
                        opacity=150 if theme.outline else 70,
                    )
        if len(self.rows) < self.colours:
            unlaid = next(c for c in COLOURS if all(row.colour != c for row in self.rows))
            for above in (False, True) if self.rows else (False,):
                rect = self.rect(Card(unlaid, ELEVEN), above)
                ui.box(rect, theme.tray[:7] + "60", 6, border=theme.light + "a0")
                ui.text(str(ELEVEN), rect, min(self.height * 0.36, rect.h * 0.7), theme.light, title=True)
