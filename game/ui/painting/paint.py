"""Smooth shapes at any size, in pixels: SVG, rounded boxes and the table's wood."""

import io
import random
from collections.abc import Iterable

import pygame
from pygame import Surface

from game.core.palette import Loop, mix
from game.ui.painting.cache import cached
from game.ui.theme import DUSK, SHADOW, WOOD_DARK, WOOD_PALE


def svg(width: int, height: int, body: str) -> Surface:
    head = f'<svg width="{max(1, width)}" height="{max(1, height)}" fill-rule="evenodd">'
    return pygame.image.load(io.BytesIO(f"{head}{body}</svg>".encode()), "picture.svg").convert_alpha()


def colour(attribute: str, value: str | None) -> str:
    """An SVG fill or stroke."""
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


BoxStyle = tuple[
    str | None, str | None, int, str | None, int, int
]  # fill, border, its width, lip, its height, shadow


def _box_tile(radius: int, style: BoxStyle) -> Surface:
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
    picture = Surface((width + 2 * style[-1], height + 2 * style[-1]), pygame.SRCALPHA)
    for x, w, to_x, to_w in _bands(tile.width, picture.width):
        for y, h, to_y, to_h in _bands(tile.height, picture.height):
            if w and h and to_w and to_h:
                target = picture.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h), target)
    return picture


def opaque(size: tuple[int, int]) -> Surface:
    """A surface with no alpha. One in the window's format has it on macOS, and a blit can zero it."""
    return Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def wood(width: int, height: int, base: str, grain: bool) -> Surface:
    """The table: planks, lit from the middle. It is painted tiny and stretched, which makes the grain."""
    if not grain:
        plain = opaque((width, height))
        plain.fill(base)
        return plain
    planks, columns, rows = 6, 14, 240
    chance = random.Random(11)
    noise = pygame.image.frombytes(chance.randbytes(columns * rows), (columns, rows), "P")
    dark, pale = pygame.Color(mix(base, WOOD_DARK, 0.09)), pygame.Color(mix(base, WOOD_PALE, 0.05))
    noise.set_palette([dark.lerp(pale, i % 16 / 15) for i in range(16)] * 16)
    small = pygame.transform.smoothscale(noise.convert(opaque((1, 1))), (48, rows))
    for plank in range(planks):
        top = plank * rows // planks
        small.fill(
            [(7, 5, 3), (0, 0, 0), (4, 2, 1)][plank % 3], (0, top, 48, rows // planks), pygame.BLEND_SUB
        )
    light = '<radialGradient id="l" gradientUnits="userSpaceOnUse" cx="24" cy="22" r="36">'
    light += f'<stop offset="0.2" stop-color="{DUSK}" stop-opacity="0"/>'
    light += f'<stop offset="1" stop-color="{DUSK}" stop-opacity="0.55"/></radialGradient>'
    small.blit(
        svg(
            48,
            rows,
            f'<defs>{light}</defs><rect width="48" height="48" transform="scale(1 5)" fill="url(#l)"/>',
        )
    )
    picture = pygame.transform.smoothscale(small, (width, height))
    for plank in range(1, planks):
        seam = (0, plank * height // planks, width, max(1, height // 500))
        picture.fill((205, 198, 192), seam, pygame.BLEND_MULT)
    return picture
