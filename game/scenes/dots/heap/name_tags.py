"""The names of those who laid the last cards, each on its card."""

from functools import lru_cache

from pygame import FRect

from game.dots.geometry.heap import Laid, Table
from game.scenes.dots.heap.camera import Camera
from game.ui.controls import Gui
from game.ui.rects import around, centre

# Where a name tag goes. Lengths are in cells.
_TAG_OFFSET = 0.25  # outside its card's edge
_TAG_ASPECT = 1.6  # a tag needs so many times more room to its sides than above and below
_TAG_CLEARANCE = 0.8  # more room than this is no better
_TAG_COVERED_COST = 1.0  # of a place on a later card
_TAG_DISTANCE_COST = 0.02  # for each cell from its card's centre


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


def draw_name_tags(ui: Gui, camera: Camera, table: Table, names: tuple[str, ...]) -> None:
    """`names` are of those who laid the last cards, in order."""
    for name, at in _name_tags(table, names):
        room = FRect(0, 0, 90, 20)
        tag = around(camera.to_screen(at), ui.measure(name, room, 13)[0] + 14, 20).clamp(camera.board)
        ui.box(tag, ui.theme.recent, 10, border=ui.theme.shade, width=1)
        ui.text(name, around(centre(tag), *room.size), 13)
