"""Smooth shapes at any size, in pixels: SVG and rounded boxes."""

import io
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import Loop
from game.ui.painting.cache import cached
from game.ui.theme import SHADOW


def svg(width: int, height: int, body: str) -> Surface:
    """Paint SVG elements on a transparent picture of that many pixels."""
    head = f'<svg width="{max(1, width)}" height="{max(1, height)}" fill-rule="evenodd">'
    return pygame.image.load(io.BytesIO(f"{head}{body}</svg>".encode()), "picture.svg").convert_alpha()


def colour(attribute: str, value: str | None) -> str:
    """The SVG attributes for a "fill" or a "stroke" in #rrggbb or #rrggbbaa, or for none."""
    if value is None:
        return f'{attribute}="none"'
    return f'{attribute}="{value[:7]}" {attribute}-opacity="{int(value[7:] or "ff", 16) / 255:.3f}"'


def path_data(loops: Iterable[Loop], *, closed: bool = True) -> str:
    lines = ("M" + " ".join(f"{point.real:.3f},{point.imag:.3f}" for point in loop) for loop in loops)
    return "".join(line + "Z" * closed for line in lines)


def rounded(x: float, y: float, width: float, height: float, radius: float, style: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>'


def shadow(x: float, y: float, width: float, height: float, radius: float, reach: float) -> str:
    """A soft shadow under a rounded box, `reach` wide at the bottom and half that at the top."""
    style = f'fill="{SHADOW}" fill-opacity="0.075"'
    grown = (reach * share for share in (0.1, 0.3, 0.52, 0.75))
    return "".join(
        rounded(x - g, y - g + reach / 4, width + 2 * g, height + 2 * g, radius + g, style) for g in grown
    )


class BoxStyle(NamedTuple):
    """How a box looks. Lengths are in pixels."""

    fill: str | None = None
    border: str | None = None
    border_width: int = 1
    lip: str | None = None  # the colour of a strip along the bottom, which makes the box look raised
    lip_height: int = 0
    shadow: int = 0  # how far it reaches beyond the box


def _box_tile(radius: int, style: BoxStyle) -> Surface:
    """The smallest box that has whole corners."""
    fill, border, thickness, lip, depth, reach = style
    side = 2 * (max(radius, thickness) + depth) + 2
    body = shadow(reach, reach, side, side, radius, reach) if reach else ""
    if lip:
        body += rounded(reach, reach + depth, side, side - depth, radius, colour("fill", lip))
    if fill:
        body += rounded(reach, reach, side, side - depth, radius, colour("fill", fill))
    if border:
        at, inner = reach + thickness / 2, side - thickness
        line = f'fill="none" stroke-width="{thickness}" {colour("stroke", border)}'
        body += rounded(at, at, inner, inner, max(0, radius - thickness / 2), line)
    return svg(side + 2 * reach, side + 2 * reach, body)


def _bands(tile: int, size: int) -> list[tuple[int, int, int, int]]:
    """Start and length in the tile, and in the box, of the two ends and the stretched middle."""
    end = min(tile // 2 - 1, size // 2)
    return [(0, end, 0, end), (tile // 2, 1, end, size - 2 * end), (tile - end, end, size - end, end)]


def box(width: int, height: int, radius: int, style: BoxStyle) -> Surface:
    """A rounded box, with a margin all round for its shadow: one small tile, stretched in the middle."""
    tile = cached(_box_tile, min(radius, width // 2, height // 2), style)
    picture = Surface((width + 2 * style.shadow, height + 2 * style.shadow), pygame.SRCALPHA)
    for x, w, to_x, to_w in _bands(tile.width, picture.width):
        for y, h, to_y, to_h in _bands(tile.height, picture.height):
            if w and h and to_w and to_h:
                target = picture.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h), target)
    return picture


def opaque(size: tuple[int, int]) -> Surface:
    """A surface with no alpha. One in the window's format has it on macOS, and a blit can zero it."""
    return Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
