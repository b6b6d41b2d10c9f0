"""What the parts of a table share: the match, the layout, the card that is held and the last refusal."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.core.rules import M, MoveKind, S
from game.scenes.table.director import Director
from game.scenes.table.layout import Layout, lay_out
from game.ui.canvas import around
from game.ui.i18n import _
from game.ui.sprites import Sprites

_REFUSAL_SECONDS = 4.0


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
    offset: complex = 0j  # the gripped point, from the card's centre, in card heights
    pointer: complex = 0j

    @property
    def carried(self) -> bool:
        return self.mode in (Hold.DRAGGED, Hold.CLICKED)

    @property
    def parked(self) -> bool:
        return self.mode is Hold.PARKED


class Refusal(NamedTuple):
    words: str
    about: FRect
    until: float


class Stage(Generic[S, M]):
    def __init__(self, director: Director[S, M]) -> None:
        self.app, self.director, self.match = director.app, director, director.match
        self.layout: Layout = lay_out(FRect(0, 0, 960, 600), 2, beside=True, caption=0, pile=True)
        self.sprites = Sprites()
        self.grip: Grip | None = None
        self.refusal: Refusal | None = None

    @property
    def state(self) -> S:
        return self.match.state

    @property
    def can_act(self) -> bool:
        """Whether the open hand is a person's, who may pick its cards up."""
        return not self.director.spectating and self.director.viewer in self.match.humans

    def hinted(self, kind: MoveKind) -> bool:
        hint = self.director.hint
        return bool(hint and hint.move and hint.move.kind == kind)

    def refuse(self, words: str, at: complex | FRect) -> None:
        about = at if isinstance(at, FRect) else around(at, 30, 30)
        self.refusal = Refusal(words, about, self.app.now + _REFUSAL_SECONDS)
        self.app.speaker.play("refused")

    def clear(self) -> None:
        """Put the card back, and drop the refusal."""
        self.grip = self.refusal = None

    def attempt(self, move: M, at: complex | FRect) -> bool:
        """Play a legal move for the person at the screen, or tell them why not."""
        if words := self.director.objection(move) if self.director.my_move else _("Wait for your turn."):
            self.refuse(words, at)
            return False
        self.clear()
        self.director.play(move)
        return True

    def take_from_pile(self, move: M) -> None:
        """Draw, or pass: after a question, if the player has asked for that."""
        draw = partial(self.attempt, move, self.layout.pile)
        if self.app.settings.now.confirm and self.director.my_move:
            question = _("Draw a card?") if self.state.pile else _("Pass?")
            self.app.go.ask(question, "", [(_("No"), None), (_("Yes"), draw)])
        else:
            draw()
