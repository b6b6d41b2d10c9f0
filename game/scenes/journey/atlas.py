"""The picture of a place. The last one stays on the screen while the next is being painted."""

from collections.abc import Iterator

from pygame import Surface

from game.journey.stages import stages_of
from game.ui.art.lands import LANDS, PLAIN
from game.ui.art.maps import Trail, paint_map, trail
from game.ui.controls import Gui
from game.ui.painting import paint


def trail_of(ui: Gui, place: int) -> Trail:
    return trail(place, *ui.rect.size, len(stages_of(place)))


class Atlas:
    def __init__(self) -> None:
        self.picture: Surface | None = None
        self.place = -1  # that the picture shows
        self._look: object = None
        self._wanted = -1
        self._steps: Iterator[None] = iter(())

    def _paint(self, ui: Gui, place: int) -> Iterator[None]:
        picture = paint.opaque(ui.pixels(ui.rect).size)
        yield
        land = LANDS[place]() if ui.theme.place else PLAIN
        yield
        yield from paint_map(picture, land, trail_of(ui, place), ui.scale)
        self.picture, self.place = picture, place

    def prepare(self, ui: Gui, place: int) -> None:
        if (look := (ui.rect.size, ui.scale, bool(ui.theme.place))) != self._look:
            self._look, self.picture, self.place, self._wanted = look, None, -1, -1
        if place != self._wanted:
            self._wanted, self._steps = place, iter(()) if place == self.place else self._paint(ui, place)
        while self.place != place and ui.spare():
            next(self._steps, None)
