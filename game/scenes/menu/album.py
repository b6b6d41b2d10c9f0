"""A person's album: their stars, puzzles and calendar, and their badges."""

import calendar
import datetime
from functools import partial

from pygame import FRect

from game.core.robots import ROBOTS
from game.journey.stages import stages_of
from game.match import badges
from game.match.jobs import Job
from game.scenes.app import App
from game.scenes.badges import badge_words, draw_badge
from game.scenes.presentation import game_name, presentation_for
from game.scenes.puzzles.calendar import months_on
from game.storage.people.album import Album
from game.storage.results import finished_games_so_far
from game.ui.art import props, signs
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.phrases import month_and_year
from game.ui.rects import centre, columns, cut, rows
from game.ui.widgets import Button, progress_bar

_ACROSS = 4  # badges


class AlbumPage:
    """The badges of earlier games come in while a job reads the results."""

    def __init__(self, app: App, person: str) -> None:
        self._app = app
        album = self._album = Album(app.profiles, person)
        self._counts, self._days, self._stars = album.counts, album.days, album.journey.stars
        self._puzzles = album.puzzles
        self._month = datetime.date.today().replace(day=1)
        self.badges = self._found = album.badges
        self._job = Job(self._read_results)

    def _read_results(self) -> None:
        disk = self._app.disk
        *_earlier, games = finished_games_so_far(disk)
        for found in self._album.find_in(disk, games):
            self._found = found

    def update(self) -> bool:
        """Take in the badges that the job has found, and return whether there were new ones."""
        if self._job.done:
            self._job.result()
        before, self.badges = self.badges, self._found
        return before != self.badges

    def close(self) -> None:
        self._job.cancel()

    def _draw_total(self, ui: Gui, name: str, room: FRect, words: str) -> FRect:
        """Draw a tile with its heading, and return the room for the heading's picture."""
        ui.box(room, ui.theme.well, 14)
        ui.add(Control(name, words, room.copy(), partial(self._app.say, words)))
        room.inflate_ip(-16, -12)
        head = cut(room, "top", 48, 2)
        picture = cut(head, "left", 50, 6)
        ui.text(words, head, 24, ui.theme.accent, LEFT, title=True)
        return picture

    def _draw_stars(self, ui: Gui, room: FRect) -> None:
        total = self._counts[badges.STARS]
        words = ngettext("{count} star", "{count} stars", total) if total else _("The journey")
        ui.art(centre(self._draw_total(ui, "stars", room, words)), props.star, ui.px(46))
        for place, (host, cell) in enumerate(zip(ROBOTS, columns(room, len(ROBOTS), 0), strict=True)):
            stars = sum(self._stars.get(stage.id, 0) for stage in stages_of(place))
            ui.text(str(stars or ""), cut(cell, "bottom", 22, 0), 16)
            draw_avatar(ui, host.id, centre(cell), min(cell.size), Mood.PLEASED if stars else Mood.CALM)

    def _draw_puzzles(self, ui: Gui, room: FRect) -> None:
        total = self._counts[badges.PUZZLES]
        words = ngettext("{count} puzzle", "{count} puzzles", total) if total else _("Puzzles")
        ui.art(centre(self._draw_total(ui, "puzzles", room, words)), signs.puzzles, ui.px(48))
        for (game, solved), line in zip(
            self._puzzles.items(), rows(room, len(self._puzzles), 2), strict=True
        ):
            presentation_for(game).draw_emblem(ui, centre(cut(line, "left", 50, 6)), line.h - 4)
            ui.text(str(solved or ""), cut(line, "right", 50, 0), 17)
            ui.text(game_name(game), line, 16, ui.theme.soft, LEFT)

    def _turn(self, months: int) -> None:
        self._month = months_on(self._month, months)

    def _draw_calendar(self, ui: Gui, room: FRect) -> None:
        """Draw a month, with a star on each day whose puzzle is solved."""
        month, today = self._month, datetime.date.today()
        ui.box(room, ui.theme.well, 14)
        room = room.inflate(-12, -6)
        ui.text(_("A puzzle for every day"), cut(room, "top", 20, 0), 16, ui.theme.accent, title=True)
        earlier = any(day < month.isoformat() for day in self._days) and month.year > 1
        for side, label, step, enabled in (
            ("left", _("Previous"), -1, earlier),
            ("right", _("Next"), 1, month < today.replace(day=1)),
        ):
            button = Button(
                ItemId("month", side), label, partial(self._turn, step), icon=side, enabled=enabled
            )
            button.draw_icon(ui, cut(room, side, 36, 6).inflate(0, 44 - room.h))
        ui.text(month_and_year(month), cut(room, "top", 18, 0), 13)
        weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
        for week, line in zip(weeks, rows(room, len(weeks), 0), strict=True):
            for day, cell in zip(week, columns(line, 7, 0), strict=True):
                if day.month == month.month and day.isoformat() in self._days:
                    ui.art(centre(cell), props.star, ui.px(cell.h + 2))
                elif day.month == month.month:
                    ui.text(str(day.day), cell, 12, ui.theme.accent if day == today else ui.theme.soft)

    def _draw_badge(self, ui: Gui, cell: FRect, badge: str) -> None:
        theme, earned, (name, how) = ui.theme, badge in self.badges, badge_words(badge)
        label = f"{name}. {how}"
        state = _("earned") if earned else ""
        ui.add(
            Control(
                ItemId("badge", badge),
                label,
                cell,
                partial(self._app.say, label),
                state=state,
                tip=how if earned else "",
            )
        )
        ui.box(cell, theme.glow if earned else theme.well, 14)
        room, size = cell.inflate(-8, -6), min(cell.h - 2, cell.w * 0.3)
        picture = cut(room, "left", size - 4, 4)
        draw_badge(ui, badge, centre(picture), size, earned=earned)
        if earned:
            ui.text(name, room, 20, theme.ink, LEFT, title=True)
            return
        if count := self._counts.get(badge):
            progress_bar(ui, cut(picture, "bottom", 9), count / badges.NEEDED[badge])
        ui.text(name, cut(room, "top", room.h * 0.38, 0), 17, theme.ink, LEFT, title=True)
        ui.text(how, room, 14, theme.soft, LEFT, top=True)

    def draw(self, ui: Gui, room: FRect) -> None:
        stars, puzzles, month = columns(cut(room, "top", 138, 6), 3, 8)
        self._draw_stars(ui, stars)
        self._draw_puzzles(ui, puzzles)
        self._draw_calendar(ui, month)
        lines = rows(room, len(badges.BADGES) // _ACROSS, 6)
        cells = (cell for line in lines for cell in columns(line, _ACROSS, 6))
        for badge, cell in zip(badges.BADGES, cells, strict=True):
            self._draw_badge(ui, cell, badge)
