"""Keeping tips and banners off the laid cards."""

from functools import lru_cache

from pygame import FRect

from game.dots.geometry.heap import Table
from game.scenes.dots.heap.camera import Camera, Viewport, bounds
from game.ui.controls import Gui
from game.ui.rects import around, centre


@lru_cache(maxsize=1)
def _boxes(table: Table) -> list[FRect]:
    return [bounds([(card.face, card.pose)]) for card in table.cards]


@lru_cache(maxsize=2)
def _on_screen(table: Table, viewport: Viewport, area: tuple[float, ...]) -> list[FRect]:
    board, (middle, cell) = FRect(area), viewport
    return [
        around(centre(board) + (centre(box) - middle) * cell, box.w * cell, box.h * cell).clip(board)
        for box in _boxes(table)
    ]


def keep_heap_clear(ui: Gui, camera: Camera, table: Table) -> None:
    """Declare where the cards are, and where they will be once the camera rests."""
    for viewport in {camera.viewport, camera.goal}:
        ui.keep_clear(*_on_screen(table, viewport, tuple(camera.board)))
