"""The daily puzzles, month by month. A day that was missed can still be played."""

import calendar
import datetime
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.app import App, Screen
from game.scenes.presentation import presentation_for
from game.scenes.screens.page import page
from game.storage.people.puzzle_progress import PuzzleProgress, daily
from game.ui.art import props
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.phrases import day_and_month, month_and_year
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import Button, button_body


def months_on(first: datetime.date, months: int) -> datetime.date:
    """Return the first day of the next month for 1, or of the previous one for -1."""
    # From the 1st, 34 days on is in the next month, and 28 days back is in the previous one.
    return (first + datetime.timedelta(days=31 * months + 3)).replace(day=1)


class Calendar(Screen):
    def __init__(
        self,
        app: App,
        progress: PuzzleProgress,
        play: Callable[[datetime.date], object],
        shown: datetime.date,
    ) -> None:
        super().__init__(app)
        self.game = progress.game
        self._solved = progress.days()
        self._play = play
        self._today = datetime.date.today()
        self._month = shown.replace(day=1)

    def _turn(self, months: int) -> None:
        self._month = months_on(self._month, months)

    def _choose(self, day: datetime.date) -> None:
        self.app.pop()
        self._play(day)

    def _draw_day(self, ui: Gui, rect: FRect, day: datetime.date) -> None:
        solved = day.isoformat() in self._solved
        playable = day <= self._today
        state = _("Solved!") if solved else _("Level {level}").format(level=daily(day)[0])
        control = Control(
            ItemId("day", day),
            day_and_month(day),
            rect,
            partial(self._choose, day),
            main=day == self._today,
            state=state,
        )
        area, ink = button_body(ui, control, strong=control.main, enabled=playable)
        area.inflate_ip(-16, -6)
        ui.text(str(day.day), cut(area, "left", 40, 0), 24, ink, LEFT, title=True)
        if solved:
            ui.art(centre(area), props.star, ui.px(min(46, area.h)))
        elif playable:
            presentation_for(self.game).draw_level(ui, around(centre(area), area.w, 44), daily(day)[0])

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("A puzzle for every day"), (900, 640))
        month = self._month
        head = around(centre(cut(room, "top", 44, 6)), 420, 44)
        later = month < self._today.replace(day=1)
        back = Button("previous", _("Previous"), partial(self._turn, -1), icon="left", enabled=month.year > 1)
        back.draw_icon(ui, cut(head, "left", 48))
        forward = Button("next", _("Next"), partial(self._turn, 1), icon="right", enabled=later)
        forward.draw_icon(ui, cut(head, "right", 48))
        ui.text(month_and_year(month), head, 24, title=True)
        names = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()
        for name, cell in zip(names, columns(cut(room, "top", 24, 4), 7, 6), strict=True):
            ui.text(name, cell, 15, ui.theme.soft)
        weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
        for week, line in zip(weeks, rows(room, max(5, len(weeks)), 6), strict=False):
            for day, cell in zip(week, columns(line, 7, 6), strict=True):
                if day.month == month.month:
                    self._draw_day(ui, cell, day)
