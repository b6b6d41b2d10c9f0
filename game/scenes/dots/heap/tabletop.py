"""The middle of the Dots table: the heap, its camera, and the marks that explain a move."""

import cmath
import math
from collections.abc import Hashable
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from game.dots.faces import CHALLENGE as PLUS
from game.dots.faces import Face, Pose
from game.dots.geometry.heap import Laid, Spot, Table
from game.scenes.dots import art
from game.scenes.dots.heap.camera import Camera
from game.scenes.dots.heap.heap_picture import draw_heap
from game.scenes.table.parts.verdicts import draw_verdict
from game.ui.canvas import OPAQUE
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.painting.cache import Slot, cached
from game.ui.rects import around, centre, columns
from game.ui.sprites import CHALLENGE, Goal, Place, Sprites, ease, transformed
from game.ui.widgets import Button

_ROUGH_CELL = 64  # pixels. A card with larger cells is not repainted while it turns, which takes up to 12 ms
_PAN_STEP = 40  # layout units, for a key
_ZOOM_NOTCHES = 2  # for a key or a button
_SPARKS = 8

# Where a name tag goes. Lengths are in cells.
_TAG_OFFSET = 0.25  # outside its card's edge
_TAG_ASPECT = 1.6  # a tag needs so many times more room to its sides than above and below
_TAG_CLEARANCE = 0.8  # more room than this is no better
_TAG_COVERED_COST = 1.0  # of a place on a later card
_TAG_DISTANCE_COST = 0.02  # for each cell from its card's centre


def _paint_see_through(face: Face, cell: float, angle: float) -> Surface:
    """Quarter turns are exact, so only the rest of the angle is smoothed."""
    quarters, rest = divmod(angle, 90)
    picture = cached(art.card, face, cell, 0.0, art.CARRIED)
    if rest:
        picture = pygame.transform.rotozoom(picture, -rest, 1)
    return pygame.transform.rotate(picture, -90 * quarters)


