"""The table's sounds. Those of one move come one after another."""

from game.core.rules import Event, EventKind, Feat, FeatKind
from game.scenes.table.board import AnyBoard
from game.scenes.table.view import Award, Cue, Happening, Remark
from game.ui.controls import Gui
from game.ui.sound.effects import POPS
from game.ui.sprites import FLY, POP

_FEAT_SOUNDS = {FeatKind.HOLES: "feat", FeatKind.ROW: "row"}
_GAPS = {"win": 1.2, "row": 0.5, "feat": 0.3, "covered": 0.25, "badge": 0.6}  # seconds before the next sound
_MAX_LAG = 1.0  # seconds. A note that would come later than this is left out


class Sounds:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._app = board.context.app
        self._due: list[tuple[float, str]] = []  # each with its time, in order
        self._free_at = 0.0  # when the last of them leaves room for another
        self._run = 0  # the cards laid so far in this turn

    def _add(self, name: str, gap: float = 0.0) -> None:
        """Play a sound after the others, unless it is among them."""
        if all(name != waiting for _time, waiting in self._due):
            start = max(self._app.now, self._free_at)
            self._due.append((start, name))
            self._free_at = start + _GAPS.get(name, gap)

    def _pop(self, event: Event) -> None:
        """A note for each hole of a card, or for each card of a turn, on a rising scale."""
        now, speed = self._app.now, self._app.ui.speed
        self._free_at = max(self._free_at, now + FLY * speed)
        for _note in range(self._board.pops(event)):
            if self._free_at < now + _MAX_LAG:
                self._add(POPS[min(self._run, len(POPS) - 1)], POP * (speed or 1))
            self._run += 1

    def _hear_event(self, event: Event) -> None:
        if event.kind is EventKind.WIN:
            view = self._board.view
            if not view.lesson:
                self._add("win" if view.cheered or not view.people else "over")
        elif event.kind is EventKind.LAY:
            if not self._due:
                self._add(event.kind)
            self._pop(event)
        elif event.kind is not EventKind.COVERED or event.seat in self._board.view.people:
            self._add(event.kind)
        if event.kind is not EventKind.LAY or not self._board.context.cards.long_turns:
            self._run = 0

    def hear(self, happening: Happening) -> None:
        view = self._board.view
        match happening:
            case Event():
                self._hear_event(happening)
            case Feat(kind, seat) if kind in _FEAT_SOUNDS and seat in view.people and not view.ended:
                self._add(_FEAT_SOUNDS[kind])
            case Award():
                self._add("badge")
            case Remark() if not view.ended:
                self._add("remark")
            case Cue.TRIUMPH:
                if view.lesson:
                    self._add("feat")
            case Cue.UNDO:
                self._due, self._free_at, self._run = [], 0.0, 0
                self._add(happening)
            case Cue.HINT if view.curtained:
                pass  # the number of a hint's steps tells whether it lays a card
            case Cue():
                self._add(Cue.HINT if happening is Cue.HELPING_HAND else happening)

    def play(self, ui: Gui) -> None:
        """Play the sounds that are due, and ask for a frame in time for the next."""
        while self._due and self._due[0][0] <= ui.now:
            self._app.speaker.play(self._due.pop(0)[1])
        if self._due:
            ui.wake_at(self._due[0][0])
