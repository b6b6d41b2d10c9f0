"""An overlay that waits for a background task, so that the window stays responsive."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.match.jobs import Task
from game.scenes.app import App, Screen
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, cut
from game.ui.widgets import Button, panel

T = TypeVar("T")

_DELAY_SECONDS = 0.4  # a shorter wait shows nothing


class Waiting(Screen, Generic[T]):
    overlay = True

    def __init__(
        self, app: App, task: Task[T], then: Callable[[Task[T]], object], *, cancellable: bool = True
    ) -> None:
        """`then` gets the task once it is done, and this screen has closed."""
        super().__init__(app)
        self.task, self.then = task, then
        self.cancellable = cancellable
        self._shown_at = app.now + _DELAY_SECONDS

    @property
    def dims(self) -> bool:
        return self.app.now >= self._shown_at

    def update(self) -> bool:
        if done := self.task.done:
            self.app.pop()
            self.then(self.task)
        return done

    def escape(self) -> None:
        if self.cancellable:
            self.app.pop()

    def leave(self) -> None:
        if self.cancellable:
            self.task.cancel()

    def draw(self, ui: Gui) -> None:
        if ui.showing(self._shown_at):
            ui.wake_at(ui.now)
            return
        room = panel(ui, around(centre(ui.rect), 360, 160 if self.cancellable else 100))
        if self.cancellable:
            Button("cancel", _("Cancel"), self.escape).draw(ui, cut(room, "bottom", 50).inflate(-120, 0))
        ui.text(_("One moment…"), room, 24)
