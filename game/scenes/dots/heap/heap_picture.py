"""The laid cards as one picture, so that a frame costs the same over fifty cards as over one."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.core.cancelling import checkpoint
from game.dots.geometry.heap import Laid, Table, half_diagonal
from game.dots.geometry.judge import is_live
from game.match.jobs import Job
from game.scenes.dots import art
from game.scenes.dots.heap.camera import Camera, bounds
from game.ui.controls import Gui
from game.ui.painting.cache import cached
from game.ui.sprites import transformed

_LOOSE_CARDS = 2  # may lie on an old picture, each drawn by itself
_SMOOTH_PIXELS = 250_000  # a larger stand-in is stretched the quick way


class Shown(NamedTuple):
    """All of a table but its top card, which may be in the air."""

    table: Table
    recent: int  # how many of the last cards laid are picked out
    colour: str  # of their outline

    @property
    def cards(self) -> tuple[Laid, ...]:
        return self.table.cards[:-1]


@dataclass
class _Picture:
    heap: Shown
    cell: float  # in pixels
    area: Rect  # the part of the table that it shows, in those pixels
    whole: Rect  # the part that the cards take
    surface: Surface
    stretched: tuple[object, Surface] | None = None  # its last stand-in, and what for


def _in_pixels(box: FRect, cell: float) -> Rect:
    return Rect(box.x * cell - 1, box.y * cell - 1, box.w * cell + 3, box.h * cell + 3)


def _dead(table: Table, card: Laid) -> frozenset[complex]:
    """Its dots that no hole can use any more."""
    live = {dot.at for dot in table.dots_near(card.centre, half_diagonal(card.face)) if is_live(table, dot)}
    filled = (hole for hole, frames in zip(card.face.holes, card.framing, strict=True) if not frames)
    return frozenset(
        at for at, _letter in (*card.face.dots, *filled) if card.centre + card.turn * at not in live
    )


def _paint(heap: Shown, cell: float, area: Rect, whole: Rect) -> _Picture:
    surface, cards = Surface(area.size, pygame.SRCALPHA), heap.cards
    draw = lru_cache(maxsize=8)(art.card)  # in the shared cache, these would take more than all the rest
    for number, card in enumerate(cards):
        checkpoint()
        at, reach = card.centre * cell, (card.face.width + card.face.height) * cell
        if area.inflate(reach, reach).collidepoint(at.real, at.imag):
            recent = number > len(cards) - heap.recent
            style, dead = art.TOP if recent else art.LAID, _dead(heap.table, card)
            layers = [draw(card.face, cell, card.pose.angle, style, card.framing, dead)]
            layers += [cached(art.halo, card.face, cell, card.pose.angle, heap.colour)] if recent else []
            for layer in layers:
                x, y = round(at.real - layer.width / 2), round(at.imag - layer.height / 2)
                surface.blit(layer, (x - area.x, y - area.y))
    return _Picture(heap, cell, area, whole, surface)


class Heap:
    def __init__(self) -> None:
        self._shown: _Picture | None = None
        self._next: tuple[_Picture, Job[_Picture]] | None = None  # what is being painted, still blank
        self._scratch = Surface((0, 0))  # stand-ins share it: fresh memory at each frame is slow

    def _renew(self, ui: Gui, heap: Shown, cell: float, seen: Rect) -> None:
        """A job paints the new picture. Meanwhile the old one stands in, stretched."""
        if self._next is None or not _serves(self._next[0], heap, cell, seen):
            if self._next:
                self._next[1].cancel()
            whole = _in_pixels(bounds((card.face, card.pose) for card in heap.cards).inflate(0.6, 0.6), cell)
            area = whole.clip(seen.inflate(seen.w // 5, seen.h // 5))
            self._next = (
                _Picture(heap, cell, area, whole, self._scratch),
                Job(partial(_paint, heap, cell, area, whole)),
            )
        if ui.patience == math.inf:
            self._next[1].run()
        if self._next[1].done:
            self._shown, self._next = self._next[1].result(), None

    def _missing(self, cards: tuple[Laid, ...]) -> tuple[Laid, ...] | None:
        """The few cards laid since the shown picture was made. None if it is further out of date."""
        drawn = self._shown.heap.cards if self._shown else ()
        if drawn and cards[: len(drawn)] == drawn and len(cards) <= len(drawn) + _LOOSE_CARDS:
            return cards[len(drawn) :]
        return None

    def draw(self, ui: Gui, heap: Shown, camera: Camera) -> None:
        cell, cards = round(camera.goal.cell * ui.scale, 6), heap.cards
        seen = _in_pixels(camera.seen(camera.goal), cell)
        if self._shown is None or not _serves(self._shown, heap, cell, seen):
            ui.wake_at(ui.now)
            if camera.view == camera.goal or self._missing(cards) is None:  # a zoom is work enough
                self._renew(ui, heap, cell, seen)
        if self._shown is None:
            return
        zoom = camera.view.cell * ui.scale / self._shown.cell
        self._show(ui, self._shown, camera, zoom)
        for card in self._missing(cards) or ():  # it was the top card, so it is in the cache
            picture = cached(art.card, card.face, self._shown.cell, card.pose.angle, art.TOP, card.framing)
            ui.put(transformed(picture, zoom), camera.to_screen(card.centre))

    def _show(self, ui: Gui, picture: _Picture, camera: Camera, zoom: float) -> None:
        part, surface = picture.area, picture.surface
        if abs(zoom - 1) > 1e-6:
            part = part.clip(_in_pixels(camera.seen(camera.view), picture.cell))
            size = (round(part.w * zoom), round(part.h * zoom))
            if not all(size):
                return
            if picture.stretched is None or picture.stretched[0] != (part, size):
                smooth = max(size[0] * size[1], part.w * part.h) < _SMOOTH_PIXELS
                stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
                source = surface.subsurface(part.move(-picture.area.x, -picture.area.y))
                if self._scratch.width < size[0] or self._scratch.height < size[1]:
                    board = ui.pixels(camera.board).inflate(64, 64)
                    self._scratch = Surface((max(size[0], board.w), max(size[1], board.h)), pygame.SRCALPHA)
                target = self._scratch.subsurface((0, 0), size)
                picture.stretched = ((part, size), stretch(source, size, target))
            surface = picture.stretched[1]
        corner = camera.to_screen(complex(part.x, part.y) / picture.cell)
        ui.blit(surface, ui.px(corner.real), ui.px(corner.imag))


def _serves(picture: _Picture, heap: Shown, cell: float, seen: Rect) -> bool:
    """Whether a picture shows these cards, at this size, wherever they are in `seen`."""
    needed = picture.whole.clip(seen)
    same = picture.heap.table is heap.table and picture.heap[1:] == heap[1:]
    return same and picture.cell == cell and (not needed or picture.area.contains(needed))
