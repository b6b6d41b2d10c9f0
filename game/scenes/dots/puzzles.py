"""Puzzles: the choice of a level, the endless run or today's, and the table for one."""

import datetime
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.dots.game import puzzle_record
from game.dots.moves import Move
from game.dots.rules import State
from game.match.jobs import Job
from game.match.match import Match
from game.scenes.app import Answers, App, Screen
from game.scenes.dots import art
from game.scenes.dots.calendar import Calendar
from game.scenes.modes.replay import show_replay
from game.scenes.modes.tables import show_table
from game.scenes.people import avatar_of, current_player, update_names
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.page import page
from game.scenes.screens.people.current import draw_current
from game.scenes.table.context import AnyContext
from game.scenes.table.session.mode import Caption, Mode
from game.scenes.table.session.session import AnyMode, AnySession
from game.scenes.table.view import ModeKind
from game.scenes.words import day_name
from game.storage.progress import DAILY, ENDLESS, LEVELS, Progress, Track
from game.ui.art import props
from game.ui.canvas import LEFT
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import centre, columns, cut
from game.ui.widgets import Button, button_body

_CAPTION_HEIGHT = 44


def _title(track: Track) -> str:
    if track.name == DAILY:
        today = track.day == datetime.date.today()
        return _("Today's puzzle") if today else _("The puzzle of {day}").format(day=day_name(track.day))
    words = (
        _("Endless run, puzzle {number}") if track.name == ENDLESS else _("Level {level}, puzzle {number}")
    )
    return words.format(level=track.level, number=track.solved + 1)


def _draw_caption(track: Track, ui: Gui, context: AnyContext, rect: FRect, _last_move: str) -> None:
    if not context.view.at_start:
        again = Button("restart", _("Start again"), context.commands.restart, icon="first")
        again.draw(ui, cut(rect, "right", 150), size=16)
    ui.box(rect, ui.theme.tray, 14)
    ui.text(_title(track), rect.inflate(-28, 0), 20, ui.theme.light, LEFT, title=True)


def _puzzle_mode(progress: Progress, track: Track, go_on: Action) -> AnyMode:
    """`go_on` opens the next puzzle of the track, or the calendar."""
    solved = False  # a puzzle counts once, even if it is undone and solved again

    def store(session: AnySession) -> None:
        nonlocal solved
        if solved:
            return
        solved = session.match.over
        if solved:
            progress.solve(track, session.match)
        else:
            progress.save_puzzle(track, session.match)

    def celebrate(session: AnySession) -> None:
        app, match = session.app, session.match

        def replay() -> None:
            app.push(ending)  # an answer closes it, and the replay is to return to it
            show_replay(app, match)

        answers: Answers = [
            (_("Replay and coach"), replay),
            (_("Puzzles"), app.pop),
            (_("Other days") if track.name == DAILY else _("Next puzzle"), go_on),
        ]
        helped = match.notes.assisted or match.players[0].helped
        title = _("Solved!") if helped else _("Solved, all by yourself!")
        ending = Dialog(app, title, _title(track), answers, winner=avatar_of(app, match.players[0]))
        app.push(ending)

    caption = Caption(_CAPTION_HEIGHT, partial(_draw_caption, track))
    return Mode(kind=ModeKind.PUZZLE, savable=True, caption=caption, store=store, on_end=celebrate)


