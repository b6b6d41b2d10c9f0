"""Where a replay stands: stepping and playing through a finished game, and the coach's stops in it."""

from functools import partial
from typing import Any

from game.match.coach import Review, review
from game.match.jobs import Job
from game.scenes.modes.review.tour import Stop, stops
from game.scenes.presentation import presentation_for
from game.scenes.table.session.session import AnySession
from game.ui.i18n import _, ngettext
from game.ui.phrases import addressed

_STEP_SECONDS = 1.0  # between two moves, at the normal pace
_SPEECH_RATE = 12  # letters a second, of a slow voice
_COACH_DELAY = 0.2  # seconds for the table to be painted first. Without it, the first frame took 95 ms


class Playback:
    def __init__(self, session: AnySession) -> None:
        self._session = session
        self._match = match = session.match
        self.playing = False
        self.review: Review[Any] | None = None  # until the coach has thought
        self.stops: list[Stop[Any]] = []
        self.stop: Stop[Any] | None = None  # the one that is shown
        self.next_stop = 0
        self.stepped = False  # the player chose this position, and not the coach
        self._speech_ends = 0.0
        self._seats = match.humans or list(range(len(match.players)))  # whose moves are reviewed
        self._coach: Job[Review[Any]] | None = None
        self._coach_starts = session.app.now + _COACH_DELAY
        session.viewer.watch(self._seats[0])

    @property
    def cursor(self) -> int:
        return self._match.cursor

    @property
    def last_cursor(self) -> int:
        return len(self._match.steps) - 1

    def close(self) -> None:
        if self._coach:
            self._coach.cancel()

    def _go(self, cursor: int) -> None:
        """Playing pauses at a stop."""
        cursor = max(0, min(self.last_cursor, cursor))
        number = next((number for number, stop in enumerate(self.stops) if stop.cursor == cursor), None)
        if number is None:
            self.stop = None
            self._session.seek(cursor)
        else:
            self.go_to_stop(number)
        self.stepped = True

    def go_to_stop(self, number: int) -> None:
        self.stop = self.stops[number]
        self.next_stop = number + 1
        self.stepped = False
        self.playing = False
        self._session.seek(self.stop.cursor, self.stop.moment)

    def seek(self, cursor: int) -> None:
        self.playing = False
        self._go(cursor)

    def pause(self) -> None:
        self.playing = False

    def play_or_pause(self) -> None:
        self.playing = not self.playing
        if self.playing:
            self._go(self.cursor + 1 if self._match.can_redo else 0)

    def wait_for_speech(self, words: str) -> None:
        """Play no further move for as long as it takes to say these words."""
        self._speech_ends = self._session.app.now + len(words) / _SPEECH_RATE

    def find_words(self) -> None:
        """Put the coach's review into the present language."""
        if self.review:
            self.stops = stops(presentation_for(self._match.game), self.review)
            self.stop = self.stops[self.next_stop - 1] if self.stop else None

    def update(self) -> bool:
        """Take the coach's review when it comes, and play on. True if the picture has changed."""
        app = self._session.app
        if self._coach is None and app.now >= self._coach_starts:
            self._coach = Job(partial(review, self._match.excerpt(0, self.last_cursor), self._seats))
        if self.review is None and self._coach and self._coach.done:
            self.review = self._coach.result()
            self.find_words()
            self._go(self.cursor)
            return True
        next_move_at = max(self._session.changed_at + _STEP_SECONDS * app.pace, self._speech_ends)
        if not self.playing or app.now < next_move_at:
            return False
        self._go(self.cursor + 1)
        self.playing = self.playing and self._match.can_redo
        return True

    def coach_words(self) -> str:
        """What the coach says now. Between its stops it is silent."""
        match = self._match
        if self.stop:
            if len(match.humans) == 1 or len(match.players) == 1:
                return self.stop.words
            name = match.players[self.stop.moment.seat].name
            return addressed(self.stop.words, name)
        if self.cursor:
            return ""
        if self.review is None:
            return _("The coach is thinking…")
        if not self.review.moments:
            return _("I saw nothing to put right!")
        count = len(self.stops)
        return ngettext("I have {count} move to show you.", "I have {count} moves to show you.", count)
