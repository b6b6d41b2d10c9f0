"""The view on the Dots table: it fits the heap by itself, until the player pans or zooms."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.dots.faces import Face, Pose
from game.dots.geometry.heap import Table
from game.ui import sprites
from game.ui.canvas import centre
from game.ui.controls import Gui

USUAL_CELL = 56.0  # layout units to a cell, for as long as the heap fits at that size

_MARGIN = 0.2  # cells round the heap, at least
_ZOOM = (5.0, 84.0)


class View(NamedTuple):
    middle: complex  # the point of the table at the board's centre
    cell: float


def bounds(cards: Iterable[tuple[Face, Pose]]) -> FRect:
    """The upright box, in cells, round some cards."""
    boxes = []
    for face, pose in cards:
        width, height = face.extent(pose.turn)
        boxes.append(FRect(pose.x - width / 2, pose.y - height / 2, width, height))
    return boxes[0].unionall(boxes[1:])


class Camera:
    def __init__(self) -> None:
        self.board = FRect(0, 0, 1, 1)
        self.view = self.goal = self._origin = View(0j, USUAL_CELL)
        self.manual = False
        self._since = -math.inf
        self._fitted: object = None

    def to_screen(self, point: complex) -> complex:
        return centre(self.board) + (point - self.view.middle) * self.view.cell

    def to_table(self, point: complex) -> complex:
        return (point - centre(self.board)) / self.view.cell + self.view.middle

    def seen(self, view: View) -> FRect:
        """The part of the table that a view shows."""
        width, height = self.board.w / view.cell, self.board.h / view.cell
        return FRect(view.middle.real - width / 2, view.middle.imag - height / 2, width, height)

    def _go(self, goal: View, now: float) -> None:
        self._origin, self.goal, self._since = self.view, goal, now

    def follow(
        self, ui: Gui, board: FRect, table: Table, ghost: tuple[Face, Pose] | None, *, frozen: bool
    ) -> None:
        """Move the view for this frame. It stands still while `frozen`, as under a carried card."""
        resized, self.board = board != self.board, board
        if frozen and not resized:
            if self.goal != self.view:
                self.goal = self._origin = self.view
                self._fitted = None
            return
        if resized or self._fitted != (id(table), ghost):
            self._fitted = (id(table), ghost)
            cards = [(card.face, card.pose) for card in table.cards]
            newest = bounds([ghost or cards[-1]])
            self.manual = self.manual and self.seen(self.goal).contains(newest.inflate(-1, -1))
            if not self.manual:
                box = bounds(cards).inflate(2 * _MARGIN, 2 * _MARGIN).union(newest)
                cell = min(USUAL_CELL, board.w / box.w, board.h / box.h)
                self._go(
                    View(centre(box), max(1, math.floor(cell * ui.scale)) / ui.scale),
                    -math.inf if resized else ui.now,
                )
        share = sprites.ease(ui.progress(self._since, sprites.ZOOM))
        (middle, cell), (to_middle, to_cell) = self._origin, self.goal
        self.view = (
            self.goal
            if share == 1
            else View(middle + (to_middle - middle) * share, cell + (to_cell - cell) * share)
        )

    def reveal(self, point: complex) -> None:
        """Slide the table, if need be, so that a point of it is in sight."""
        if not self.seen(self.goal).collidepoint(point.real, point.imag):
            self.pan((self.view.middle - point) * self.view.cell)

    def refit(self) -> None:
        self.manual, self._fitted = False, None

    def pan(self, shift: complex) -> None:
        """Slide the table by that much on the screen."""
        self.manual = True
        self.view = self.goal = self._origin = View(self.view.middle - shift / self.view.cell, self.goal.cell)

    def zoom(self, notches: float, about: complex, now: float) -> None:
        cell = max(_ZOOM[0], min(_ZOOM[1], self.goal.cell * 1.15**notches))
        self.manual = True
        self._go(View(self.to_table(about) - (about - centre(self.board)) / cell, cell), now)
