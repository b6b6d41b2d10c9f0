"""The camera over the Dots table: it fits the heap by itself, until the player pans or zooms."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.dots.faces import Face, Pose
from game.dots.geometry.heap import Table
from game.ui import sprites
from game.ui.controls import Gui
from game.ui.rects import centre

USUAL_CELL = 56.0  # layout units to a cell, for as long as the heap fits at that size

_MARGIN = 0.2  # cells round the heap, at least
_MIN_CELL, _MAX_CELL = 5.0, 84.0  # how far the player may zoom
_ZOOM_PER_NOTCH = 1.15


class Viewport(NamedTuple):
    middle: complex  # the point of the table at the board's centre
    cell: float  # in layout units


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
        self.viewport = self.goal = self._origin = Viewport(0j, USUAL_CELL)
        self.manual = False  # the player has panned or zoomed
        self._since = -math.inf
        self._fitted: object = None  # the table and the coming card that `goal` was chosen for

    @property
    def at_rest(self) -> bool:
        return self.viewport == self.goal

    def to_screen(self, point: complex) -> complex:
        return centre(self.board) + (point - self.viewport.middle) * self.viewport.cell

    def to_table(self, point: complex) -> complex:
        return (point - centre(self.board)) / self.viewport.cell + self.viewport.middle

    def in_sight(self, viewport: Viewport) -> FRect:
        """The part of the table that a viewport shows."""
        width, height = self.board.w / viewport.cell, self.board.h / viewport.cell
        return FRect(viewport.middle.real - width / 2, viewport.middle.imag - height / 2, width, height)

    def _go(self, goal: Viewport, now: float) -> None:
        self._origin, self.goal, self._since = self.viewport, goal, now

    def follow(
        self, ui: Gui, board: FRect, table: Table, coming: tuple[Face, Pose] | None, *, frozen: bool
    ) -> None:
        """Move the viewport for this frame, to show the table and a card that is `coming` to it.

        It stands still while `frozen`, as under a carried card.
        """
        resized, self.board = board != self.board, board
        if frozen and not resized:
            if not self.at_rest:
                self.goal = self._origin = self.viewport
                self._fitted = None
            return
        if resized or self._fitted != (table, coming):
            self._fitted = (table, coming)
            self._fit(ui, table, coming, since=-math.inf if resized else ui.now)
        share = sprites.ease(ui.progress(self._since, sprites.ZOOM))
        origin, goal = self._origin, self.goal
        on_the_way = Viewport(
            origin.middle + (goal.middle - origin.middle) * share,
            origin.cell + (goal.cell - origin.cell) * share,
        )
        self.viewport = goal if share == 1 else on_the_way

    def _fit(self, ui: Gui, table: Table, coming: tuple[Face, Pose] | None, since: float) -> None:
        """Head for a viewport that shows everything, unless the player's own shows the newest card."""
        cards = [(card.face, card.pose) for card in table.cards]
        newest = bounds([coming or cards[-1]])
        if self.manual and self.in_sight(self.goal).contains(newest.inflate(-1, -1)):
            return
        self.manual = False
        box = bounds(cards).inflate(2 * _MARGIN, 2 * _MARGIN).union(newest)
        cell = min(USUAL_CELL, self.board.w / box.w, self.board.h / box.h)
        whole_pixels = max(1, math.floor(cell * ui.scale))
        self._go(Viewport(centre(box), whole_pixels / ui.scale), since)

    def arrive(self) -> None:
        """Be at the goal at once."""
        self.viewport = self._origin = self.goal
        self._since = -math.inf

    def reveal(self, point: complex) -> None:
        """Slide the table, if need be, so that a point of it is in sight."""
        if not self.in_sight(self.goal).collidepoint(point.real, point.imag):
            self.pan((self.viewport.middle - point) * self.viewport.cell)

    def refit(self) -> None:
        self.manual, self._fitted = False, None

    def pan(self, shift: complex) -> None:
        """Slide the table by that much on the screen."""
        self.manual = True
        self.viewport = self.goal = self._origin = Viewport(
            self.viewport.middle - shift / self.viewport.cell, self.goal.cell
        )

    def zoom(self, notches: float, about: complex, now: float) -> None:
        cell = max(_MIN_CELL, min(_MAX_CELL, self.goal.cell * _ZOOM_PER_NOTCH**notches))
        self.manual = True
        self._go(Viewport(self.to_table(about) - (about - centre(self.board)) / cell, cell), now)
