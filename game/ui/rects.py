"""Helpers that make and divide rectangles. A point is a complex number: x to the right, y down."""

from pygame import FRect


def centre(rect: FRect) -> complex:
    return complex(*rect.center)


def around(point: complex, width: float, height: float) -> FRect:
    return FRect(point.real - width / 2, point.imag - height / 2, width, height)


def inside(rect: FRect, point: complex) -> bool:
    return rect.collidepoint(point.real, point.imag)


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def rows(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [FRect(rect.x, rect.y + i * (height + gap), rect.w, height) for i in range(count)]


def cut(rect: FRect, side: str, size: float, gap: float = 8) -> FRect:
    """Take a strip off the "left", "right", "top" or "bottom" of `rect`, which shrinks by it and the gap."""
    strip = rect.copy()
    if side in ("left", "right"):
        strip.w = size
        rect.w = rect.w - size - gap
    else:
        strip.h = size
        rect.h = rect.h - size - gap
    if side == "left":
        rect.x += size + gap
    elif side == "right":
        strip.x = rect.right + gap
    elif side == "top":
        rect.y += size + gap
    else:
        strip.y = rect.bottom + gap
    return strip
