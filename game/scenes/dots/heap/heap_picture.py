"""The laid cards as one picture, so that a frame costs the same over fifty cards as over one."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.core.cancelling import checkpoint
from game.dots.geometry.heap import Laid, Table, half_diagonal
from game.dots.geometry.judge import is_live
from game.scenes.dots import art
from game.scenes.dots.heap.camera import Camera, bounds
from game.ui.controls import Gui
from game.ui.painting.cache import PICTURES, Slot, cached
from game.ui.sprites import card_picture, transformed

_SHADOW_MARGIN = 0.3  # cells round the cards
_PAN_GRID = 128  # pixels. A picture's edges lie on this grid, outside the board, so that panning can reuse it
_MAX_MISSING = 2  # so many new cards may be drawn one by one, over a picture that lacks them
_SMOOTH_PIXELS = 250_000  # a larger picture is stretched without smoothing, which takes 18 ms at 3840×2160

Area = tuple[int, int, int, int]  # a part of the table, in pixels


class HeapLook(NamedTuple):
    """What a picture of the heap shows: all of a table but its top card, which may be in the air."""

    table: Table
    recent: int  # how many of the last cards laid are picked out
    colour: str  # of their outline
    cell: float  # in pixels
    area: Area

    @property
    def cards(self) -> tuple[Laid, ...]:
        return self.table.cards[:-1]


def _in_pixels(box: FRect, cell: float) -> Rect:
    """Whole pixels that surely cover a box in cells."""
    return Rect(box.x * cell - 1, box.y * cell - 1, box.w * cell + 3, box.h * cell + 3)


@lru_cache(maxsize=1)
def _extent(table: Table) -> FRect:
    cards = ((card.face, card.pose) for card in table.cards[:-1])
    return bounds(cards).inflate(2 * _SHADOW_MARGIN, 2 * _SHADOW_MARGIN)


def area_to_paint(extent: FRect, cell: float, in_sight: FRect) -> Area:
    """The part of a box, in cells, that is in sight or near it."""
    wanted = _in_pixels(in_sight, cell)
    left, top = (edge // _PAN_GRID - 1 for edge in wanted.topleft)
    right, bottom = (edge // _PAN_GRID + 2 for edge in wanted.bottomright)
    on_grid = Rect(*(squares * _PAN_GRID for squares in (left, top, right - left, bottom - top)))
    area = _in_pixels(extent, cell).clip(on_grid)
    return area.x, area.y, area.w, area.h


def _dead_dots(table: Table, card: Laid) -> frozenset[complex]:
    """Those of a card's dots that no hole can use any more."""
    live = {dot.at for dot in table.dots_near(card.centre, half_diagonal(card.face)) if is_live(table, dot)}
    filled = (hole for hole, frames in zip(card.face.holes, card.framing, strict=True) if not frames)
    return frozenset(
        at for at, _letter in (*card.face.dots, *filled) if card.centre + card.turn * at not in live
    )


def _paint(look: HeapLook) -> Surface:
    area, cell, cards = Rect(look.area), look.cell, look.cards
    surface = Surface(area.size, pygame.SRCALPHA)
    for number, card in enumerate(cards):
        checkpoint()
        at, reach = card.centre * cell, (card.face.width + card.face.height) * cell
        if not area.inflate(reach, reach).collidepoint(at.real, at.imag):
            continue
        recent = number > len(cards) - look.recent
        style = art.TOP if recent else art.LAID
        layers = [
            art.card(card.face, cell, card.pose.angle, style, card.framing, _dead_dots(look.table, card))
        ]
        if recent:
            layers.append(cached(art.halo, card.face, cell, card.pose.angle, look.colour))
        for layer in layers:
            x, y = round(at.real - layer.width / 2), round(at.imag - layer.height / 2)
            surface.blit(layer, (x - area.x, y - area.y))
    return surface


def _cards_missing_from(painted: HeapLook, wanted: HeapLook) -> tuple[Laid, ...] | None:
    """The few cards laid since a picture was painted. None if it is further out of date."""
    old, new = painted.cards, wanted.cards
    return new[len(old) :] if new[: len(old)] == old and len(new) <= len(old) + _MAX_MISSING else None


def show_picture(ui: Gui, surface: Surface, cell: float, painted: Area, camera: Camera) -> None:
    """Show a picture of the table. If it has another scale than the camera, stretch the part in sight."""
    area = part = Rect(painted)
    zoom = camera.viewport.cell * ui.scale / cell
    if abs(zoom - 1) > 1e-6:
        part = area.clip(_in_pixels(camera.in_sight(camera.viewport), cell))
        width, height = round(part.w * zoom), round(part.h * zoom)
        if not (width and height):
            return
        smooth = max(width * height, part.w * part.h) < _SMOOTH_PIXELS
        stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
        surface = stretch(surface.subsurface(part.move(-area.x, -area.y)), (width, height))
    corner = camera.to_screen(complex(part.x, part.y) / cell)
    ui.blit(surface, ui.px(corner.real), ui.px(corner.imag))


def draw_heap(ui: Gui, slot: Slot, table: Table, recent: int, camera: Camera) -> None:
    """Draw all but the top card of a table. The last picture in `slot` stands in while a job paints."""
    cell = round(camera.goal.cell * ui.scale, 6)
    area = area_to_paint(_extent(table), cell, camera.in_sight(camera.goal))
    wanted = HeapLook(table, recent, ui.theme.recent, cell, area)
    picture = PICTURES.request(_paint, wanted, slot=slot)
    if picture is None:
        return
    [painted] = picture.arguments
    zoom = camera.viewport.cell * ui.scale / painted.cell
    show_picture(ui, picture.surface, painted.cell, painted.area, camera)
    for card in _cards_missing_from(painted, wanted) or ():  # each was the top card, so it is in the cache
        look = art.look(card.face, art.TOP, card.framing)
        alone = card_picture(look, round(card.face.height * painted.cell), card.pose.angle)
        ui.put(transformed(alone, zoom), camera.to_screen(card.centre))
