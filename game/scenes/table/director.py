"""Runs a match at the table: whose hand is open, when a bot moves, hints, undo and redo.

The table draws what the director holds. A plain game, a lesson, a puzzle and a replay each have their
own director.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Generic

from pygame import FRect

from game.core.robots import plays_as
from game.core.rules import HUMAN, Event, EventKind, M, MoveKind, S
from game.match.coach import Moment
from game.match.jobs import Job
from game.match.match import Match, Step
from game.scenes.app import App
from game.scenes.table.hints import Hint
from game.ui.controls import Gui
from game.ui.input import Input

# Seconds before a bot's move is played, by its kind, so that a child can follow.
_PAUSES, _SHORT_PAUSE = {MoveKind.LAY: 1.2, MoveKind.DRAW: 1.0, MoveKind.END: 0.35}, 0.45
_HEAD_START = 0.3  # of those, the last move's animation has the processor to itself for this long
_AIMING = 0.9  # the least time for which a bot shows a card before laying it, where a game shows that
_LANDING = 0.4  # from a bot's move to "your turn"
_SAME_TURN = 0.65  # the most, between two moves of one turn
_AFTER_UPHEAVAL = 1.0  # more, after one of these, which take a moment to take in
_UPHEAVALS = {
    *(EventKind.DEAL, EventKind.FLIP, EventKind.SWAP_BEGINS),
    *(EventKind.SWAP, EventKind.CHALLENGE, EventKind.LAST_ROUND),
}


class Cue(StrEnum):
    """Something that happens at the table, and not in the game."""

    YOUR_TURN = "your-turn"
    UNDO = "undo"
    HINT = "hint"
    LAST_CARD = "last-card"


class Director(Generic[S, M]):
    caption_height = 0.0  # room above the board, for `draw_caption`
    spectating = False  # nobody plays: the director draws the bar itself
    savable = False
    face_up = False  # a puzzle against a robot: its cards are shown too
    shows_aim = False  # the board draws `intent`, and a bot waits for that; the table sets it
    closes_itself = True  # `conclude` comes a moment after the end, without a click
    teaching = False  # there are no tools, and a card that is dropped in no place gets no refusal
    pointed_control = ""  # what the pointing hand should click, whatever the hint

    def __init__(self, app: App, match: Match[S, M]) -> None:
        self.app, self.match = app, match
        self.hint: Hint[M] | None = None
        self.moment: Moment[M] | None = None  # what the coach speaks of, which the board marks
        self._events: list[Event | Cue] = [] if match.step.ply else list(match.step.events)
        self.changed_at = app.now
        self._present: int | None = None  # of several people, the one who is at the screen
        self._bot: Job[M | None] | None = None
        self.intent: M | None = None  # the move that a bot is about to make
        self.intent_since = self.shown_since = app.now  # the second is when the pointing hand set off
        self._greet_at: float | None = None  # when a bot's move will have landed
        self._nearest = next(iter(match.humans), 0)
        self._closed = False  # the end of the deal has been shown

    # What each kind of table changes.

    @property
    def ended(self) -> bool:
        return self.match.state.to_act is None

    @property
    def dead_end(self) -> bool:
        """Whether the player is told that the puzzle is lost. That waits until they ask, or cannot move."""
        return bool(self.hint and not self.hint.job and not self.hint.move and not self.spectating)

    def moved(self) -> None:
        """The position has changed."""

    def save(self) -> None:
        """Store the match, if this kind is stored."""

    def conclude(self) -> None:
        """The deal has ended: show what comes next."""

    def objection(self, move: M) -> str:
        """Why a legal move is not wanted here, if it is not."""
        return ""

    def instruction(self, halfway: bool) -> str:
        """Replaces the table's own sentence on what to do now, or on a move's second gesture."""
        return ""

    def spoken(self) -> str:
        """What to read aloud beside the table's own sentence. It is said when it changes."""
        return ""

    def thinker(self, level: str) -> Callable[[], M | None]:
        return self.match.thinker(level)

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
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
        self._stop_thinking()

    # Who sees what.

    @property
    def viewer(self) -> int | None:
        """The seat whose hand lies open."""
        humans, acting = self.match.humans, self.match.state.to_act
        if len(humans) < 2:
            return humans[0] if humans else 0
        if self.curtained:
            return acting if acting == self._present else None
        if acting in humans:
            return acting
        return humans[0] if self._present is None else self._present

    @property
    def curtained(self) -> bool:
        return len(self.match.humans) > 1 and self.app.settings.now.curtain

    @property
    def awaited(self) -> int | None:
        """The person whose hand is behind the curtain until they say that they are here."""
        acting = self.match.state.to_act
        return acting if acting in self.match.humans and self.viewer is None else None

    @property
    def my_move(self) -> bool:
        acting = self.match.state.to_act
        return not (self.spectating or self.ended) and acting in self.match.humans and acting == self.viewer

    @property
    def nearest(self) -> int:
        """The seat by the hand: the viewer's, or that of whoever was or will be."""
        return next(seat for seat in (self.viewer, self.awaited, self._nearest) if seat is not None)

    @property
    def in_the_light(self) -> int | None:
        """The seat whose turn the table shows. It stays a bot's until its move has landed."""
        return self.match.state.to_act if self._greet_at is None else self.match.step.seat

    @property
    def greeted(self) -> bool:
        return self.my_move and self._greet_at is None

    def lift_curtain(self) -> None:
        self._present, self._greet_at = self.match.state.to_act, None
        self.app.spend_burst()

    # Moves.

    def begin(self) -> None:
        """The table has opened."""
        self._advance(None)
        self._hand_over()

    def resume(self) -> None:
        """The table is back on top. The curtains may have been switched off meanwhile."""
        self.match.set_open_hands(not self.app.settings.now.curtain)
        if not self.spectating and not self.match.can_redo and self.match.automatic(self.match.state):
            self._advance(None)

    def play(self, move: M) -> None:
        """Make a legal move for whoever must act."""
        mover = self.viewer if self.my_move else None
        if mover is not None:
            self._present = self._nearest = mover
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

    def announce(self, what: Step[S, M] | Cue) -> None:
        self._events += [what] if isinstance(what, Cue) else self.match.seen(what, self.viewer)

    def take_events(self) -> list[Event | Cue]:
        """What has happened since the last call, as far as the viewer may know it."""
        events, self._events = self._events, []
        return events

    def _advance(self, step: Step[S, M] | None) -> None:
        match = self.match
        match.set_open_hands(not self.app.settings.now.curtain)
        if step:
            self.announce(step)
            if step.move and step.move.kind == MoveKind.LAY and self._down_to_one(step):
                self.announce(Cue.LAST_CARD)
        while not self.spectating and (automatic := match.automatic(match.state)):
            self.announce(match.play(automatic))
        self.settle()
        acting = match.state.to_act
        if step and step.seat is not None and step.seat != acting and acting in match.humans:
            self._greet_at = self.app.now + _LANDING * self.app.ui.speed * (step.seat not in match.humans)
            self._greet()

    def _down_to_one(self, step: Step[S, M]) -> bool:
        hands = step.state.hands
        return len(hands) > 1 and step.state.to_act is not None and len(hands[step.seat or 0]) == 1

    def _greet(self) -> bool:
        if due := self._greet_at is not None and self.app.now >= self._greet_at:
            self._greet_at = None
            self.announce(Cue.YOUR_TURN)
        return due

    def _stop_thinking(self) -> None:
        for thought in (self.hint, self._bot):
            if thought:
                thought.cancel()
        self.hint = self._bot = self.intent = self._greet_at = None

    def settle(self) -> None:
        """Drop all that belonged to the last position, a bot's unfinished thought included."""
        self._stop_thinking()
        self.changed_at, self._closed = self.app.now, False
        self.show_again()
        if self.app.settings.now.curtain and self._present != self.match.state.to_act:
            self._present = None
        self.moved()

    def undo(self) -> None:
        self._rewind(self.match.undo)

    def redo(self) -> None:
        self._rewind(self.match.redo)

    def _rewind(self, go: Callable[[], bool]) -> None:
        if not self.spectating and go():
            if self.intent and self.intent.kind == MoveKind.LAY:  # its card was seen
                self.match.mark_assisted()
            self.announce(Cue.UNDO)
            self.settle()

    def show_end(self) -> None:
        self._closed = True
        self.conclude()

    def update(self) -> bool:
        acting = self.match.state.to_act
        if self.ended or acting is None:
            due = (
                self.closes_itself
                and not self._closed
                and self.app.now >= self.changed_at + 1.6 * self.app.pace
            )
            if due:
                self.show_end()
            return due
        kind = plays_as(self.match.players[acting])
        return self._greet() | self._update_hint() if kind == HUMAN else self._update_bot(kind)

    def _update_bot(self, level: str) -> bool:
        if self.app.now < self.changed_at + _HEAD_START * self.app.pace:
            return False
        self._bot = self._bot or Job(self.thinker(level))
        if not self._bot.done or (move := self._bot.result()) is None:
            return False
        last, pause = self.match.step, _PAUSES.get(move.kind, _SHORT_PAUSE)
        if last.seat == last.state.to_act:
            pause = min(pause, _SAME_TURN)
        pause += _AFTER_UPHEAVAL * any(event.kind in _UPHEAVALS for event in last.events)
        due, aiming = self.changed_at + pause * self.app.pace, _AIMING * self.app.pace
        if move.kind == MoveKind.LAY and self.shows_aim:
            if self.intent is None and self.app.now >= due - aiming / 2:
                self.intent, self.intent_since = move, self.app.now
                return True
            due = self.intent_since + aiming if self.intent else due
        if self.app.now < due:
            return False
        self.play(move)
        return True

    # Hints.

    def show_again(self) -> None:
        """Have the pointing hand start over, in a moment."""
        self.shown_since = self.app.now + 0.5 * self.app.ui.speed

    def _adviser(self) -> Callable[[], M | None]:
        """The move to hint at. A puzzle that can no longer be solved has none."""
        think, rules, state = self.thinker("hard"), self.match.rules, self.match.state
        puzzle = self.face_up or len(self.match.players) == 1
        return lambda: None if puzzle and rules.hopeless(state) else think()

    def ask_hint(self) -> None:
        if not self.my_move:
            return
        self.shown_since = self.app.now
        if self.hint is None:
            self.hint = Hint.sought(self._adviser())
            self.hint.step += len(self.match.state.hands[self.nearest]) == 1  # which card is no news
        elif self.hint.tell_more():
            self._hinted(self.hint)

    def _hinted(self, hint: Hint[M]) -> None:
        self.shown_since = self.app.now
        self.announce(Cue.HINT)
        if hint.whole:
            self.match.mark_assisted()
            self.save()

    def _update_hint(self) -> bool:
        hint = self.hint
        if not hint or not hint.arrive():
            return False
        self._hinted(hint)
        if hint.wanted:
            self.play_hint()
        return True

    def play_shown(self) -> None:
        """The move's ghost was clicked."""
        if self.my_move and self.hint and self.hint.move:
            self.play(self.hint.move)

    def play_hint(self) -> bool:
        """Play the move that a hint shows, now or as soon as it is found. False if there is none."""
        hint = self.hint
        if not hint or hint.unasked or not self.my_move:
            return False
        hint.wanted = bool(hint.job)
        if hint.move and hint.whole:
            self.play(hint.move)
        return hint.whole or hint.wanted
