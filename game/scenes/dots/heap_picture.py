"""The laid cards as one picture, so that a frame costs the same over fifty cards as over one."""

import time
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface

from game.dots.geometry.heap import Laid
from game.scenes.dots import art
from game.scenes.dots.camera import Camera, bounds
from game.ui.controls import Gui
from game.ui.painting.cache import cached
from game.ui.sprites import transformed

_BUDGET = 0.004  # seconds of a frame that may go into a new picture; the old one stands in, stretched
_LOOSE_CARDS = 2  # may lie on an old picture, each drawn by itself
_AT_ONCE = 60  # cards of a first picture, which has no stand-in
_SMOOTH_PIXELS = 1_000_000  # a larger stand-in is stretched the quick way


@dataclass
class _Picture:
    cards: tuple[Laid, ...]
    cell: float  # in pixels
    area: Rect  # the part of the table that it shows, in those pixels
    whole: Rect  # the part that the cards take
    surface: Surface
    drawn: int = 0
    stretched: tuple[object, Surface] | None = None  # its last stand-in, and what for


def _in_pixels(box: FRect, cell: float) -> Rect:
    return Rect(box.x * cell - 1, box.y * cell - 1, box.w * cell + 3, box.h * cell + 3)


def _art(card: Laid, cell: float) -> Surface:
    return cached(art.card, card.face, cell, card.pose.angle, art.LAID, card.framing)


class Heap:
    def __init__(self) -> None:
        self._shown: _Picture | None = None
        self._next: _Picture | None = None
        self._scratch = Surface((0, 0))  # stand-ins share it: fresh memory at each frame is slow

    def _start(self, cards: tuple[Laid, ...], cell: float, seen: Rect) -> _Picture:
        whole = _in_pixels(bounds((card.face, card.pose) for card in cards).inflate(0.5, 0.5), cell)
        area = whole.clip(seen.inflate(seen.w // 3, seen.h // 3))
        picture = _Picture(cards, cell, area, whole, Surface(area.size, pygame.SRCALPHA))
        old = self._shown
        if old and _serves(old, cards[: len(old.cards)], cell, area):
            picture.surface.blit(old.surface, old.area.move(-area.x, -area.y))
            picture.drawn = len(old.cards)
        return picture

    def _build(self, picture: _Picture) -> None:
        deadline = time.perf_counter() + _BUDGET
        while picture.drawn < len(picture.cards) and (self._shown is None or time.perf_counter() < deadline):
            card = picture.cards[picture.drawn]
            at, reach = card.centre * picture.cell, (card.face.width + card.face.height) * picture.cell
            if picture.area.inflate(reach, reach).collidepoint(at.real, at.imag):
                art = _art(card, picture.cell)
                x, y = round(at.real - art.width / 2), round(at.imag - art.height / 2)
                picture.surface.blit(art, (x - picture.area.x, y - picture.area.y))
            picture.drawn += 1
        if picture.drawn == len(picture.cards):
            self._shown, self._next = picture, None

    def _missing(self, cards: tuple[Laid, ...]) -> tuple[Laid, ...] | None:
        """The few cards laid since the shown picture was made. None if it is further out of date."""
        shown = self._shown
        if shown and cards[: shown.drawn] == shown.cards and len(cards) <= shown.drawn + _LOOSE_CARDS:
            return cards[shown.drawn :]
        return None

    def draw(self, ui: Gui, cards: tuple[Laid, ...], camera: Camera) -> None:
        cell = camera.goal.cell * ui.scale
        seen = _in_pixels(camera.seen(camera.goal), cell)
        if self._shown is None and len(cards) > _AT_ONCE:
            self._build(self._start(cards[:1], cell, seen))
        if self._shown is None or not _serves(self._shown, cards, cell, seen):
            ui.wake_at(ui.now)
            if camera.view == camera.goal or self._missing(cards) is None:  # a zoom is work enough
                started = self._next is None or not _serves(self._next, cards, cell, seen)
                if started:
                    self._next = self._start(cards, cell, seen)
                if self._next and (self._shown is None or not started):
                    self._build(self._next)
        assert self._shown
        zoom = camera.view.cell * ui.scale / self._shown.cell
        self._show(ui, self._shown, camera, zoom)
        for card in self._missing(cards) or ():
            ui.put(transformed(_art(card, self._shown.cell), zoom), camera.to_screen(card.centre))

    def _show(self, ui: Gui, picture: _Picture, camera: Camera, zoom: float) -> None:
        part, surface = picture.area, picture.surface
        if abs(zoom - 1) > 1e-9:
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


def _serves(picture: _Picture, cards: tuple[Laid, ...], cell: float, seen: Rect) -> bool:
    """Whether a picture shows these cards, at this size, wherever they are in `seen`."""
    needed = picture.whole.clip(seen)
    return picture.cell == cell and picture.cards == cards and (not needed or picture.area.contains(needed))
