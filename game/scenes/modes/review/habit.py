"""The end of a review: one habit to work on."""

from game.scenes.app import App, Screen
from game.scenes.modes.review.tour import draw_coach
from game.scenes.presentation import presentation_for
from game.ui.art.portraits import Mood
from game.ui.canvas import LEFT
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, panel


class Habit(Screen):
    overlay = True

    def __init__(self, app: App, game: str, kind: str, again: Action) -> None:
        super().__init__(app)
        self.game, self._kind, self._again = game, kind, again

    def _look_again(self) -> None:
        self.app.pop()
        self._again()

    def _close(self) -> None:
        self.app.pop()
        self.app.pop()

    def draw(self, ui: Gui) -> None:
        room = panel(ui, around(centre(ui.rect), 680, 290))
        again, close = columns(cut(room, "bottom", 54, 14), 2, 10)
        draw_coach(ui, cut(room, "left", 170, 22), Mood.PLEASED)
        title, words = _("My tip for next time"), presentation_for(self.game).habit(self._kind)
        ui.heading = f"{title}\n{words}"
        ui.text(title, cut(room, "top", 50, 0), 28, ui.theme.accent, LEFT, title=True)
        ui.text(words, room, 24, align=LEFT)
        Button("again", _("Look again"), self._look_again, icon="eye").draw(ui, again)
        Button("close", _("Thank you!"), self._close, icon="tick", main=True).draw(ui, close)
