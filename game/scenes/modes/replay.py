"""Stepping through a finished game, with the coach's remarks."""

from functools import partial

from pygame import FRect

from game.core.rules import M, S
from game.match.coach import Review, review
from game.match.jobs import Job
from game.match.match import Match
from game.scenes.app import App
from game.scenes.modes.review.habit import Habit
from game.scenes.modes.review.practice import PracticeDirector
from game.scenes.modes.review.tour import Stop, draw_coach, stops
from game.scenes.modes.tables import show_table
from game.scenes.people import up_to_date
from game.scenes.presentation import presentation_for
from game.scenes.table.director import Director
from game.scenes.table.hints import WHOLE, Hint
from game.ui.art.portraits import Mood
from game.ui.canvas import LEFT, centre, columns, cut
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.widgets import button, icon_button, slider

_STEP_SECONDS = 1.0


class ReplayDirector(Director[S, M]):
    caption_height = 72
    spectating = True

    def __init__(self, app: App, match: Match[S, M]) -> None:
        whole = match.excerpt(0, match.cursor)
        super().__init__(app, match.excerpt(0, match.cursor))
        self.match.rename([player.name for player in up_to_date(app, match.players)])
        self.seat = next(iter(match.humans), 0)
        self.playing = False
        self.review: Review[M] | None = None  # until the coach has thought
        self.stops: list[Stop[M]] = []
        self._here: int | None = None  # the stop that is shown
        self._next = 0
        self._coach = Job(partial(review, whole, match.humans or list(range(len(match.players)))))

    @property
    def viewer(self) -> int:
        return self.seat

    def point_at(self, seat: int) -> None:
        self.seat = seat

    def _go(self, cursor: int, here: int | None = None) -> None:
        match = self.match
        cursor = max(0, min(len(match.steps) - 1, cursor))
        if cursor == match.cursor + 1:
            self.announce(match.steps[cursor])
        match.seek(cursor)
        if here is None:
            here = next((i for i, stop in enumerate(self.stops) if stop.cursor == cursor), None)
        self.changed_at, self._here, self.hint, self.moment = self.app.now, here, None, None
        if here is not None:
            self.moment = moment = self.stops[here].moment
            self.seat, self.playing, self._next = moment.seat, False, here + 1
            self.hint = Hint(None, moment.better[0], WHOLE) if moment.better else None

    def seek(self, cursor: int) -> None:
        self.playing = False
        self._go(cursor)

    def _toggle(self) -> None:
        playing = not self.playing
        if playing:
            self._go(self.match.cursor + 1 if self.match.can_redo else 0)
        self.playing = playing and not self.moment

    def _show(self, number: int) -> None:
        """A stop of the tour. After the last comes the habit."""
        self.playing = False
        if number < len(self.stops):
            self._go(self.stops[number].cursor, number)
        elif self.review:
            again = partial(self._show if self.stops else self.seek, 0)
            self.app.push(Habit(self.app, self.match.game, self.review.habit, again))

    def _play_on(self) -> None:
        self.playing = False
        humans, acting = self.match.humans, self.match.state.to_act
        seat = next(seat for seat in (self.seat, acting, humans[0]) if seat in humans)
        better = self.hint.move if self.hint else None
        show_table(PracticeDirector(self.app, self.match, seat or 0, better), over=True)

    def _find_words(self) -> None:
        if self.review:
            self.stops = stops(presentation_for(self.match.game), self.review)

    def resume(self) -> None:
        super().resume()
        self._find_words()  # the language may have changed

    def update(self) -> bool:
        if self.review is None and self._coach.done:
            self.review = self._coach.result()
            self._find_words()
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

    def leave(self) -> None:
        self._coach.cancel()

    def spoken(self) -> str:
        """What the coach says now. Between its stops it is silent."""
        if self._here is not None:
            _cursor, moment, words = self.stops[self._here]
            alone = len(self.match.humans) == 1 or len(self.match.players) == 1
            name = self.match.players[moment.seat].name
            return words if alone else _("{name}: {words}").format(name=name, words=words)
        if self.match.cursor:
            return ""
        if self.review is None:
            return _("The coach is thinking…")
        if not self.review.moments:
            return _("I saw nothing to put right!")
        return ngettext(
            "I have {count} move to show you.", "I have {count} moves to show you.", len(self.stops)
        )

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
        moment, theme, words = self.moment, ui.theme, self.spoken()
        pleased = not moment.better if moment else bool(words and self.review and not self.review.moments)
        mood = Mood.PLEASED if pleased else Mood.CALM if self.review else Mood.THINKING
        draw_coach(ui, cut(rect, "left", min(rect.h, 76), 6), mood)
        edge = (theme.good if pleased else theme.glow) if moment else theme.outline
        ui.box(rect, theme.paper if words else theme.tray, 14, border=edge, width=3 if moment else 1)
        ui.text(words or last_move, rect.inflate(-24, -8), 19, theme.ink if words else theme.light, LEFT)

    def draw_bar(self, ui: Gui, rect: FRect) -> None:
        match, last, theme = self.match, len(self.match.steps) - 1, ui.theme
        controls = (
            ("first", _("To the start"), partial(self.seek, 0)),
            ("left", _("One move back"), partial(self.seek, match.cursor - 1)),
            ("pause" if self.playing else "play", _("Play or pause"), self._toggle),
            ("right", _("One move on"), partial(self.seek, match.cursor + 1)),
            ("last", _("To the end"), partial(self.seek, last)),
        )
        for i, cell in enumerate(columns(cut(rect, "left", 236), len(controls), 4)):
            icon_button(ui, f"transport:{i}", cell, *controls[i])
        close, coach = cut(rect, "right", 48, 6), cut(rect, "right", 164, 6)
        play_on = cut(rect, "right", 190) if match.humans else None
        ui.box(rect, theme.paper, 14, border=theme.outline)
        ui.text(f"{match.cursor} / {last}", cut(rect, "right", 86, 0), 15)
        track = slider(
            ui, "scrub", _("Moves so far"), rect.inflate(-12, -6).move(0, 4), match.cursor, last, self.seek
        )
        for stop in self.stops:
            at = complex(track.x + track.w * stop.cursor / max(1, last), centre(track).imag - 18)
            if stop.moment.better:
                ui.disc(at, 6, theme.glow, theme.ink, 1.5)
            else:
                ui.icon("star", at, 15, theme.good)
        if play_on:
            label, going = _("Play on from here"), match.state.to_act is not None
            button(ui, "play-on", play_on, label, self._play_on, icon="hand", enabled=going, size=16)
        label = _("My tip") if self._next >= len(self.stops) else _("Next") if self._next else _("Show me")
        show, ready = partial(self._show, self._next), self.review is not None
        button(ui, "coach", coach, label if ready else "…", show, icon="learn", main=True, enabled=ready)
        icon_button(ui, "close", close, "close", _("Close"), self.app.pop)
