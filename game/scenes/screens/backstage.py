"""Opens a screen without a long frame: its words and shapes are first painted unseen, a few at a time."""

import math
import time
from functools import partial

from pygame import Surface

from game.scenes.app import App, Screen
from game.ui.controls import Action, Gui
from game.ui.painting.cache import Postponed

_LEISURE = 12  # frames, after which the pictures that can wait are left to the open screen


class _Understudy(Gui):
    """Draws as the window's own would, which fills the caches, and breaks off when its time is up."""

    def __init__(self) -> None:
        super().__init__()
        self._frames = self._count = self._reached = 0
        self._until = 0.0

    def spare(self) -> bool:
        return self._frames <= _LEISURE

    def _step(self) -> None:
        """Each try gets further than the last, however slow the machine."""
        self._count += 1
        if self._count > self._reached and time.perf_counter() > self._until:
            self._reached = self._count
            raise Postponed

    def blit(self, picture: Surface, x: int, y: int, opacity: int = 255) -> None:
        self._step()
        super().blit(picture, x, y, opacity)

    def put(self, picture: Surface, at: complex, opacity: int = 255) -> None:
        self._step()

    def rehearse(self, screen: Screen, ui: Gui) -> bool:
        """True if it got to the end."""
        self.theme, self.scale, self.text_scale, self.rect = ui.theme, ui.scale, ui.text_scale, ui.rect
        self._frames, self._count, self._until = self._frames + 1, 0, time.perf_counter() + 1.5 * ui.patience
        try:
            if screen.dims:
                self.dim()
            screen.draw(self)
        except Postponed:
            return False
        return True


class Backstage(Screen):
    """Stands unseen over the screen that is being left."""

    overlay = True
    dims = False

    def __init__(self, app: App, screen: Screen, then: Action) -> None:
        super().__init__(app)
        self._screen, self._then, self._understudy = screen, then, _Understudy()
        self._ready = False

    def update(self) -> bool:
        if self._ready:
            self.app.pop()
            self._then()
        else:
            self._ready = self._understudy.rehearse(self._screen, self.app.ui)
        return True

    def draw(self, ui: Gui) -> None:
        ui.wake_at(ui.now)


def bring_on(app: App, screen: Screen, then: Action | None = None) -> None:
    """Open a screen once it has been rehearsed, or else call `then`. Its `draw` must need no `prepare`."""
    then = then or partial(app.push, screen)
    if math.isinf(app.ui.patience):
        then()
    else:
        app.push(Backstage(app, screen, then))
