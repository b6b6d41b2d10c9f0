"""The middle of the Dots table: the heap, its camera, and the marks that explain a move."""

import cmath
import math
from collections.abc import Hashable

import pygame
from pygame import FRect, Surface

from game.dots.faces import CHALLENGE as PLUS
from game.dots.faces import Face, Pose
from game.dots.geometry.heap import Laid, Spot, Table
from game.scenes.dots import art
from game.scenes.dots.heap.camera import Camera
from game.scenes.dots.heap.heap_picture import draw_heap
from game.scenes.dots.heap.name_tags import draw_name_tags
from game.scenes.dots.heap.reach_picture import Reach, draw_reach
from game.scenes.table.parts.verdicts import draw_verdict
from game.ui.canvas import OPAQUE
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.painting.cache import Slot, cached
from game.ui.rects import around, centre
from game.ui.sprites import CHALLENGE, Goal, Place, Sprites, ease, transformed

_PAN_STEP = 40  # layout units, for a key
_ZOOM_NOTCHES = 2  # for a key or a button
_SPARKS = 8


def _paint_see_through(face: Face, cell: float, angle: float) -> Surface:
    """Quarter turns are exact, so only the rest of the angle is smoothed."""
    quarters, rest = divmod(angle, 90)
    picture = cached(art.card, face, cell, 0.0, art.CARRIED)
    if rest:
        picture = pygame.transform.rotozoom(picture, -rest, 1)
    return pygame.transform.rotate(picture, -90 * quarters)