def _tag_place(table: Table, card: Laid, taken: list[complex]) -> complex:
    """A point on a card's edge, as far as can be from the marks, from later cards and from `taken`."""
    x, y = card.face.width / 2 + _TAG_OFFSET, card.face.height / 2 + _TAG_OFFSET
    points = [card.pose.place(complex(i * x, j * y)) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    later = table.cards[len(table.cards) - table.cards[::-1].index(card) :]

    def score(point: complex) -> float:
        offsets = [at - point for at in (*(mark.at for mark in table.near(point, 2)), *taken)]
        gaps = [abs(complex(offset.real / _TAG_ASPECT, offset.imag)) for offset in offsets]
        covered = _TAG_COVERED_COST if any(other.distance(point) < 0 for other in later) else 0
        return min([*gaps, _TAG_CLEARANCE]) - covered - _TAG_DISTANCE_COST * abs(point - card.centre)

    return max(points, key=score)


@lru_cache(maxsize=1)
def _name_tags(table: Table, names: tuple[str, ...]) -> list[tuple[str, complex]]:
    """The names of those who laid the last cards, each with a place beside its card."""
    tags: list[tuple[str, complex]] = []
    for name, card in zip(reversed(names), reversed(table.cards), strict=False):
        tags.append((name, _tag_place(table, card, [at for _name, at in tags])))
    return tags


class Tabletop:
    def __init__(self) -> None:
        self.camera = Camera()
        self._heap = Slot()
        self._last_pan = 0j  # where the pointer was
        self._challenge: Spot | None = None  # the last +1 that was shown
        self._challenge_since = 0.0
        self._resting_cell = 0.0  # when the camera last stood still: a zoom stretches art of this size
        self._tags: list[tuple[str, complex]] = []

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
            self._zoom(-_ZOOM_NOTCHES if event.command is Command.ZOOM_OUT else _ZOOM_NOTCHES, now)
        elif event.command is Command.FIT:
            self.camera.refit()
        else:
            return False
        return True

    def _zoom(self, notches: float, now: float) -> None:
        self.camera.zoom(notches, centre(self.camera.board), now)

    def _pan(self, event: Input) -> None:
        if event.kind is Kind.MOVE and event.at != self._last_pan:
            self.camera.pan(event.at - self._last_pan)
        self._last_pan = event.at

    def prepare(self, table: Table, now: float, names: tuple[str, ...]) -> None:
        """`names` are of those who laid the last cards, in order."""
        self._tags = _name_tags(table, names)
        if self.camera.at_rest or not self._resting_cell:
            self._resting_cell = self.camera.goal.cell
        if table.challenge and table.challenge != self._challenge:
            self._challenge = table.challenge
            self._challenge_since = now

    def draw(self, ui: Gui, table: Table, top_key: Hashable, sprites: Sprites) -> None:
        """`top_key` is the sprite's key of the card that was laid last."""
        camera, top, board = self.camera, table.cards[-1], self.camera.board

        def zoom(event: Input) -> None:
            camera.zoom(event.amount, event.at, ui.now)

        ui.add(Control("board", _("The table"), board, pointer=self._pan, wheel=zoom, focusable=False))
        goal = Goal(
            "table", self.place(top.face, top.pose), resting_height=top.face.height * self._resting_cell
        )
        with ui.clipped(board):
            if len(table.cards) > 1:
                draw_heap(ui, self._heap, table, len(self._tags), camera)
            landed = sprites.show(ui, top_key, goal, art.look(top.face, art.TOP, top.framing))
            if landed and len(table.cards) > 1:
                self.halo(ui, top.face, top.pose, ui.theme.recent)
            if table.challenge:  # a ring closes in on it
                still_open = 1 - ease(ui.progress(self._challenge_since, CHALLENGE))
                self.ring(ui, table.challenge.at, ui.theme.challenge, 0.52 + round(still_open * 1.2, 1))
        for name, at in self._tags:
            room = FRect(0, 0, 90, 20)
            tag = around(camera.to_screen(at), ui.measure(name, room, 13)[0] + 14, 20).clamp(board)
            ui.box(tag, ui.theme.recent, 10, border=ui.theme.shade, width=1)
            ui.text(name, around(centre(tag), *room.size), 13)

    def draw_buttons(self, ui: Gui, room: FRect) -> None:
        buttons = (
            Button("zoom-in", _("Zoom in"), partial(self._zoom, _ZOOM_NOTCHES, ui.now), icon="plus"),
            Button("zoom-out", _("Zoom out"), partial(self._zoom, -_ZOOM_NOTCHES, ui.now), icon="minus"),
            Button("zoom-fit", _("Show the whole table"), self.camera.refit, icon="fit"),
        )
        for button, rect in zip(buttons, columns(room, len(buttons), 4), strict=True):
            button.draw_icon(ui, rect)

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

    def see_through(
        self, ui: Gui, face: Face, pose: Pose, *, opacity: int = OPAQUE, turning: bool = False
    ) -> None:
        """A card that is not laid. Say if it is `turning`, so that its angle will soon be another."""
        camera, cell = self.camera, self._resting_cell * ui.scale
        if turning and cell > _ROUGH_CELL:
            picture = pygame.transform.rotate(cached(art.card, face, cell, 0.0, art.CARRIED), -pose.angle)
        else:
            picture = cached(_paint_see_through, face, cell, pose.angle % 360)
        zoomed = transformed(picture, camera.viewport.cell / self._resting_cell)
        ui.put(zoomed, camera.to_screen(pose.centre), opacity)
        if face.action and face.action.letter == PLUS:  # it stays upright
            ui.put(cached(art.mark, PLUS, round(cell)), camera.to_screen(pose.place(face.action.at)), opacity)

    def pop_holes(self, ui: Gui, card: Laid, share: float) -> None:
        """The holes that have just been filled swell and settle, and throw off sparks."""
        cell = self.camera.viewport.cell
        swelling = round(math.sin(math.pi * share) * 3) * 0.15  # in three steps
        size, largest = ui.px(cell * (1 + swelling)), ui.px(cell * 1.45)
        for hole, frames in zip(card.face.holes, card.framing, strict=True):
            at = self.camera.to_screen(card.pose.place(hole.at))
            for spark in range(_SPARKS):
                offset = cmath.rect(cell * (0.5 + 0.45 * ease(share)), spark * math.tau / _SPARKS)
                ui.disc(at + offset, 5 - round(3 * share), ui.theme.glow)
            if not frames:
                dot = cached(art.mark, hole.letter, largest)
                ui.put(transformed(dot, size / largest, card.pose.angle), at)

    def badge(self, ui: Gui, at: complex, *, good: bool, ringed: bool = True) -> None:
        """A tick or a cross beside a point of the table."""
        if ringed:
            self.ring(ui, at, ui.theme.right if good else ui.theme.wrong)
        point = self.camera.to_screen(at + 0.5 - 0.5j)
        draw_verdict(ui, point, max(7.0, self.camera.viewport.cell * 0.22), good=good)
