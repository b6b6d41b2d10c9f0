"""A screen that is full of pictures. They are painted a few at a time, so that it opens at once."""

from collections.abc import Callable
from typing import TypeVarTuple

from pygame import FRect, Surface

from game.core.robots import ROBOTS, Robot
from game.scenes.app import Screen
from game.ui.art import props
from game.ui.art.portraits import Mood, colour_of, portrait
from game.ui.canvas import centre
from game.ui.controls import Gui
from game.ui.painting.cache import cached

Arguments = TypeVarTuple("Arguments")


class Gallery(Screen):
    def picture(
        self, ui: Gui, at: complex, paint: Callable[[*Arguments], Surface], *arguments: *Arguments
    ) -> bool:
        return ui.art(at, paint, *arguments)

    def face(self, ui: Gui, face: str, at: complex, size: float, *, pleased: bool = False) -> None:
        pixels = ui.px(size)
        if pleased and self.picture(ui, at, portrait, face, Mood.PLEASED, pixels):
            return
        if not self.picture(ui, at, portrait, face, Mood.CALM, pixels):
            ui.disc(at, size * 0.46, colour_of(face))


def draw_strength(ui: Gui, robot: Robot, rect: FRect) -> None:
    """As many filled pips as the robot is strong."""
    step = min(rect.h, rect.w / len(ROBOTS))
    for pip in range(len(ROBOTS)):
        at = centre(rect) + (pip - (len(ROBOTS) - 1) / 2) * step
        ui.put(cached(props.pip if pip < robot.strength else props.empty_pip, ui.px(step * 0.95)), at)