class Tabletop:
    def __init__(self) -> None:
        self.camera = Camera()
        self._heap, self._reach = Slot(), Slot()
        self._last_pan = 0j  # where the pointer was
        self._challenge: Spot | None = None  # the last +1 that was shown
        self._challenge_since = 0.0
        self._resting_cell = 0.0  # when the camera last stood still: a zoom stretches art of this size
        self._names: tuple[str, ...] = ()

    def place(self, face: Face, pose: Pose) -> Place:
        return Place(self.camera.to_screen(pose.centre), face.height * self.camera.viewport.cell, pose.angle)

    def bounds(self, face: Face, pose: Pose) -> FRect:
        """The upright box round a card, on the screen."""
        width, height = face.extent(pose.turn)
        cell = self.camera.viewport.cell
        return around(self.camera.to_screen(pose.centre), width * cell, height * cell)

    def handle(self, event: Input, now: float) -> bool:
        """The keys that pan and zoom."""
        if event.command is Command.PAN:
            self.camera.pan(event.direction * -_PAN_STEP)
        elif event.command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.zoom(-1 if event.command is Command.ZOOM_OUT else 1, now)
        elif event.command is Command.FIT:
            self.camera.refit()
        else:
            return False
        return True

    def zoom(self, steps: int, now: float) -> None:
        """Zoom in, or out if `steps` is negative, as a key or a button does."""
        self.camera.zoom(steps * _ZOOM_NOTCHES, centre(self.camera.board), now)

    def _pan(self, event: Input) -> None:
        if event.kind is Kind.MOVE and event.at != self._last_pan:
            self.camera.pan(event.at - self._last_pan)
        self._last_pan = event.at

    def prepare(self, table: Table, now: float, names: tuple[str, ...]) -> None:
        """`names` are of those who laid the last cards, in order."""
        self._names = names
        if self.camera.at_rest or not self._resting_cell:
            self._resting_cell = self.camera.goal.cell
        if table.challenge and table.challenge != self._challenge:
            self._challenge = table.challenge
            self._challenge_since = now

    def draw(self, ui: Gui, table: Table, top_key: Hashable, sprites: Sprites, reach: Reach | None) -> None:
        """`top_key` is the sprite's key of the card that was laid last, and `reach` is a pinned card's."""
        camera, top, board = self.camera, table.cards[-1], self.camera.board

        def zoom(event: Input) -> None:
            camera.zoom(event.amount, event.at, ui.now)

        ui.add(Control("board", _("The table"), board, pointer=self._pan, wheel=zoom, focusable=False))
        goal = Goal(
            "table", self.place(top.face, top.pose), resting_height=top.face.height * self._resting_cell
        )
        with ui.clipped(board):
            if len(table.cards) > 1:
                draw_heap(ui, self._heap, table, len(self._names), camera)
            landed = sprites.show(ui, top_key, goal, art.look(top.face, art.TOP, top.framing))
            if landed and len(table.cards) > 1:
                self.halo(ui, top.face, top.pose, ui.theme.recent)
            if landed and reach:
                draw_reach(ui, self._reach, reach, len(self._names), camera)
            if table.challenge:  # a ring closes in on it
                still_open = 1 - ease(ui.progress(self._challenge_since, CHALLENGE))
                self.ring(ui, table.challenge.at, ui.theme.challenge, 0.52 + round(still_open * 1.2, 1))
        if not reach:
            draw_name_tags(ui, camera, table, self._names)

    def halo(self, ui: Gui, face: Face, pose: Pose, colour: str) -> None:
        """A line round a card. It is left out while the camera moves."""
        if self.camera.at_rest:
            cell = self.camera.viewport.cell * ui.scale
            ui.art(self.camera.to_screen(pose.centre), art.halo, face, cell, pose.angle, colour)

    def ring(self, ui: Gui, at: complex, colour: str, radius: float = 0.62) -> None:
        """A ring round a point of the table. Its radius is in cells."""
        point, size = self.camera.to_screen(at), self.camera.viewport.cell * radius
        width = max(2.5, size * 0.13)
        ui.disc(point, size + 1, None, ui.theme.shade, width + 2)
        ui.disc(point, size, None, colour, width)

    def helping_ring(self, ui: Gui, at: complex) -> None:
        """The helping hand's ring, which its icon tells from the ring of a filled hole."""
        point, cell = self.camera.to_screen(at), self.camera.viewport.cell
        ui.disc(point, cell * 0.56 + 1.5, None, ui.theme.shade, cell * 0.13 + 3)
        ui.disc(point, cell * 0.56, None, ui.theme.fits, cell * 0.13)
        corner, radius = point + cell * (-0.42 - 0.42j), max(7.0, cell * 0.2)
        ui.disc(corner, radius, ui.theme.fits, ui.theme.shade, 1.5)
        ui.icon("hand", corner, radius * 1.4, ui.theme.ink)

    def see_through(
        self, ui: Gui, face: Face, pose: Pose, *, opacity: int = OPAQUE, turning: bool = False
    ) -> None:
        """A card that is not laid. Say if it is `turning`, so that its angle will soon be another."""
        camera, cell = self.camera, self._resting_cell * ui.scale
        if turning:  # smoothing would take up to 6 ms of each frame
            picture = pygame.transform.rotate(cached(art.card, face, cell, 0.0, art.CARRIED), -pose.angle)
        else:
            picture = cached(_paint_see_through, face, cell, pose.angle % 360)
        zoomed = transformed(picture, camera.viewport.cell / self._resting_cell)
        ui.put(zoomed, camera.to_screen(pose.centre), opacity)
        if face.action and face.action.letter == PLUS:  # it stays upright
            plus = cached(art.mark, PLUS, round(cell * art.CARRIED_ACTION))
            ui.put(plus, camera.to_screen(pose.place(face.action.at)), opacity)

    def pop_hole(self, ui: Gui, card: Laid, index: int, share: float) -> None:
        """A hole that has just been filled swells and settles, and throws off sparks."""
        cell, hole = self.camera.viewport.cell, card.face.holes[index]
        swelling = round(math.sin(math.pi * share) * 3) * 0.15  # in three steps
        size, largest = ui.px(cell * (1 + swelling)), ui.px(cell * 1.45)
        at = self.camera.to_screen(card.pose.place(hole.at))
        for spark in range(_SPARKS):
            offset = cmath.rect(cell * (0.5 + 0.45 * ease(share)), spark * math.tau / _SPARKS)
            ui.disc(at + offset, 5 - round(3 * share), ui.theme.glow)
        if not card.framing[index]:
            dot = cached(art.mark, hole.letter, largest)
            ui.put(transformed(dot, size / largest, card.pose.angle), at)

    def badge(self, ui: Gui, at: complex, *, good: bool, ringed: bool = True) -> None:
        """A tick or a cross beside a point of the table."""
        if ringed:
            self.ring(ui, at, ui.theme.right if good else ui.theme.wrong)
        point = self.camera.to_screen(at + 0.5 - 0.5j)
        draw_verdict(ui, point, max(7.0, self.camera.viewport.cell * 0.22), good=good)
