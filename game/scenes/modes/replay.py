"""The table of a finished game, with the coach's remarks above it and a replay's controls below."""

from functools import partial

from pygame import FRect

from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.modes.review.habit import Habit
from game.scenes.modes.review.playback import Playback
from game.scenes.modes.review.practice import start_practice
from game.scenes.modes.review.tour import draw_coach
from game.scenes.modes.tables import push_table
from game.scenes.people import update_names
from game.scenes.table.board import AnyBoard
from game.scenes.table.context import AnyContext
from game.scenes.table.narration import narrate
from game.scenes.table.scene import Exits, TableScene
from game.scenes.table.session.mode import Caption, Mode
from game.scenes.table.session.session import AnySession
from game.scenes.table.view import ModeKind
from game.ui.art.portraits import Mood
from game.ui.canvas import LEFT
from game.ui.commands import Command
from game.ui.controls import Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import columns, cut
from game.ui.widgets import Button, slider

_CAPTION_HEIGHT = 72


class ReplayScene(TableScene):
    def __init__(self, session: AnySession, board: AnyBoard, exits: Exits) -> None:
        self.playback = Playback(session)
        super().__init__(session, board, exits)
        self.listeners.remove(self.announcer.hear)  # `_read_aloud` tells every move, in either direction
        self._said: tuple[int, str] | None = None  # the cursor, and the words that were read there

    @property
    def caption(self) -> Caption:
        return Caption(_CAPTION_HEIGHT, self._draw_coach)

    def uncover(self) -> None:
        super().uncover()
        self.playback.find_words()  # the language may have changed
        self._said = None

    def leave(self) -> None:
        self.playback.close()

    def update(self) -> bool:
        return self.playback.update()

    def prepare(self, ui: Gui) -> None:
        super().prepare(ui)
        if ui.live and self.app.speaks:
            self._read_aloud()

    def _move_words(self) -> str:
        """The move that led to the position shown."""
        match = self.session.match
        seat = match.step.seat
        words = narrate(self.board, match.seen(match.step, None))
        if words or seat is None:
            return words
        return _("{name} ends the turn.").format(name=self.context.view.name(seat))

    def _read_aloud(self) -> None:
        """Read a new position's move and the coach's words there, in place of all that was being said."""
        playback = self.playback
        move = self._move_words() if playback.cursor and playback.stepped else ""
        words = f"{move} {playback.coach_words()}".strip()
        if self._said != (playback.cursor, words):
            self._said = (playback.cursor, words)
            self.app.say(words)
            playback.wait_for_speech(words)

    def seat_action(self, seat: int) -> None:
        self.session.viewer.watch(seat)

    def handle(self, event: Input) -> bool:
        if event.command is Command.SAY_AGAIN:
            self._said = None
            return True
        playback = self.playback
        cursors: dict[Command | None, int] = {
            Command.FIRST: 0,
            Command.LAST: playback.last_cursor,
            Command.PAGE_UP: playback.cursor - 1,
            Command.PAGE_DOWN: playback.cursor + 1,
        }
        if event.step.real and not self.app.ui.keyboard:  # otherwise the arrows move the focus
            cursors[Command.STEP] = playback.cursor + int(event.step.real)
        if event.command not in cursors:
            return super().handle(event)
        playback.seek(cursors[event.command])
        return True

    def _show_next(self) -> None:
        """The coach's next stop. After the last comes the habit to work on."""
        playback = self.playback
        playback.pause()
        if playback.next_stop < len(playback.stops):
            playback.go_to_stop(playback.next_stop)
        elif playback.review:
            again = partial(playback.go_to_stop if playback.stops else playback.seek, 0)
            self.app.push(Habit(self.app, self.game, playback.review.habit, again))

    def _play_on(self) -> None:
        self.playback.pause()
        view = self.context.view
        seat = next((seat for seat in view.people if seat == view.viewer), None)
        if seat is None:
            seat = next((seat for seat in view.people if seat == view.to_act), view.people[0])
        start_practice(self.app, self.session.match, seat, better=view.hint.move if view.hint else None)

    def _draw_coach(self, ui: Gui, context: AnyContext, rect: FRect, last_move: str) -> None:
        theme, review, stop = ui.theme, self.playback.review, self.playback.stop
        words = self.playback.coach_words()
        border: str | None
        if stop:
            pleased = not stop.moment.better
            border = theme.good if pleased else theme.glow
        else:
            pleased = bool(words and review and not review.moments)
            border = theme.outline
        mood = Mood.THINKING if review is None else Mood.PLEASED if pleased else Mood.CALM
        draw_coach(ui, cut(rect, "left", min(rect.h, 76), 6), mood)
        ui.box(rect, theme.paper if words else theme.tray, 14, border=border, width=3 if stop else 1)
        ui.text(words or last_move, rect.inflate(-24, -8), 19, theme.ink if words else theme.light, LEFT)

    def _draw_transport(self, ui: Gui, rect: FRect) -> None:
        playback = self.playback
        buttons = (
            ("first", _("To the start"), partial(playback.seek, 0)),
            ("left", _("One move back"), partial(playback.seek, playback.cursor - 1)),
            ("pause" if playback.playing else "play", _("Play or pause"), playback.play_or_pause),
            ("right", _("One move on"), partial(playback.seek, playback.cursor + 1)),
            ("last", _("To the end"), partial(playback.seek, playback.last_cursor)),
        )
        for index, cell in enumerate(columns(rect, len(buttons), 4)):
            icon, label, action = buttons[index]
            Button(ItemId("transport", index), label, action, icon=icon).draw_icon(ui, cell)

    def _draw_timeline(self, ui: Gui, rect: FRect) -> None:
        """A slider through the moves, with a dot for each mistake and a star for the praise."""
        playback, theme, last = self.playback, ui.theme, self.playback.last_cursor
        ui.box(rect, theme.paper, 14, border=theme.outline)
        count = _("Move {number} of {count}").format(number=playback.cursor, count=last)
        ui.text(count, cut(rect, "right", 92, 0).inflate(-10, 0), 14)
        room = rect.inflate(-12, -6).move(0, 4)
        track = slider(
            ui,
            "scrub",
            room,
            label=_("Moves so far"),
            value=playback.cursor,
            maximum=last,
            change=playback.seek,
        )
        for stop in playback.stops:
            at = complex(track.x + track.w * stop.cursor / max(1, last), track.centery - 18)
            if stop.moment.better:
                ui.disc(at, 6, theme.glow, theme.ink, 1.5)
            else:
                ui.icon("star", at, 15, theme.good)

    def _coach_label(self) -> str:
        playback = self.playback
        if playback.review is None:
            return "…"
        if playback.next_stop >= len(playback.stops):
            return _("My tip")
        return _("Next") if playback.next_stop else _("Show me")

    def draw_bar(self, ui: Gui) -> None:
        view, rect = self.context.view, self.context.layout.bar.copy()
        self._draw_transport(ui, cut(rect, "left", 236))
        close, coach = cut(rect, "right", 48, 6), cut(rect, "right", 164, 6)
        play_on = cut(rect, "right", 190) if view.people else None
        self._draw_timeline(ui, rect)
        if play_on:
            label, going = _("Play on from here"), view.to_act is not None
            Button("play-on", label, self._play_on, icon="hand", enabled=going).draw(ui, play_on, size=16)
        ready = self.playback.review is not None
        button = Button("coach", self._coach_label(), self._show_next, icon="learn", main=True, enabled=ready)
        button.draw(ui, coach)
        Button("close", _("Close"), self.app.pop, icon="close").draw_icon(ui, close)


def show_replay(app: App, match: AnyMatch, *, last_deal_only: bool = False) -> None:
    """Replay a match up to its cursor, over the present screen, to which it returns."""
    replayed = match.excerpt(match.cursor - match.step.ply if last_deal_only else 0, match.cursor)
    update_names(app, replayed)
    push_table(app, replayed, Mode(kind=ModeKind.REPLAY), ReplayScene)
