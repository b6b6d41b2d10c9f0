"""What the parts of a table share: the match, the layout, the card that is held and the last refusal."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.core.rules import M, MoveKind, S
from game.match.match import Step
from game.scenes.people import faces_of
from game.scenes.table.director import Director
from game.scenes.table.layout import Layout, Wanted, lay_out
from game.ui.canvas import MIN_SIZE
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.sprites import Sprites

_TURN_MOVES = (MoveKind.LAY, MoveKind.DRAW, MoveKind.END)
_LEAN, _STRAIGHTEN = 7.0, 0.16  # degrees, and seconds


class Hold(Enum):
    PRESSED = auto()  # the button is down on the card, and has not moved
    DRAGGED = auto()
    CLICKED = auto()  # it follows the pointer until the next click
    PARKED = auto()  # it lies on the table, unplayed


@dataclass
class Grip:
    key: object
    mode: Hold
    origin: complex = 0j  # where it was pressed
    offset: complex = 0j  # the gripped point, from the upright card's centre, in card heights
    pointer: complex = 0j
    lean: float = 0.0  # degrees: a card tilts the way it is swept, and straightens when the hand stops
    moved_at: float = 0.0

    def sweep(self, to: complex, now: float) -> None:
        kept = self.lean * max(0.0, 1 - (now - self.moved_at) / _STRAIGHTEN)
        self.lean = max(-_LEAN, min(_LEAN, kept + (to - self.pointer).real * 0.09))
        self.pointer, self.moved_at = to, now

    def tilt(self, ui: Gui) -> int:
        if not self.carried or abs(self.lean) < 2:
            return 0
        return round(self.lean * (1 - ui.progress(self.moved_at, _STRAIGHTEN)))

    @property
    def carried(self) -> bool:
        return self.mode in (Hold.DRAGGED, Hold.CLICKED)

    @property
    def parked(self) -> bool:
        return self.mode is Hold.PARKED


class Refusal(NamedTuple):
    """It stays until the player acts."""

    words: str
    about: FRect
    spared: Sequence[FRect] = ()  # what else it speaks of, and must not cover
    aloud: str = ""  # what to say instead, if the words tell of hidden cards


class Stage(Generic[S, M]):
    def __init__(self, director: Director[S, M]) -> None:
        self.app, self.director, self.match = director.app, director, director.match
        self.layout: Layout = lay_out(MIN_SIZE, Wanted(2, 0, False, 0, False, 0, 0))
        self.faces = faces_of(self.app, self.match.players)
        self.sprites = Sprites()
        self.grip: Grip | None = None
        self.refusal: Refusal | None = None
        self.inspected: int | None = None  # the seat whose cards are being looked at
        self.angles: dict[object, float] = {}  # of the cards that were turned in the hand, by key

    @property
    def state(self) -> S:
        return self.match.state

    @property
    def can_act(self) -> bool:
        """Whether the open hand is a person's, who may pick its cards up."""
        return not self.director.spectating and self.director.viewer in self.match.humans

    @property
    def helped(self) -> bool:
        return self.director.my_move and self.match.players[self.director.nearest].helped

    def hinted(self, kind: MoveKind) -> bool:
        hint = self.director.hint
        return bool(hint and hint.move and hint.move.kind == kind)

    def _in_turn(self, cursor: int) -> bool:
        step = self.match.steps[cursor]
        return step.seat == self.director.nearest and step.move is not None and step.move.kind in _TURN_MOVES

    def last_turn(self, before: int) -> range:
        """The steps of the nearest seat's last turn up to that cursor. If it had none, the deal's start."""
        first = max(0, self.match.cursor - self.match.step.ply)
        end = next((i for i in range(before, first, -1) if self._in_turn(i)), first)
        start = next((i for i in range(end, first, -1) if not self._in_turn(i - 1)), first + 1)
        return range(start, end + 1)

    def since_last_turn(self) -> Sequence[Step[S, M]]:
        """What the others have done since the nearest seat's last turn, and what it has done in this one."""
        cursor = self.match.cursor
        turn = self.last_turn(cursor)
        if (
            turn
            and turn.stop > cursor
            and self.state.to_act == self.director.nearest
            and len(self.match.players) > 1
        ):
            turn = self.last_turn(turn.start - 1)
        return self.match.steps[turn.stop : cursor + 1]

    def refuse(self, words: str, about: FRect, spared: Sequence[FRect] = (), aloud: str = "") -> None:
        self.refusal = Refusal(words, about, spared, aloud)
        self.app.speaker.play("refused")

    def clear(self) -> None:
        """Put the card back, and drop the refusal."""
        self.grip = self.refusal = None

    def attempt(self, moves: Sequence[M], about: FRect) -> bool:
        """Play legal moves for the person at the screen, or tell them why not."""
        for move in moves:
            if words := self.director.objection(move) if self.director.my_move else _("Wait for your turn."):
                self.refuse(words, about)
                return False
            self.clear()
            self.director.play(move)
        return True

    def take_from_pile(self, move: M) -> None:
        """Draw, or pass: after a question, if the player has asked for that."""
        draw = partial(self.attempt, [move], self.layout.pile)
        if self.app.settings.now.confirm and self.director.my_move:
            question = _("Draw a card?") if self.state.pile else _("Pass?")
            self.app.go.ask(question, "", [(_("No"), None), (_("Yes"), draw)])
        else:
            draw()
