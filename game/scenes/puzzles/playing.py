"""The table of a puzzle: its caption, what is stored of it, and what follows a win or a loss."""

import datetime
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.dead_end import DeadEnd, trace_back
from game.match.jobs import Job, Task
from game.scenes.app import Answers
from game.scenes.badges import new_badge_words
from game.scenes.modes.replay import show_replay
from game.scenes.people import avatar_of
from game.scenes.screens.dialog import Dialog
from game.scenes.table.context import AnyContext
from game.scenes.table.scene import TableScene
from game.scenes.table.session.mode import Caption, Mode
from game.scenes.table.session.session import AnyMode, AnySession
from game.scenes.table.view import ModeKind
from game.storage.people.puzzle_progress import DAILY, ENDLESS, Puzzle, PuzzleProgress, Track
from game.ui.canvas import LEFT
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.phrases import day_and_month
from game.ui.rects import cut
from game.ui.widgets import Button

_CAPTION_HEIGHT = 44
_WORDS_FROM = 540  # the width of a caption whose buttons have words


class Ways(NamedTuple):
    """What the menu under a table does for a track, once that table has closed."""

    go_on: Callable[[Track], None]
    skip: Callable[[Track], None]
    choose: Callable[[Track], None]  # open a level's list, or the calendar


def _title(track: Track) -> str:
    if track.name == DAILY:
        today = track.day == datetime.date.today()
        return _("Today's puzzle") if today else _("The puzzle of {day}").format(day=day_and_month(track.day))
    if track.name == ENDLESS:
        return _("Endless run, puzzle {number}").format(number=track.solved + 1)
    return _("Level {level}, puzzle {number}").format(level=track.level, number=track.seed)


class PuzzleTable:
    """The hooks of one puzzle's `Mode`."""

    def __init__(self, progress: PuzzleProgress, track: Track, puzzle: Puzzle, ways: Ways) -> None:
        self._progress, self._track, self._puzzle, self._ways = progress, track, puzzle, ways
        self._solved = False  # a puzzle counts once, even if it is undone and solved again

    @property
    def mode(self) -> AnyMode:
        return Mode(
            kind=ModeKind.PUZZLE,
            savable=not self._puzzle.lead_in,  # a saved game would hide the robot's cards
            caption=Caption(_CAPTION_HEIGHT, self._draw_caption, partial(_title, self._track)),
            on_help=lambda _help: self._progress.note_help(self._track, self._puzzle.match),
            on_end=self._show_end,
            store=self._store,
        )

    def _leave_for(self, pop: Callable[[], object], way: Callable[[Track], None]) -> None:
        pop()
        way(self._track)

    def _draw_caption(self, ui: Gui, context: AnyContext, rect: FRect, _last_move: str) -> None:
        track, leave_for = self._track, partial(self._leave_for, context.app.pop)
        if track.name != ENDLESS:
            label, icon = (_("All puzzles"), "list") if track.numbered else (_("Other days"), "calendar")
            choose = Button("choose", label, partial(leave_for, self._ways.choose), icon=icon)
            choose.draw_icon(ui, cut(rect, "right", 48, 6))
        skip = Button("skip", _("Skip"), partial(leave_for, self._ways.skip), icon="last")
        again = Button("restart", _("Start again"), context.commands.restart, icon="first")
        has_room_for_words = rect.w >= _WORDS_FROM
        for button, offered in ((skip, track.name != DAILY), (again, not context.view.at_start)):
            if offered and has_room_for_words:
                button.draw(ui, cut(rect, "right", 146, 6), size=16)
            elif offered:
                button.draw_icon(ui, cut(rect, "right", 48, 6))
        ui.box(rect, ui.theme.tray, 14)
        ui.text(_title(track), rect.inflate(-28, 0), 20, ui.theme.light, LEFT, title=True)

    def _store(self, session: AnySession) -> None:
        if self._solved:
            return
        match = session.match
        # An undo against a robot makes a match `assisted` too. Alone, only a hint does.
        if match.players[0].helped or (match.notes.assisted and len(match.players) == 1):
            self._progress.note_help(self._track, match)
        self._solved = 0 in match.state.winners
        if self._solved:
            self._progress.solve(self._track, match)
        else:
            self._progress.save(self._track, self._puzzle)

    def _show_end(self, session: AnySession) -> None:
        match = session.match
        if 0 in match.state.winners:
            self._celebrate(session)
        else:
            so_far = match.excerpt(0, match.cursor)
            session.app.navigation.wait(Job(partial(trace_back, so_far)), partial(_console, session))

    def _celebrate(self, session: AnySession) -> None:
        app, match, track = session.app, session.match, self._track

        def replay() -> None:
            app.push(ending)  # an answer closes it, and the replay is to return to it
            show_replay(app, match)

        daily = track.name == DAILY
        go_on = partial(self._leave_for, app.pop, self._ways.choose if daily else self._ways.go_on)
        answers: Answers = [
            *([] if self._puzzle.lead_in else [(_("Replay and coach"), replay)]),
            (_("Puzzles"), app.pop),
            (_("Other days") if daily else _("Next puzzle"), go_on),
        ]
        title = _("Solved!") if self._progress.was_helped(track, match) else _("Solved, all by yourself!")
        words = f"{_title(track)}\n{new_badge_words(session.happenings.awards.badges)}".strip()
        ending = Dialog(app, title, words, answers, winner=avatar_of(app, match.players[0]))
        app.push(ending)


def _console(session: AnySession, traced: Task[DeadEnd]) -> None:
    """Say which move lost a puzzle against a robot, and offer another try."""
    app, robot, dead_end = session.app, session.match.players[1], traced.result()
    assert isinstance(app.scene, TableScene)
    why = app.scene.board.dead_end_words(dead_end) if dead_end.why else ""
    answers: Answers = [
        (_("Puzzles"), app.pop),
        (_("Start again"), session.restart),
        (_("Go back"), session.go_back),
    ]
    title = _("{name} wins this time.").format(name=robot.name)
    words = f"{why}\n{_('Good try! There is a way to win.')}".strip()
    app.push(Dialog(app, title, words, answers, avatar=avatar_of(app, robot)))
