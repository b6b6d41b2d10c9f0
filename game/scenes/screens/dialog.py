"""A message, or a question with a few answers."""

from functools import partial

from pygame import FRect

from game.scenes.app import Answers, App, Screen
from game.ui.avatars import draw_avatar
from game.ui.celebration import draw_confetti, draw_winner
from game.ui.controls import Action, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, panel


class Dialog(Screen):
    overlay = True

    def __init__(
        self, app: App, title: str, words: str, answers: Answers = (), *, winner: str = "", avatar: str = ""
    ) -> None:
        """An answer acts once the dialog has closed. A `winner` is celebrated; an `avatar` is only shown."""
        super().__init__(app)
        self.title, self.words = title, words
        self._winner = winner
        self._avatar = avatar
        self._opened_at = app.now
        self.answers = answers or [(_("OK"), None)]

    def _answer(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()

    def draw(self, ui: Gui) -> None:
        height = ui.measure(self.words, FRect(0, 0, 560, 360), 18)[1] + 24 if self.words else 0
        picture_height = 170 if self._winner or self._avatar else 0
        room = panel(ui, around(centre(ui.rect), 600, height + 158 + picture_height))
        if self._winner:
            draw_winner(ui, centre(cut(room, "top", picture_height, 0)) + 4j, self._winner, 176)
        elif self._avatar:
            draw_avatar(ui, self._avatar, centre(cut(room, "top", picture_height, 0)), 150)
        ui.text(self.title, cut(room, "top", 60), 26, title=True)
        ui.heading = f"{self.title}\n{self.words}"
        row = cut(room, "bottom", 50)
        ui.text(self.words, room, 18, ui.theme.soft)
        cells = columns(row if len(self.answers) > 1 else row.inflate(-340, 0), len(self.answers), 10)
        for i, (label, action) in enumerate(self.answers):
            answer = partial(self._answer, action)
            Button(ItemId("answer", i), label, answer, main=i == len(cells) - 1).draw(ui, cells[i])
        if self._winner:
            draw_confetti(ui, self._opened_at)
