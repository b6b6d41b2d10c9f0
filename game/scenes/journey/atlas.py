"""The picture of a place. A job paints it, and the last one stays on the screen meanwhile."""

from functools import partial

from pygame import Surface

from game.journey.stages import stages_of
from game.match.jobs import Job
from game.ui.art.lands import LANDS, PLAIN
from game.ui.art.maps import Trail, paint_map, trail
from game.ui.controls import Gui


def trail_of(ui: Gui, place: int) -> Trail:
    return trail(place, *ui.rect.size, len(stages_of(place)))


def _painted(place: int, plain: bool, way: Trail, size: tuple[int, int], scale: float) -> Surface:
    return paint_map(PLAIN if plain else LANDS[place](), way, size, scale)


class Atlas:
    def __init__(self) -> None:
        self.picture: Surface | None = None
        self.place = -1  # that the picture shows
        self._look: object = None
        self._painting: tuple[int, Job[Surface]] | None = None

    def stop(self) -> None:
        if self._painting:
            self._painting[1].cancel()
        self._painting = None

    def prepare(self, ui: Gui, place: int) -> None:
        size, plain = ui.pixels(ui.rect).size, not ui.theme.place
        if (look := (size, ui.scale, plain)) != self._look:
            self._look, self.picture, self.place = look, None, -1
            self.stop()
        if self._painting and self._painting[0] != place:
            self.stop()
        if self._painting and self._painting[1].done:
            self.picture, self.place, self._painting = self._painting[1].result(), place, None
        if self.place != place:
            work = partial(_painted, place, plain, trail_of(ui, place), size, ui.scale)
            self._painting = self._painting or (place, Job(work))
            ui.wake_at(ui.now)