class PuzzleMenu(Screen):
    game = "dots"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._making: tuple[Track, Job[Match[State, Move]]] | None = None
        self.uncover()

    def uncover(self) -> None:
        self.today = datetime.date.today()
        self.progress = self.app.profiles.progress(self.app.profiles.current.id)
        self.progress.refresh()
        names = (*(f"level-{level}" for level in LEVELS), ENDLESS, DAILY)
        self.tracks = {name: self.progress.track(name, self.today) for name in names}

    def show_calendar(self, day: datetime.date) -> None:
        self.app.push(Calendar(self.app, self.progress.days(), partial(self.open, DAILY), day))

    def open(self, name: str, day: datetime.date | None = None) -> None:
        if not self._making:
            self.uncover()
            self.app.profiles.store_current()
            track = self.progress.track(name, day or self.today)
            player = current_player(self.app, self.game)
            self._making = track, Job(partial(self.progress.puzzle, track, puzzle_record, player))

    def cover(self) -> None:
        """Cancel the puzzle that is being made: the current person may change meanwhile."""
        super().cover()
        self.leave()
        self._making = None

    def leave(self) -> None:
        if self._making:
            self._making[1].cancel()

    def _go_on(self, track: Track) -> None:
        """Leave the table of a solved puzzle, for the next one or for the calendar."""
        self.app.pop()
        if track.name == DAILY:
            self.show_calendar(track.day)
        else:
            self.open(track.name)

    def _new_run(self) -> None:
        self.progress.restart_run()
        self.open(ENDLESS)

    def update(self) -> bool:
        if not self._making and self.today != datetime.date.today():
            self.uncover()
            return True
        if not self._making or not self._making[1].done:
            return False
        track, job = self._making
        self._making = None
        match = job.result()
        update_names(self.app, match)
        show_table(self.app, match, _puzzle_mode(self.progress, track, partial(self._go_on, track)))
        return True

    def _draw_level(self, ui: Gui, rect: FRect, track: Track) -> None:
        label = _("Level {level}").format(level=track.level)
        area, ink = button_body(
            ui, Control(track.name, label, rect, partial(self.open, track.name), radius=16)
        )
        area.inflate_ip(-12, -20)
        ui.text(label, cut(area, "top", 36, 4), 24, ink, title=True)
        solved = ngettext("{count} solved", "{count} solved", track.solved)
        ui.text(solved, cut(area, "bottom", 24), 15, ui.theme.soft)
        for letter, at in art.level_dots(track.level):
            ui.art(centre(area) + at * 42, art.mark, letter, ui.px(50))

    def _draw_series(
        self, ui: Gui, rect: FRect, name: str, picture: Callable[[int], Surface], title: str, words: str
    ) -> None:
        area, ink = button_body(ui, Control(name, title, rect, partial(self.open, name), radius=16))
        area.inflate_ip(-28, -24)
        ui.art(centre(cut(area, "left", 76, 10)), picture, ui.px(80))
        ui.text(title, cut(area, "top", area.h * 0.45, 0), 24, ink, LEFT, title=True)
        ui.text(words, area, 15, ui.theme.soft, LEFT, top=True)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Puzzles"), (940, 570))
        goal = (
            _("Preparing a puzzle…")
            if self._making
            else _("Lay all your cards. The order and the places matter!")
        )
        head = cut(room, "top", 62, 12)
        draw_current(ui, self.app, cut(head, "left", 280, 20))
        ui.text(goal, head, 18, ui.theme.soft, LEFT)
        for level, rect in zip(LEVELS, columns(cut(room, "top", 220, 16), len(LEVELS), 12), strict=True):
            self._draw_level(ui, rect, self.tracks[f"level-{level}"])
        today, endless = columns(room, 2, 12)
        days = cut(today, "right", 96, 6)
        show_calendar = partial(self.show_calendar, self.today)
        area, ink = button_body(ui, Control("calendar", _("Other days"), days, show_calendar, radius=16))
        ui.text(_("Other days"), cut(area, "bottom", 52, 0).inflate(-8, -8), 15, ink)
        ui.icon("calendar", centre(area) + 6j, 44, ui.theme.accent)
        done = self.today.isoformat() in self.progress.days()
        state = _("Solved! A new one comes tomorrow.") if done else _("The same for everybody, all day.")
        count = ngettext("{count} solved", "{count} solved", self.tracks[DAILY].solved)
        picture = props.star if done else props.rosette
        self._draw_series(ui, today, DAILY, picture, _("Today's puzzle"), f"{state}\n{count}")
        run = self.tracks[ENDLESS].solved
        words = _("Harder and harder.\nThis run: {run}. Best: {best}.").format(
            run=run, best=self.progress.best_run
        )
        self._draw_series(ui, endless, ENDLESS, props.trophy, _("Endless run"), words)
        if run:
            again = FRect(endless.right - 54, endless.bottom - 56, 44, 42)
            Button("new-run", _("Start a new run"), self._new_run, icon="turn").draw_icon(ui, again)
