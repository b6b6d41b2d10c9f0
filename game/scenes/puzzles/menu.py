"""The puzzles' menu: the choice of a game, and of a level, the endless run or today's puzzle."""

import datetime
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.match.jobs import Job
from game.match.registry import puzzle_games
from game.scenes.app import App, Screen
from game.scenes.modes.tables import show_table
from game.scenes.people import current_player, update_names
from game.scenes.presentation import presentation_for
from game.scenes.puzzles.calendar import Calendar
from game.scenes.puzzles.numbers import Numbers
from game.scenes.puzzles.playing import PuzzleTable, Ways
from game.scenes.screens.new_rules import after_new_rules
from game.scenes.screens.page import page
from game.scenes.screens.people.current import draw_current
from game.storage.people.puzzle_progress import DAILY, ENDLESS, LEVELS, Puzzle, PuzzleProgress, Track
from game.ui.art import props
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import centre, columns, cut
from game.ui.widgets import Button, button_body, with_chosen_state


class PuzzleMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = puzzle_games()
        self._making: tuple[Track, Job[Puzzle]] | None = None
        self._choose_game(self._games[0])

    def _choose_game(self, game: str) -> None:
        self.leave()
        self.game = game
        self.uncover()

    def uncover(self) -> None:
        self.today = datetime.date.today()
        files = self.app.profiles.progress(self.app.profiles.current.id)
        files.refresh()
        self.progress = PuzzleProgress(files, self.game)
        names = (*(f"level-{level}" for level in LEVELS), ENDLESS, DAILY)
        self.tracks = {name: self.progress.track(name, self.today) for name in names}

    def cover(self) -> None:
        super().cover()
        self.leave()

    def leave(self) -> None:
        """Cancel the puzzle that is being made: the current person or the game may change."""
        if self._making:
            self._making[1].cancel()
        self._making = None

    # Choosing a puzzle.

    def _play(self, track: Track) -> None:
        if not self._making:
            self.app.profiles.store_current()
            player = current_player(self.app, self.game)
            self._making = track, Job(partial(self.progress.puzzle, track, player))

    def _open(self, name: str, day: datetime.date | None = None) -> None:
        self.uncover()
        self._play(self.progress.track(name, day or self.today))

    def _go_on(self, track: Track) -> None:
        self._play(self.progress.following(track))

    def _skip(self, track: Track) -> None:
        self.app.profiles.store_current()
        self.progress.skip(track)
        self.uncover()

    def _skip_and_go_on(self, track: Track) -> None:
        self._skip(track)
        self._go_on(track)

    def _new_run(self) -> None:
        self.progress.restart_run()
        self._open(ENDLESS)

    def _show_all(self, track: Track) -> None:
        """Open the calendar or the level's list, at the track's puzzle."""
        if track.numbered:
            self.app.push(Numbers(self.app, self.progress, self.tracks[track.name], self._play, track.seed))
        else:
            self.app.push(Calendar(self.app, self.progress, partial(self._open, DAILY), track.day))

    def update(self) -> bool:
        if not self._making and self.today != datetime.date.today():
            self.uncover()
            return True
        if not self._making or not self._making[1].done:
            return False
        (track, job), self._making = self._making, None
        app, puzzle = self.app, job.result()
        update_names(app, puzzle.match)
        ways = Ways(self._go_on, self._skip_and_go_on, self._show_all)
        mode = PuzzleTable(self.progress, track, puzzle, ways).mode
        after_new_rules(app, puzzle.match, puzzle.solution, partial(show_table, app, puzzle.match, mode))
        return True

    # Drawing.

    def _draw_game(self, ui: Gui, rect: FRect, game: str) -> None:
        presentation, chosen = presentation_for(game), game == self.game
        choose = partial(self._choose_game, game)
        control = Control(ItemId("game", game), presentation.name(), rect, choose, radius=16)
        area, ink = button_body(ui, with_chosen_state(control, chosen), strong=chosen)
        area.inflate_ip(-28, -8)
        presentation.draw_emblem(ui, centre(cut(area, "left", 48, 4)), 38)
        ui.text(control.label, area, 24, ink, title=True)

    def _draw_level(self, ui: Gui, rect: FRect, track: Track) -> None:
        label = _("Level {level}").format(level=track.level)
        number = _("Puzzle {number}").format(number=track.seed)
        solved = ngettext("{count} solved", "{count} solved", track.solved)
        show_all, skip = columns(cut(rect, "bottom", 48, 6), 2, 6)
        state = f"{number}. {solved}"
        control = Control(track.name, label, rect, partial(self._open, track.name), state=state, radius=16)
        area, ink = button_body(ui, control)
        area.inflate_ip(-12, -16)
        ui.text(label, cut(area, "top", 32, 0), 24, ink, title=True)
        ui.text(solved, cut(area, "bottom", 22, 0), 15, ui.theme.soft)
        ui.text(number, cut(area, "bottom", 24, 2), 17, ink)
        presentation_for(self.game).draw_level(ui, area, track.level)
        for name, cell, words, word, icon, action in (
            ("all", show_all, _("All puzzles"), _("All"), "list", self._show_all),
            ("skip", skip, _("Skip this puzzle"), _("Skip"), "last", self._skip),
        ):
            spoken, act = f"{label}. {words}", partial(action, track)
            Button(ItemId(name, track.level), spoken, act, icon=icon, word=word).draw_tile(ui, cell)

    def _draw_series(
        self, ui: Gui, rect: FRect, track: Track, picture: Callable[[int], Surface], title: str, words: str
    ) -> None:
        level = _("Level {level}").format(level=track.level)
        play = partial(self._open, track.name)
        area, ink = button_body(
            ui, Control(track.name, title, rect, play, state=f"{level}. {words}", radius=16)
        )
        area.inflate_ip(-24, -14)
        side = cut(area, "left", 80, 10)
        plate = cut(side, "bottom", 26, 0)
        ui.art(centre(side), picture, ui.px(72))
        ui.box(plate, ui.theme.paper, 13, border=ui.theme.edge, width=1.5)
        ui.text(level, plate.inflate(-6, 0), 15, ink)
        ui.text(title, cut(area, "top", 38, 0), 24, ink, LEFT, title=True)
        ui.text(words, area, 15, ui.theme.soft, LEFT)

    def _draw_daily(self, ui: Gui, rect: FRect) -> None:
        track, days = self.tracks[DAILY], cut(rect, "right", 96, 6)
        show_calendar = partial(self._show_all, track)
        done = self.today.isoformat() in self.progress.days()
        state = _("Solved! A new one comes tomorrow.") if done else _("The same for everybody, all day.")
        count = ngettext("{count} solved", "{count} solved", track.solved)
        picture = props.star if done else props.rosette
        self._draw_series(ui, rect, track, picture, _("Today's puzzle"), f"{state}\n{count}")
        area, ink = button_body(ui, Control("calendar", _("Other days"), days, show_calendar, radius=16))
        ui.text(_("Other days"), cut(area, "bottom", 52, 0).inflate(-8, -8), 15, ink)
        ui.icon("calendar", centre(area) + 6j, 44, ui.theme.accent)

    def _draw_endless(self, ui: Gui, rect: FRect) -> None:
        track = self.tracks[ENDLESS]
        words = _("Harder and harder.\nThis run: {run}. Best: {best}.")
        words = words.format(run=track.solved, best=self.progress.best_run)
        again = cut(rect, "right", 48, 6) if track.solved else None
        self._draw_series(ui, rect, track, props.trophy, _("Endless run"), words)
        if again:
            Button("new-run", _("Start a new run"), self._new_run, icon="turn").draw_icon(ui, again)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Puzzles"), (940, 600))
        head = cut(room, "top", 54, 4)
        draw_current(ui, self.app, cut(head, "left", 280, 70))
        for game, rect in zip(self._games, columns(head, len(self._games), 12), strict=True):
            self._draw_game(ui, rect, game)
        goal = presentation_for(self.game).puzzle_goal()
        ui.heading = f"{ui.heading}. {goal}"
        ui.text(
            _("Preparing a puzzle…") if self._making else goal, cut(room, "top", 32, 2), 18, ui.theme.soft
        )
        endless = cut(room, "bottom", 124, 14)
        today = cut(endless, "left", endless.w * 0.55, 12)
        for level, rect in zip(LEVELS, columns(room, len(LEVELS), 12), strict=True):
            self._draw_level(ui, rect, self.tracks[f"level-{level}"])
        self._draw_daily(ui, today)
        self._draw_endless(ui, endless)
