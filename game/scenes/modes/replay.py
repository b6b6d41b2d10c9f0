"""Stepping through a finished game, with the coach's remarks."""

from functools import partial

from pygame import FRect

from game.core.findings import DEAD_END, MISSED_FIT, MISSED_WIN
from game.core.rules import M, S
from game.match.coach import Moment, review
from game.match.jobs import Job
from game.match.match import Match
from game.scenes.app import App
from game.scenes.presentation import presentation_for
from game.scenes.table.director import Director
from game.scenes.table.hints import WHOLE, Hint
from game.ui.canvas import LEFT, centre, columns, cut
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.widgets import button, icon_button, slider

_STEP_SECONDS = 1.0


class ReplayDirector(Director[S, M]):
    caption_height = 60
    spectating = True

    def __init__(self, app: App, match: Match[S, M]) -> None:
        whole = match.excerpt(0, match.cursor)
        super().__init__(app, match.excerpt(0, match.cursor))
        self.seat = next(iter(match.humans), 0)
        self.playing = False
        self.moments: list[Moment[M]] | None = None
        self._coach = Job(partial(review, whole, match.humans or list(range(len(match.players)))))

    @property
    def viewer(self) -> int:
        return self.seat

    def point_at(self, seat: int) -> None:
        self.seat = seat

    @property
    def moment(self) -> Moment[M] | None:
        return next((moment for moment in self.moments or () if moment.cursor == self.match.cursor), None)

    def _go(self, cursor: int) -> None:
        match = self.match
        cursor = max(0, min(len(match.steps) - 1, cursor))
        if cursor == match.cursor + 1:
            self.announce(match.steps[cursor])
        match.seek(cursor)
        self.changed_at, self.hint = self.app.now, None
        if moment := self.moment:
            self.seat, self.playing = moment.seat, False
            self.hint = Hint(None, moment.better[0] if moment.better else None, WHOLE)

    def seek(self, cursor: int) -> None:
        self.playing = False
        self._go(cursor)

    def _toggle(self) -> None:
        playing = not self.playing
        if playing:
            self._go(self.match.cursor + 1 if self.match.can_redo else 0)
        self.playing = playing and not self.moment

    def _next_moment(self) -> None:
        cursors = [moment.cursor for moment in self.moments or ()]
        self.seek(next((cursor for cursor in cursors if cursor > self.match.cursor), cursors[0]))

    def update(self) -> bool:
        if self.moments is None and self._coach.done:
            self.moments = self._coach.result()
            self._go(self.match.cursor)
            return True
        if not self.playing or self.app.now < self.changed_at + _STEP_SECONDS * self.app.pace:
            return False
        self._go(self.match.cursor + 1)
        self.playing = self.playing and self.match.can_redo
        return True

    def handle(self, event: Input) -> bool:
        cursor = self.match.cursor
        jumps: dict[Command | None, int] = {Command.FIRST: 0, Command.LAST: len(self.match.steps)}
        jumps |= {Command.PAGE_UP: cursor - 1, Command.PAGE_DOWN: cursor + 1}
        if event.step.real and not self.app.ui.keyboard:  # otherwise the arrows move the focus
            jumps[Command.STEP] = cursor + int(event.step.real)
        if event.command in jumps:
            self.seek(jumps[event.command])
        return event.command in jumps

    def _remark(self, moment: Moment[M]) -> str:
        name = self.match.players[moment.seat].name
        if moment.kind == MISSED_WIN:
            return _("{name} could have won from here, starting with the card that is shown.").format(
                name=name
            )
        if moment.kind == MISSED_FIT:
            return _("{name} laid nothing here, but the card that is shown fitted.").format(name=name)
        if moment.kind == DEAD_END:
            return _("After the next move, the puzzle could no longer be solved. This one keeps it open.")
        return presentation_for(self.match.game).remark(name, moment)

    def leave(self) -> None:
        self._coach.cancel()

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
        moment, theme = self.moment, ui.theme
        ui.box(rect, theme.glow if moment else theme.paper, 14, border=theme.outline)
        room = rect.inflate(-16, -10)
        coach = cut(room, "right", 190)
        if self.moments:
            label = ngettext("Coach: {count} moment", "Coach: {count} moments", len(self.moments))
            button(ui, "coach", coach, label, self._next_moment, icon="learn", size=15)
        else:
            verdict = (
                _("The coach is thinking…")
                if self.moments is None
                else _("The coach found nothing to improve.")
            )
            ui.text(verdict, coach, 14, theme.soft)
        ui.text(self._remark(moment) if moment else last_move, room.inflate(-8, 0), 16, align=LEFT)

    def draw_bar(self, ui: Gui, rect: FRect) -> None:
        match, last = self.match, len(self.match.steps) - 1
        controls = (
            ("first", _("To the start"), partial(self.seek, 0)),
            ("left", _("One move back"), partial(self.seek, match.cursor - 1)),
            ("pause" if self.playing else "play", _("Play or pause"), self._toggle),
            ("right", _("One move on"), partial(self.seek, match.cursor + 1)),
            ("last", _("To the end"), partial(self.seek, last)),
        )
        for i, cell in enumerate(columns(cut(rect, "left", 256), len(controls), 4)):
            icon_button(ui, f"transport:{i}", cell, *controls[i], main=i == 2)
        button(ui, "close", cut(rect, "right", 120), _("Close"), self.app.pop)
        ui.box(rect, ui.theme.paper, 14, border=ui.theme.outline)
        ui.text(f"{match.cursor} / {last}", cut(rect, "right", 90, 0), 15)
        track = slider(
            ui, "scrub", _("Moves so far"), rect.inflate(-16, -6).move(0, 4), match.cursor, last, self.seek
        )
        for moment in self.moments or ():
            at = complex(track.x + track.w * moment.cursor / max(1, last), centre(track).imag - 17)
            ui.disc(at, 6, ui.theme.glow, ui.theme.ink, 1.5)
