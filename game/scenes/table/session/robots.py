"""The robots' pace: each thinks in a job, and then waits long enough for a child to follow."""

from collections.abc import Callable
from typing import Any, Generic

from game.core.rules import EventKind, M, MoveKind
from game.match.jobs import Job
from game.match.match import Step
from game.scenes.app import App

# Seconds, at the normal pace.
_PAUSES = {MoveKind.LAY: 1.2, MoveKind.DRAW: 1.0, MoveKind.END: 0.35}  # before a move of that kind
_OTHER_PAUSE = 0.45
_SAME_TURN_PAUSE = 0.65  # the most, between two moves of one turn
_BIG_EVENT_PAUSE = 1.0  # added after one of `_BIG_EVENTS`
_THINKING_DELAY = 0.3  # the start of a pause, in which the last move's animation has the processor to itself
_AIMING = 0.9  # the least time for which a robot shows a card before laying it

_BIG_EVENTS = {
    EventKind.DEAL,
    EventKind.FLIP,
    EventKind.SWAP_BEGINS,
    EventKind.SWAP,
    EventKind.CHALLENGE,
    EventKind.LAST_ROUND,
}


def _pause_before(move: M, last: Step[Any, M]) -> float:
    pause = _PAUSES.get(move.kind, _OTHER_PAUSE)
    if last.seat == last.state.to_act:
        pause = min(pause, _SAME_TURN_PAUSE)
    if any(event.kind in _BIG_EVENTS for event in last.events):
        pause += _BIG_EVENT_PAUSE
    return pause


class RobotPace(Generic[M]):
    def __init__(self, app: App, play: Callable[[M], None], *, aims: bool) -> None:
        """If it `aims`, a robot shows each card before laying it."""
        self._app = app
        self._play = play
        self._aims = aims
        self._since = app.now  # when the position arose
        self._held_until = app.now
        self._thinking: Job[M | None] | None = None
        self.aimed: M | None = None  # the move whose card is being shown
        self.aimed_since = app.now

    def reset(self) -> None:
        """Drop any thought about the last position, and start the pause for this one."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
        self.aimed = None
        self._since = max(self._app.now, self._held_until)

    def hold_back(self, seconds: float) -> None:
        """Start no pause for that long, at the normal pace."""
        self._held_until = max(self._held_until, self._app.now + seconds * self._app.pace)

    def update(self, last: Step[Any, M], thinker: Callable[[], Callable[[], M | None]]) -> bool:
        """Move a robot on, in the position after `last`. True if it has begun to aim, or has played.

        `thinker` is called once for each position, and gives the work of finding the move.
        """
        now, pace = self._app.now, self._app.pace
        if now < self._since + _THINKING_DELAY * pace:
            return False
        self._thinking = self._thinking or Job(thinker())
        move = self._thinking.result() if self._thinking.done else None
        if move is None:
            return False
        due = self._since + _pause_before(move, last) * pace
        if self.aimed is not None:
            due = self.aimed_since + _AIMING * pace
        elif self._aims and move.kind == MoveKind.LAY and now >= due - _AIMING * pace / 2:
            self.aimed, self.aimed_since = move, now
            return True
        if now < due:
            return False
        self._play(move)
        return True
