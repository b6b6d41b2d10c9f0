"""A card in the player's hand, from the moment it is pressed until it is played or put back."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.scenes.app import Screen
from game.scenes.director import Director
from game.scenes.layout import Layout, lay_out
from game.ui.canvas import around, centre, inside
from game.ui.commands import Command
from game.ui.i18n import _
from game.ui.input import DRAG_PIXELS, POINTER, Input, Kind

PRESSED = "pressed"  # the button is down on it, and has not moved
DRAGGED = "dragged"
CLICKED = "clicked"  # it follows the pointer until the next click
PARKED = "parked"  # it lies on the table, unplayed

_REMARK_SECONDS = 4.0


@dataclass
class Grip:
    key: object
    mode: str
    origin: complex = 0j  # where it was pressed
    offset: complex = 0j  # the gripped point, from the card's centre, in card heights
    pointer: complex = 0j

    @property
    def carried(self) -> bool:
        return self.mode in (DRAGGED, CLICKED)


class Handling(Screen):
    """The gestures that both tables share. Each game says what a held card would do."""

    def __init__(self, director: Director) -> None:
        super().__init__(director.app)
        self.director, self.match, self.game = director, director.match, director.match.game
        self.grip: Grip | None = None
        self.remark = ("", FRect(), 0.0)  # words at a place, until a time
        self.layout: Layout = lay_out(FRect(0, 0, 960, 600), 2, beside=True, caption=0, pile=True)

    # What each game provides.

    def key(self, card: Any) -> object:
        """A card's lasting identity."""
        return card

    def lifted(self, grip: Grip) -> None:
        """A card has been taken from the hand."""

    def carried(self, grip: Grip) -> None:
        """The pointer has moved with the card."""

    def proposal(self, card: Any) -> Any:
        """The legal move that the held card would make, if it were its owner's turn; or None."""
        raise NotImplementedError

    def complaint(self, card: Any) -> tuple[str, complex]:
        """Why there is no proposal, and where."""
        raise NotImplementedError

    @property
    def parks(self) -> bool:
        """Whether a card that is refused stays on the table."""
        return False

    @property
    def double_click_plays(self) -> bool:
        return True

    def steer(self, event: Input) -> bool:
        """Keys, the wheel and other buttons, while a card is out. True to keep the event."""
        return False

    # The gestures.

    @property
    def held(self) -> Any:
        viewer = self.director.viewer
        if self.grip is None or viewer is None:
            return None
        return next(
            (card for card in self.match.state.hands[viewer] if self.key(card) == self.grip.key), None
        )

    def say(self, words: str, at: complex | FRect) -> None:
        """A refusal, at the spot."""
        self.remark = (
            words,
            at if isinstance(at, FRect) else around(at, 30, 30),
            self.app.now + _REMARK_SECONDS,
        )
        self.app.speaker.play("refused")

    def hush(self) -> None:
        self.remark = ("", FRect(), 0.0)

    def put_back(self) -> None:
        self.grip = None

    def lift(self, grip: Grip) -> None:
        self.grip = grip
        self.hush()
        self.lifted(grip)
        self.app.speaker.play("lift")

    def press(self, card: Any, rect: FRect, event: Input) -> None:
        if event.kind is Kind.DOWN:
            self.lift(Grip(self.key(card), PRESSED, event.at, (event.at - centre(rect)) / rect.h, event.at))
            self.app.ui.pressed = None

    def take_by_key(self, card: Any) -> None:
        self.lift(Grip(self.key(card), PARKED, pointer=centre(self.layout.board)))
        if self.double_click_plays:
            self.offer()

    def attempt(self, move: Any, at: complex | FRect) -> bool:
        """Play a move for the person at the screen, or tell them why not."""
        words = self.director.objection(move) if self.director.my_move else _("Wait for your turn.")
        if words:
            self.say(words, at)
            return False
        self.put_back()
        self.hush()
        self.director.play(move)
        return True

    def offer(self, *, confirmed: bool = False) -> None:
        """The held card is let go over the table: it is played, or waits, or is refused."""
        grip, card = self.grip, self.held
        if grip is None or card is None:
            return
        move = self.proposal(card)
        if move is None and self.director.my_move:
            self.say(*self.complaint(card))
        elif self.director.my_move and self.app.settings.now.confirm and not confirmed:
            grip.mode = PARKED
            self.app.spend_click()
            return
        elif self.attempt(move, grip.pointer):
            return
        if self.parks:
            grip.mode = PARKED
        else:
            self.put_back()

    def over_table(self, point: complex) -> bool:
        return inside(self.layout.board, point) if self.parks else point.imag < self.layout.bar.centery

    def _drop(self, at: complex) -> None:
        if self.over_table(at):
            self.offer()
        else:
            self.put_back()

    def cover(self) -> None:
        if self.grip and self.grip.mode != PARKED:
            self.put_back()

    def handle(self, event: Input) -> bool:
        grip = self.grip
        if grip is None or self.held is None:
            self.put_back()
            return False
        if event.kind is Kind.CANCEL:
            self.cover()
            return False
        if event.command is Command.BACK:
            self.put_back()
            self.hush()
            return True
        if self.steer(event):
            return True
        if event.command in (Command.CONFIRM, Command.PRESS):
            self.offer(confirmed=True)
            return True
        return grip.mode != PARKED and self._follow(grip, event)

    def _follow(self, grip: Grip, event: Input) -> bool:
        if event.kind not in POINTER:
            return False
        under = self.app.ui.control_at(event.at) if event.kind is Kind.DOWN else None
        if under and under.action and under.id != f"card:{grip.key}" and not under.id.startswith("seat:"):
            self.put_back()  # the press is meant for another card, or for a button
            return False
        grip.pointer = event.at
        if grip.mode == PRESSED and abs(event.at - grip.origin) >= DRAG_PIXELS * self.app.reader.unit:
            grip.mode = DRAGGED
        self.carried(grip)
        if event.kind is Kind.UP and grip.mode == PRESSED:
            grip.mode = CLICKED
        elif event.kind is Kind.DOWN and event.double and self.double_click_plays:
            self.offer()
        elif (event.kind, grip.mode) in ((Kind.UP, DRAGGED), (Kind.DOWN, CLICKED)):
            self._drop(event.at)
        return True
