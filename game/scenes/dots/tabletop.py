"""The middle of the Dots table: the heap, the view on it, and the marks that explain a move."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.dots.faces import Face, Pose
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import Verdict
from game.scenes.dots import art
from game.scenes.dots.camera import Camera
from game.scenes.dots.heap_picture import Heap
from game.ui.canvas import centre, rows
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.painting.cache import cached
from game.ui.sprites import CHALLENGE, Place, Sprites, ease, transformed
from game.ui.widgets import icon_button

# A card with cells of more pixels than this is turned without smoothing, until it has held still a moment.
_ROUGH_CELL, _ROUGH_SECONDS = 64, 0.1


def _turned(face: Face, cell: float, angle: float) -> Surface:
    return transformed(cached(art.card, face, cell, 0.0, art.CARRIED), 1.0, angle)


class Tabletop:
    def __init__(self) -> None:
        self.camera = Camera()
        self._heap = Heap()
        self._panning = 0j
        self._challenge: tuple[object, float] = (None, 0.0)  # the +1, and since when it shows
        self._resting = 0.0  # the cell's size when the view last stood still: a zoom stretches that art
        self._turning = (0.0, 0.0)  # the see-through card's angle, and since when
        self._carried: tuple[object, Surface] | None = None

    def place(self, face: Face, pose: Pose) -> Place:
        return Place(self.camera.to_screen(pose.centre), face.height * self.camera.view.cell, pose.angle)

    def handle(self, event: Input, now: float) -> bool:
        """The keys that pan and zoom."""
        if event.command is Command.PAN:
            self.camera.pan(event.direction * -40)
        elif event.command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self._zoom(-2 if event.command is Command.ZOOM_OUT else 2, now)
        elif event.command is Command.FIT:
            self.camera.refit()
        else:
            return False
        return True

    def _zoom(self, notches: float, now: float) -> None:
        self.camera.zoom(notches, centre(self.camera.board), now)

    def _pan(self, event: Input) -> None:
        if event.kind is Kind.MOVE and event.at != self._panning:
            self.camera.pan(event.at - self._panning)
        self._panning = event.at

    def prepare(self, table: Table, now: float) -> None:
        if self.camera.view == self.camera.goal or not self._resting:
            self._resting = self.camera.goal.cell
        if table.challenge and table.challenge != self._challenge[0]:
            self._challenge = (table.challenge, now)

    def draw(self, ui: Gui, table: Table, top_key: object, sprites: Sprites) -> None:
        camera, top = self.camera, table.cards[-1]
        board = camera.board
        zoom = lambda event: camera.zoom(event.amount, event.at, ui.now)  # noqa: E731
        ui.add(Control("board", _("The table"), board, pointer=self._pan, wheel=zoom, focusable=False))
        place, settled = self.place(top.face, top.pose), top.face.height * self._resting
        with ui.clipped(board):
            if len(table.cards) > 1:
                self._heap.draw(ui, table.cards[:-1], camera)
            look = art.look(top.face, art.TOP, top.framing)
            if sprites.show(ui, top_key, "table", place, look, settled=settled) and len(table.cards) > 1:
                self.halo(ui, top.face, top.pose, ui.theme.glow)
            if table.challenge:
                closing = 1 - ease(ui.progress(self._challenge[1], CHALLENGE))  # the ring closes in on it
                self.ring(ui, table.challenge.at, ui.theme.challenge, 0.52 + round(closing * 1.2, 1))

    def draw_buttons(self, ui: Gui) -> None:
        board = self.camera.board
        closer, further, fit = rows(FRect(board.right - 38, board.bottom - 122, 38, 122), 3, 4)
        icon_button(ui, "zoom-in", closer, "plus", _("Zoom in"), partial(self._zoom, 2, ui.now))
        icon_button(ui, "zoom-out", further, "minus", _("Zoom out"), partial(self._zoom, -2, ui.now))
        icon_button(ui, "zoom-fit", fit, "fit", _("Show the whole table"), self.camera.refit)

    def halo(self, ui: Gui, face: Face, pose: Pose, colour: str) -> None:
        if self.camera.view == self.camera.goal:
            picture = cached(art.halo, face, self.camera.view.cell * ui.scale, pose.angle, colour)
            ui.put(picture, self.camera.to_screen(pose.centre))

    def ring(self, ui: Gui, at: complex, colour: str, radius: float = 0.62) -> None:
        point, size = self.camera.to_screen(at), self.camera.view.cell * radius
        width = max(2.5, size * 0.13)
        ui.disc(point, size + 1, None, ui.theme.shade, width + 2)
        ui.disc(point, size, None, colour, width)

    def see_through(self, ui: Gui, face: Face, pose: Pose, opacity: int = 255) -> None:
        """A card that is not laid. Quarter turns are free, so only the rest of its angle is drawn afresh."""
        cell, (quarters, rest) = self.camera.view.cell * ui.scale, divmod(pose.angle % 360, 90)
        if pose.angle != self._turning[0]:
            self._turning = (pose.angle, ui.now)
        rough = bool(rest % 15) and cell > _ROUGH_CELL and ui.showing(self._turning[1] + _ROUGH_SECONDS)
        key = (face, cell, pose.angle, rough)
        if self._carried is None or self._carried[0] != key:
            if rough:
                picture = pygame.transform.rotate(cached(_turned, face, cell, 0.0), -pose.angle)
            else:
                picture = _turned(face, cell, rest) if rest % 15 else cached(_turned, face, cell, rest)
                picture = pygame.transform.rotate(picture, -90 * quarters) if quarters else picture
            self._carried = (key, picture)
        ui.put(self._carried[1], self.camera.to_screen(pose.centre), opacity)

    def _badge(self, ui: Gui, at: complex, good: bool, *, ringed: bool = True) -> None:
        if ringed:
            self.ring(ui, at, ui.theme.right if good else ui.theme.wrong)
        point = self.camera.to_screen(at + 0.5 - 0.5j)
        radius = max(7.0, self.camera.view.cell * 0.22)
        ui.disc(point, radius, ui.theme.good if good else ui.theme.bad, ui.theme.white, 1.5)
        ui.icon("tick" if good else "close", point, radius * 1.45, ui.theme.white)

    def explain(self, ui: Gui, table: Table, face: Face, pose: Pose, verdict: Verdict) -> None:
        """The judge's word on each hole of a held card, on each threatened cross and on the +1."""
        for hole, judged in zip(face.holes, verdict.holes, strict=True):
            self._badge(
                ui, pose.place(hole.at), judged.fits, ringed=judged.fits or judged.status == "wrong-colour"
            )
        for cross in verdict.hidden_crosses:
            self._badge(ui, cross, False)
        if table.challenge:
            self._badge(ui, table.challenge.at, verdict.uncovered is None)
