"""The middle of the Dots table: the heap, the view on it, and the marks that explain a move."""

import cmath
import math
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.dots.faces import CHALLENGE as PLUS
from game.dots.faces import Face, Pose
from game.dots.geometry.heap import Laid, Table
from game.scenes.dots import art
from game.scenes.dots.heap.camera import Camera
from game.scenes.dots.heap.heap_picture import Heap, Shown
from game.ui.canvas import around, centre, columns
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
    upright = cached(art.card, face, cell, 0.0, art.CARRIED)
    return pygame.transform.rotozoom(upright, -angle, 1) if angle else upright


class _SeeThrough(NamedTuple):
    key: tuple[Face, float, float, bool]  # the face, its cell, its angle, and whether it is rough
    since: float  # at that angle
    picture: Surface


def _beside(table: Table, card: Laid, taken: list[complex]) -> complex:
    """A point on a card's edge, as far as can be from the marks, from later cards and from `taken`."""
    x, y = card.face.width / 2 + 0.25, card.face.height / 2 + 0.25
    points = [card.pose.place(complex(i * x, j * y)) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    later = table.cards[len(table.cards) - table.cards[::-1].index(card) :]

    def room(point: complex) -> float:
        near = [mark.at for mark in table.near(point, 2)] + taken
        clear = min((abs(complex((at - point).real / 1.6, (at - point).imag)) for at in near), default=2)
        return (
            min(clear, 0.8)
            - any(other.distance(point) < 0 for other in later)
            - 0.02 * abs(point - card.centre)
        )

    return max(points, key=room)


class Tabletop:
    def __init__(self) -> None:
        self.camera = Camera()
        self._heap = Heap()
        self._panning = 0j
        self._challenge: tuple[object, float] = (None, 0.0)  # the +1, and since when it shows
        self._resting = 0.0  # the cell's size when the view last stood still: a zoom stretches that art
        self._see_through: dict[str, _SeeThrough] = {}
        self._names: list[tuple[str, complex]] = []  # of those who laid the last cards, each beside its card
        self._named: object = None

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

    def prepare(self, table: Table, now: float, layers: list[str]) -> None:
        """`layers` names who laid each of the last cards."""
        if self._named != (named := (id(table), layers)):
            self._named, self._names = named, []
            for name, card in zip(reversed(layers), reversed(table.cards), strict=False):
                self._names.append((name, _beside(table, card, [at for _name, at in self._names])))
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
                self._heap.draw(ui, Shown(table, len(self._names), ui.theme.recent), camera)
            look = art.look(top.face, art.TOP, top.framing)
            if sprites.show(ui, top_key, "table", place, look, settled=settled) and len(table.cards) > 1:
                self.halo(ui, top.face, top.pose, ui.theme.recent)
            if table.challenge:
                closing = 1 - ease(ui.progress(self._challenge[1], CHALLENGE))  # the ring closes in on it
                self.ring(ui, table.challenge.at, ui.theme.challenge, 0.52 + round(closing * 1.2, 1))
        for name, at in self._names:
            room = FRect(0, 0, 90, 20)
            tag = around(camera.to_screen(at), ui.measure(name, room, 13)[0] + 14, 20).clamp(board)
            ui.box(tag, ui.theme.recent, 10, border=ui.theme.shade, width=1)
            ui.text(name, around(centre(tag), *room.size), 13)

    def draw_buttons(self, ui: Gui, room: FRect) -> None:
        closer, further, fit = columns(room, 3, 4)
        icon_button(ui, "zoom-in", closer, "plus", _("Zoom in"), partial(self._zoom, 2, ui.now))
        icon_button(ui, "zoom-out", further, "minus", _("Zoom out"), partial(self._zoom, -2, ui.now))
        icon_button(ui, "zoom-fit", fit, "fit", _("Show the whole table"), self.camera.refit)

    def halo(self, ui: Gui, face: Face, pose: Pose, colour: str) -> None:
        if self.camera.view == self.camera.goal:
            ui.art(
                self.camera.to_screen(pose.centre),
                art.halo,
                face,
                self.camera.view.cell * ui.scale,
                pose.angle,
                colour,
            )

    def ring(self, ui: Gui, at: complex, colour: str, radius: float = 0.62) -> None:
        point, size = self.camera.to_screen(at), self.camera.view.cell * radius
        width = max(2.5, size * 0.13)
        ui.disc(point, size + 1, None, ui.theme.shade, width + 2)
        ui.disc(point, size, None, colour, width)

    def see_through(self, ui: Gui, face: Face, pose: Pose, opacity: int = 255, slot: str = "held") -> None:
        """A card that is not laid. Quarter turns are free, so only the rest of its angle is drawn afresh."""
        cell, (quarters, rest) = self._resting * ui.scale, divmod(pose.angle % 360, 90)
        last = self._see_through.get(slot)
        since = last.since if last and last.key[2] == pose.angle else ui.now
        rough = bool(rest) and cell > _ROUGH_CELL and ui.showing(since + _ROUGH_SECONDS)
        if last is None or last.key != (face, cell, pose.angle, rough):
            if rough:
                picture = pygame.transform.rotate(cached(_turned, face, cell, 0.0), -pose.angle)
            else:
                picture = _turned(face, cell, rest) if rest % 15 else cached(_turned, face, cell, rest)
                picture = pygame.transform.rotate(picture, -90 * quarters) if quarters else picture
            last = self._see_through[slot] = _SeeThrough((face, cell, pose.angle, rough), since, picture)
        ui.put(
            transformed(last.picture, self.camera.view.cell / self._resting),
            self.camera.to_screen(pose.centre),
            opacity,
        )
        if face.action and face.action.letter == PLUS:
            ui.put(
                cached(art.mark, PLUS, round(cell)),
                self.camera.to_screen(pose.place(face.action.at)),
                opacity,
            )

    def pop_holes(self, ui: Gui, card: Laid, share: float) -> None:
        """The holes that have just been filled swell and settle, and throw off sparks."""
        cell = self.camera.view.cell
        size = ui.px(cell * (1 + round(math.sin(math.pi * share) * 3) * 0.15))
        for hole, frames in zip(card.face.holes, card.framing, strict=True):
            at = self.camera.to_screen(card.pose.place(hole.at))
            for spark in range(8):
                ui.disc(
                    at + cmath.rect(cell * (0.5 + 0.45 * ease(share)), spark * math.pi / 4),
                    5 - round(3 * share),
                    ui.theme.glow,
                )
            if not frames:
                ui.put(
                    transformed(
                        cached(art.mark, hole.letter, ui.px(cell * 1.45)),
                        size / ui.px(cell * 1.45),
                        card.pose.angle,
                    ),
                    at,
                )

    def badge(self, ui: Gui, at: complex, good: bool, *, ringed: bool = True) -> None:
        if ringed:
            self.ring(ui, at, ui.theme.right if good else ui.theme.wrong)
        point = self.camera.to_screen(at + 0.5 - 0.5j)
        radius = max(7.0, self.camera.view.cell * 0.22)
        ui.disc(point, radius, ui.theme.good if good else ui.theme.bad, ui.theme.white, 1.5)
        ui.icon("tick" if good else "close", point, radius * 1.45, ui.theme.white)
