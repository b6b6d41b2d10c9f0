"""Runs a match at the table: whose hand is open, when a bot moves, hints, undo and redo.

The table draws what the director holds. A plain game, a lesson, a puzzle and a replay each have their
own director.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.core.rules import HUMAN, Event
from game.match.jobs import Job
from game.match.match import Match, Step
from game.scenes.app import App
from game.ui.gui import Gui
from game.ui.input import Input

WHOLE = 3  # the hint step that shows the whole move

# Seconds before a bot's move is played, by its kind, so that a child can follow.
_PAUSES = {"lay": 1.2, "draw": 1.0, "end": 0.35, "keep": 0.45, "turn": 0.45, "give": 0.45}
_HEAD_START = 0.3  # of those, the last move's animation has the processor to itself for this long
_SAME_TURN = 0.65  # the most, between two moves of one turn
_AFTER_NEWS = 1.0  # more, after something that takes a moment to take in
_NEWS = ("deal", "flip", "swap-begins", "swap", "challenge", "last-round")


@dataclass
class Hint:
    job: Job[Any] | None
    move: Any = None
    step: int = 1  # 1: which card. 2: where. 3: the whole move
    wanted: bool = False  # Enter was pressed while it was on its way
    since: float = 0.0  # when it last told more
    unasked: bool = False  # a lesson's: it points the way, and leaves the move to the player

    @property
    def whole(self) -> bool:
        return self.move is not None and (self.step >= WHOLE or self.move.kind not in ("lay", "give"))


class Director:
    caption_height = 0.0  # room above the board, for `draw_caption`
    spectating = False  # nobody plays: the director draws the bar itself
    savable = False
    closes_itself = True  # `conclude` comes a moment after the end, without a click

    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match = app, match
        self.hint: Hint | None = None
        self.news: list[Event] = [] if match.step.ply else list(match.step.events)  # for the table to show
        self.changed_at = app.now
        self._present: int | None = None  # of several people, the one who is at the screen
        self._bot: Job[Any] | None = None
        self._closed = False  # the end of the deal has been shown

    # What each kind of table changes.

    @property
    def ended(self) -> bool:
        return self.match.state.to_act is None

    def moved(self) -> None:
        """The position has changed."""

    def save(self) -> None:
        """Store the match, if this kind is stored."""

    def conclude(self) -> None:
        """The deal has ended: show what comes next."""

    def objection(self, move: Any) -> str:
        """Why a legal move is not wanted here, if it is not."""
        return ""

    def instruction(self) -> str:
        """Replaces the table's own sentence on what to do now."""
        return ""

    def thinker(self, level: str) -> Callable[[], Any]:
        return self.match.thinker(level)

    def draw_caption(self, ui: Gui, rect: FRect) -> None:
        """Fill the room that `caption_height` asks for."""

    def draw_bar(self, ui: Gui, rect: FRect) -> None:
        """Draw the bar's controls, when `spectating`."""

    def handle(self, event: Input) -> bool:
        """See an event before the table does. True to keep it."""
        return False

    def point_at(self, seat: int) -> None:
        """A seat was clicked."""

    def leave(self) -> None:
        """The table is closing."""

    # Who sees what.

    @property
    def viewer(self) -> int | None:
        """The seat whose hand lies open."""
        humans, acting = self.match.humans, self.match.state.to_act
        if len(humans) < 2:
            return humans[0] if humans else 0
        if self.app.settings.now.curtain:
            return acting if acting == self._present else None
        if acting in humans:
            return int(acting)
        return humans[0] if self._present is None else self._present

    @property
    def awaited(self) -> int | None:
        """The person whose hand is behind the curtain until they say that they are here."""
        acting: int | None = self.match.state.to_act
        return acting if acting in self.match.humans and self.viewer is None else None

    @property
    def my_move(self) -> bool:
        acting = self.match.state.to_act
        return not (self.spectating or self.ended) and acting in self.match.humans and acting == self.viewer

    def lift_curtain(self) -> None:
        self._present = self.match.state.to_act
        self.app.spend_burst()

    # Moves.

    def begin(self) -> None:
        """The table has opened."""
        self._advance(None)
        self._hand_over()

    def play(self, move: Any) -> None:
        """Make a legal move for whoever must act."""
        mover = self.viewer if self.my_move else None
        if mover is not None:
            self._present = mover
            self.app.spend_click()
        self._advance(self.match.play(move))
        if mover not in (None, self.match.state.to_act):
            self._hand_over()

    def _hand_over(self) -> None:
        """Another person may be next, and no burst of clicks may act for them."""
        if len(self.match.humans) > 1:
            self.app.spend_burst()

    def deal_next(self) -> None:
        self._present = None
        self._advance(self.match.deal_next())
        self._hand_over()

    def _advance(self, step: Step | None) -> None:
        if step:
            self.news += step.events
        if (automatic := self.match.automatic(self.match.state)) and not self.spectating:
            self.news += self.match.play(automatic).events
        self.settle()
        if (
            step
            and step.seat not in (None, self.match.state.to_act)
            and self.match.state.to_act in self.match.humans
        ):
            self.news.append(Event("your-turn", self.match.state.to_act))

    def settle(self) -> None:
        """Drop all that belonged to the last position, a bot's unfinished thought included."""
        self.hint = self._bot = None
        self.changed_at, self._closed = self.app.now, False
        if self.app.settings.now.curtain and self._present != self.match.state.to_act:
            self._present = None
        self.moved()

    def undo(self) -> None:
        self._rewind(self.match.undo)

    def redo(self) -> None:
        self._rewind(self.match.redo)

    def _rewind(self, go: Callable[[], bool]) -> None:
        if not self.spectating and go():
            self.news.append(Event("undo", 0))
            self.settle()

    def show_end(self) -> None:
        self._closed = True
        self.conclude()

    def update(self) -> bool:
        state = self.match.state
        if self.ended:
            due = (
                self.closes_itself
                and not self._closed
                and self.app.now >= self.changed_at + 1.6 * self.app.pace
            )
            if due:
                self.show_end()
            return due
        kind = self.match.players[state.to_act].kind
        return self._update_hint() if kind == HUMAN else self._update_bot(kind)

    def _update_bot(self, level: str) -> bool:
        if self.app.now < self.changed_at + _HEAD_START * self.app.pace:
            return False
        self._bot = self._bot or Job(self.thinker(level))
        if not self._bot.done or (move := self._bot.result()) is None:
            return False
        last, pause = self.match.step, _PAUSES[move.kind]
        if last.seat == last.state.to_act:
            pause = min(pause, _SAME_TURN)
        pause += _AFTER_NEWS * any(event.kind in _NEWS for event in last.events)
        if self.app.now < self.changed_at + pause * self.app.pace:
            return False
        self.play(move)
        return True

    # Hints.

    def ask_hint(self) -> None:
        if not self.my_move:
            return
        if self.hint is None:
            self.hint = Hint(Job(self.thinker("hard")))
        elif self.hint.job or self.hint.unasked or not self.hint.whole:
            self.hint.unasked = False
            self.hint.step = min(WHOLE, self.hint.step + 1)
            if not self.hint.job:
                self._hinted(self.hint)

    def _hinted(self, hint: Hint) -> None:
        hint.since = self.app.now
        self.news.append(Event("hint", 0))
        if hint.whole and not self.match.assisted:
            self.match.assisted = True
            self.save()

    def _update_hint(self) -> bool:
        hint = self.hint
        if not hint or not hint.job or not hint.job.done:
            return False
        hint.move, hint.job = hint.job.result(), None
        self._hinted(hint)
        if hint.wanted:
            self.play_hint()
        return True

    def play_hint(self) -> bool:
        """Play the move that a hint shows, now or as soon as it is found. False if there is none."""
        hint = self.hint
        if not hint or hint.unasked or not self.my_move:
            return False
        hint.wanted = bool(hint.job)
        if hint.whole:
            self.play(hint.move)
        return hint.whole or hint.wanted
